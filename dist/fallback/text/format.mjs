// src/text/format.ts
function grouped(value) {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ",");
}
function counted(count, noun) {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}
function percent(fraction, digits = 0) {
  return `${Number((fraction * 100).toFixed(digits)).toFixed(digits)}%`;
}
function printable(text) {
  const controls = /[\x00-\x1f\x7f-\x9f\u2028\u2029]/g;
  return text.replace(controls, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
function dateOf(time) {
  return new Date(time).toISOString().slice(0, 10);
}
function rounded(value) {
  return Number(value.toPrecision(2));
}
function dollars(amount) {
  return `${amount <= -5e-3 ? "-" : ""}$${Math.abs(amount).toFixed(2)}`;
}
export {
  counted,
  dateOf,
  dollars,
  grouped,
  percent,
  printable,
  rounded
};
