import{K as d}from"./copilot-opencode-pi.mjs";var m=/^\*\*\* (Add|Update|Delete) File:(.*)$/m;function o(n,t){return n.flatMap(e=>e===""||e[0]===" "||e[0]===t?e.slice(1):[]).join(`
`)}var g=n=>n.replace(/^\n/,"").trimEnd().split(`
`);function f(n){return n.split(/^@@.*$/m).map(g).filter(t=>t.some(e=>/^[+-]/.test(e))).map(t=>({replaced:o(t,"-"),text:o(t,"+")}))}function u(n,t,e){let[,...r]=n.replaceAll(`\r
`,`
`).split(m),l=new Set,a=[];for(let s=0;s<r.length;s+=3){let[p,i,c]=[r[s],d(t,r[s+1].trim()),r[s+2].replace(/^\*\*\* .*\n?/gm,"")];p==="Delete"?l.add(i):p==="Update"?a.push({path:i,edits:f(c)}):a.push({path:i,text:o(g(c),"+"),overwrites:e||l.has(i)})}return a}export{u as a};
