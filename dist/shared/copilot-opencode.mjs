var d=/^\*\*\* (Add|Update|Delete) File:(.*)$/m;function a(n,t){return n.flatMap(e=>e===""||e[0]===" "||e[0]===t?e.slice(1):[]).join(`
`)}var c=n=>n.replace(/^\n/,"").trimEnd().split(`
`);function g(n){return n.split(/^@@.*$/m).map(c).filter(t=>t.some(e=>/^[+-]/.test(e))).map(t=>({replaced:a(t,"-"),text:a(t,"+")}))}function h(n,t){let[,...e]=n.replaceAll(`\r
`,`
`).split(d),l=new Set,i=[];for(let s=0;s<e.length;s+=3){let[o,r,p]=[e[s],e[s+1].trim(),e[s+2].replace(/^\*\*\* .*\n?/gm,"")];o==="Delete"?l.add(r):o==="Update"?i.push({path:r,edits:g(p)}):i.push({path:r,text:a(c(p),"+"),overwrites:t||l.has(r)})}return i}export{h as a};
