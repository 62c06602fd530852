// src/outline/data/titles.ts
var LISTS_OF_TASKS = /^(?:steps|stages|jobs|(?:pre_|post_)?tasks|handlers|block|rescue|always)$/;
var TITLE_KEY = /^(?:name|displayName|label|job|stage)$/;
var VALUE = /:[ \t]+["']?(.*?)["']?,?$/;
var LONGEST_LINE = 300;
function valueAt(source, line) {
  return VALUE.exec(source.line(line).slice(0, LONGEST_LINE).trimEnd())?.[1] ?? "";
}
function titlesIn(source, childrenOf, rootHoldsTasks) {
  const titleOf = ({ line }) => ({ name: valueAt(source, line), line });
  function kindAndName(keys) {
    const kind = keys.find(({ name: name2 }) => name2 === "kind");
    const metadata = kind && keys.find(({ name: name2 }) => name2 === "metadata");
    if (!metadata) return [];
    const name = childrenOf(metadata).find(({ name: name2 }) => name2 === "name") ?? metadata;
    return [titleOf(kind), titleOf(name)];
  }
  function taskName(keys) {
    const candidates = keys.length === 1 ? [...keys, ...childrenOf(keys[0])] : keys;
    const title = candidates.find(({ name = "" }) => TITLE_KEY.test(name));
    return title ? [titleOf(title)] : [];
  }
  return {
    of(record, list) {
      const isTask = list === void 0 ? rootHoldsTasks : LISTS_OF_TASKS.test(list);
      if (!isTask && list !== "items") return [];
      const keys = childrenOf(record);
      const titles = kindAndName(keys);
      return titles.length > 0 || !isTask ? titles : taskName(keys);
    },
    holdsMore: (record) => childrenOf(record).some(({ name = "" }) => LISTS_OF_TASKS.test(name))
  };
}
export {
  titlesIn,
  valueAt
};
