#!/usr/bin/env node
var vl=Object.create;var pr=Object.defineProperty;var Ll=Object.getOwnPropertyDescriptor;var Nl=Object.getOwnPropertyNames;var _l=Object.getPrototypeOf,Ml=Object.prototype.hasOwnProperty;var m=(e,t,n)=>()=>{if(n)throw n[0];try{return e&&(t=e(e=0)),t}catch(r){throw n=[r],r}};var Et=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}},Ue=(e,t)=>{for(var n in t)pr(e,n,{get:t[n],enumerable:!0})},$l=(e,t,n,r)=>{
if(t&&typeof t=="object"||typeof t=="function")for(let o of Nl(t))!Ml.call(e,o)&&o!==n&&pr(e,o,{get:()=>t[o],enumerable:!(r=Ll(t,o))||r.enumerable});return e};var M=(e,t,n)=>(n=e!=null?vl(_l(e)):{},$l(t||!e||!e.__esModule?pr(n,"default",{value:e,enumerable:!0}):n,e));var oe=Et((rp,Go)=>{Go.exports=process.getBuiltinModule("node:fs")});var te=Et((op,Uo)=>{Uo.exports=process.getBuiltinModule("node:path")});function Pl(e){return e>=97&&e<=122?0:e<=32?e===10?4:3:e>=65&&e<=90?1:e>=48&&e<=57?2:e<128?5:6}function hr(e,t=0,n=e.length){let r=0,o=4;for(let i=t;i<n;i++){let s=Pl(
e.charCodeAt(i));r+=s===o||s===0&&o===1?Dl[s]:Il[s],o=s}return r}var Il,Dl,jo,Ho=m(()=>{"use strict";Il=[1,1,1,0,1,1,1],Dl=[0,0,0,0,0,0,0],jo=2});function Ye(e){return Math.round(hr(e))}function Ee(e,t=1,n=e.count,r=Gt){let o=0;for(let i=t;i<=Math.min(n,e.count)&&o<r;i++)o+=jo+hr(e.text,e.starts[i],e.end(
i));return Math.min(r,Math.round(o))}function gr(e,t){return e===0?0:1-t/e}var Gt,lt,de,ut=m(()=>{"use strict";Ho();Gt=25e3,lt=256*1024,de={input:1,cacheWrite:1.25,
cacheRead:.1,output:5}});function Ut(e,t=0,n=e.length){let r=n-t;for(let o=t;o<n;o++){let i=e.charCodeAt(o);i>127&&(r+=i<2048||i>=55296&&i<57344?1:2)}return r}var yr=m(()=>{"use strict"});function Re(e){let t=1;for(let n=10;n<=e;n*=10)t++;return t}var wt,St=m(()=>{"use strict";wt=class{text;count;starts;constructor(t){let n=new Int32Array((t.length>>
4)+4),r=0,o=0;for(;o<t.length;o=t.indexOf(`
`,o)+1||t.length+1){if(r+3>n.length){let i=new Int32Array(n.length*2);i.set(n),n=i}n[++r]=o}n[r+1]=o,this.text=t,this.count=r,this.starts=n}end(t){let n=this.starts[t+
1]-1;return n>0&&this.text.charCodeAt(n-1)===13?n-1:n}line(t){return this.text.slice(this.starts[t],this.end(t))}printedLength(t){let n=0;for(let r=1;r<=this.count&&
n<t;r++)n+=this.end(r)-this.starts[r]+Re(r)+2;return Math.min(n,t)}}});function zo(e){if(e.length<=Ko)return e;let n=(e.charCodeAt(br)&64512)===56320?br-1:br;return`${e.slice(0,n)} \u22EF +${e.length-n} chars`}function Er(e,t,n){return`${String(
e).padStart(n)}\u2502${t}`}function qo(e,t,n){return Er(e,zo(t),n)}function fn(e,t,n,r){let o=e===t?`1 line (${e})`:`${t-e+1} lines (${e}-${t})`,i=n===0?"":`, ${n}\
 definition${n===1?"":"s"}`;return`${" ".repeat(r)}\u2502 \u22EF ${o}${i}`}function Yo(e,t,n){let r=e.starts[t],o=e.end(t);return n+4+(o-r>Ko?Ut(zo(e.line(t))):
Ut(e.text,r,o))}function Vo(e,t,n,r){let o=Re(e)+(e===t?9:Re(t-e+1)+Re(t)+10);return r+9+o+(n===0?0:Re(n)+(n===1?13:14))}var Ko,br,xr,mn=m(()=>{"use strict";yr();
St();Ko=300,br=240,xr=/⋯ (?:\d+ lines? \(\d+(?:-\d+)?\)|\+\d+ chars)/g});function wr({kind:e,size:t}){return e!=="file"?e==="directory"?"is a directory":"is not a regular file (a pipe, a socket or a device)":t>Bl?"is over the limit o\
f 64 MB":void 0}function Jo(e){return e[0]+e[1]===509?"is UTF-16; save it as UTF-8":e.subarray(0,Zo).includes(0)?"is binary, or UTF-16 with no byte order mark":
void 0}async function dt(e,t){let{realPath:n,size:r}=t,o=wr(t)??(r>Fl?Jo(await e.read(n,Zo)):void 0);if(o)return o;let i=await e.read(n,r);return Jo(i)??new wt(
new TextDecoder().decode(i))}var Bl,Zo,Fl,pn=m(()=>{"use strict";St();Bl=64*1024*1024,Zo=8192,Fl=1024*1024});function Qo(e,t){return t>e.era?{...e,has:Wl[e.has],warned:!1,era:t}:e}function jt({has:e,warned:t},n){return n==="plain"?e==="nothing"||e==="forgotten"?"skelet\
on":"pass":n==="write"&&!t&&(e==="outlined"||e==="forgotten")?"hold":"pass"}function Gl(e,{act:t,served:n}){let r=jt(e,t);return r==="skeleton"&&n?{...e,has:"ou\
tlined",warned:!1,served:n,outcome:"skeleton"}:r==="hold"?{...e,warned:!0}:t==="write"?e.warned?{...e,has:"whole"}:e:t==="range"?e.outcome==="skeleton"?{...e,outcome:"\
range"}:e:{...e,has:"whole",outcome:e.served&&"whole"}}function Sr(e,t,n,r){let o={has:"nothing",warned:!1,era:0},i=new Set;for(let s of e)if(!(s.agent!==t||i.has(
s.call))){if(o=Qo(o,s.era),s.call===n)return o;i.add(s.call),o=Gl(o,s)}return Qo(o,r)}function Xo(e){return e.split(`
`).flatMap(t=>{try{let n=t?JSON.parse(t):void 0;return n?.v===1?n:[]}catch{return[]}})}var Wl,Ar=m(()=>{"use strict";Wl={nothing:"nothing",outlined:"forgotten",
forgotten:"forgotten",whole:"nothing"}});function Q(e){return String(Math.round(e)).replace(/\B(?=(\d{3})+$)/g,",")}function T(e,t){return`${Q(e)} ${t}${e===1?"":"s"}`}function ve(e,t=0){return`${Number(
(e*100).toFixed(t)).toFixed(t)}%`}function K(e){let t=/[\x00-\x1f\x7f-\x9f\u2028\u2029]/g;return e.replace(t,n=>`\\u${n.charCodeAt(0).toString(16).padStart(4,"0")}`)}
function hn(e){return new Date(e).toISOString().slice(0,10)}var ie=m(()=>{"use strict"});function ei(e,t,{text:n,omitted:r}){let o=r>0?` ${T(r,"definition")} did not fit.`:"";return`This is the skeleton of ${K(e)} (${T(t,"line")}), not a failure: ex\
act lines with their real numbers, the rest left out.${o} Read the ranges you need with offset and limit; several fit in one turn. Read with offset: 1 gets any \
file in full, or page by page if it is past Read's cap.

${n}`}function ti(e,t){return`This Write was held, once: you have seen only the skeleton of ${K(e)}, so replacing the file would lose the ${T(t,"line")} that it\
 hid, bodies included. Use Edit, or Read the whole file first with offset: 1. If you do mean to replace it all, repeat the Write.`}function ni(e,t){return`This \
change was held: it would put the skeleton's marker "${t}" into ${K(e)}. A marker stands for text that you were not shown, which would be lost. Read those lines\
, then use Edit with the real text.`}var kr=m(()=>{"use strict";ie()});function At({XDG_CACHE_HOME:e,HOME:t,USERPROFILE:n}){let r=t||n,o=e!==void 0&&/^(?:[A-Za-z]:)?[\\/]/.test(e);if(!o&&!r)throw new Error("neither HOME nor XDG_CAC\
HE_HOME is set");let i=`${o?e:`${r}/.cache`}/context-broker`;return{ledger:`${i}/ledger.jsonl`,ledgerParts:`${i}/ledger.d`,state:`${i}/state`}}function ri(e){let t=2166136261,
n=2654435769;for(let r=0;r<e.length;r++)t=Math.imul(t^e.charCodeAt(r),16777619),n=Math.imul(n^e.charCodeAt(r),1540483477)^t>>>15;return[t,n].map(r=>(r>>>0).toString(
16).padStart(8,"0")).join("")}function Cr(e,t){return`${ri(e)}-${ri(t)}.jsonl`}var kt=m(()=>{"use strict"});function Ht(e){return e.split(/[\\/]/).filter(Boolean)}function Kt(e){return Ht(e).at(-1)??""}function Ve(e){let t=Kt(e);return t.includes(".")?t.slice(t.lastIndexOf(
".")+1).toLowerCase():""}function Ct(e,t){let n=t.replace(/[\\/]+$/,"");return e.startsWith(n)&&(e.length===n.length||"\\/".includes(e[n.length]))}var Je=m(()=>{
"use strict"});function ii(e){return e.replace(/\*\*\/|\*\*|\{[^{}]*\}|\[!?[\w-]+\]|[^\w/]/g,t=>t.length>1&&t[0]==="{"?`(?:${t.slice(1,-1).split(",").map(ii).join("|")})`:t.length>
1&&t[0]==="["?t.replace("!","^").replace(/\w-\w/g,n=>n[0]>n[2]?"":n):Ul[t]??`\\${t}`)}function si(e,t){let n=ii(oi(t).replace(/^(?:[.~]?\/)+|\/+$/g,""));return new RegExp(
`(?:^|/)${n}(?:/|$)`,"is").test(oi(e))}var Ul,oi,ai=m(()=>{"use strict";Ul={"**/":"(?:.*/)?","**":".*","*":"[^/]*","?":"[^/]"};oi=e=>e.normalize().replaceAll("\\",
"/")});function Or(e){return e>=48&&e<=57}function ci(e){return(e|32)>=97&&(e|32)<=122||e>191}function W(e){return ci(e)||Or(e)||e===95||e===36}function Ot(e){return e===
125||e===41||e===93}function li(e){return e===40?41:e+2}function gn(e,t,n){for(let r=t;r<n;r++)if(ci(e.charCodeAt(r)))return!0;return!1}function g(e,t,n){return e.
lastIndex=n,e.test(t)}function A(e,t,n){return e.lastIndex=n,e.exec(t)}var k=m(()=>{"use strict"});function di(e){let t=ui.get(e);if(t)return t;let n=new Uint8Array(65536),r=Array.from({length:128},()=>[]);for(let s of e.literals){let a=s.open.charCodeAt(0);n[a]=
1,r[a].push(s)}let{brackets:o="(){}[]"}=e;for(let s=0;s<o.length;s++)n[o.charCodeAt(s)]|=s%2?4:2;let i={classes:n,literals:r};return ui.set(e,i),i}var ui,yn=m(()=>{
"use strict";ui=new Map});var y,jl,bn,se=m(()=>{"use strict";k();yn();y=-1,jl=100,bn=class{text;lexicon;literal;damaged=!1;heredocs=[];depth=0;branches=[];nesting=0;patience;codeEnd=0;commentEnd=-1;constructor(t,n){
this.text=t,this.lexicon=n,this.patience=8*t.length+1e4}literalEnd(t){if(this.patience<0||this.nesting>jl)return y;let{text:n}=this,r=this.lexicon.literals[n.charCodeAt(
t)];for(let o=0;o<r.length;o++){let i=r[o],{open:s}=i,a=1;for(;a<s.length&&n.charCodeAt(t+a)===s.charCodeAt(a);)a++;if(a<s.length)continue;this.nesting++;let c=i.
end(this,t);if(this.nesting--,c!==y)return this.literal=i,i.kind!=="text"&&(this.codeEnd=this.before(t),this.commentEnd=this.trim(c)),c}return y}groupEnd(t,n=this.
text.length){let{text:r}=this,{classes:o}=this.lexicon,i=1;for(let s=t+1;s<n;s++){let a=r.charCodeAt(s);a===10&&this.heredocs.length>0&&(s=this.heredocsEnd(s));
let c=o[a];if(c===0)continue;let l=c&1?this.literalEnd(s):y;if(l!==y)s=l-1;else if(c&2)i++;else if(c&4&&--i===0)return s+1}return this.damaged=!0,n}heredocsEnd(t){
return this.heredocs.splice(0).reduce((n,r)=>r(n),t)}before(t){let n=this.trim(t);return n===this.commentEnd?this.codeEnd:n}lineEnd(t){let n=this.text.indexOf(`\

`,t);return n<0?this.text.length:n}unclosed(){return this.damaged=!0,this.text.length}giveUp(t,n){return this.patience-=n-t,y}cutShort(t,n){this.giveUp(t,n),this.
commentEnd=-1}trim(t){let n=t;for(;n>0&&this.text.charCodeAt(n-1)<=32;)n--;return n}}});var Yt,z,we,Tt,Rt,Vt,xn,Ne=m(()=>{"use strict";k();Yt=0,z=1,we=2,Tt=3,Rt=4,Vt=5,xn=class{source;text;cursor;kinds;indents;from;to;groups;constructor(t,n){let r=t.
count+2,o=new ArrayBuffer(r*13);this.source=t,this.text=t.text,this.cursor=n,this.indents=new Int32Array(o,0,r),this.from=new Int32Array(o,r*4,r),this.to=new Int32Array(
o,r*8,r),this.kinds=new Uint8Array(o,r*12,r),this.groups=new Array(r)}firstChar(t){return this.text.charCodeAt(this.from[t])}lastChar(t){return this.text.charCodeAt(
this.to[t]-1)}code(t){return this.text.slice(this.from[t],this.to[t])}hasWords(t){return gn(this.text,this.from[t],this.to[t])}nextCode(t,n){let r=t;for(;r<=n&&
this.kinds[r]!==z;)r++;return r}previousCode(t){let n=t-1;for(;n>1&&this.kinds[n]!==z&&this.kinds[n]!==we;)n--;return n}reach(t,n){let r=t;for(;r<n;){let o=this.
groups[r];if(o!==void 0&&o.endLine>r)r=o.endLine;else if(this.kinds[r+1]===we)r++;else return r}return n}blockEnd(t,n,r){let o=t,i=this.nextCode(o+1,r);for(;i<=
r&&this.indents[i]>n;)o=this.reach(i,r),i=this.nextCode(o+1,r);return o}}});function C(e,t){return t>=0&&t<e.length?e[t]:ql}function p(e,t){return C(e,t).text}function L(e,t,n=0){for(let r=n;r<e.length;r++)if(e[r].text===t)return r;return-1}
function P(e,t){if(p(e,t)!=="<")return t;let n=0;for(let r=t;r<e.length;r++)if(e[r].text==="<")n++;else if(e[r].text===">"&&--n===0)return r+1;return t+1}function mt(e,t){
let n=t+2,r=()=>C(e,n).at===C(e,n-1).end;for(;r()&&(p(e,n)==="."||p(e,n)===":");)n+=2;for(r()&&(n=P(e,n));r()&&(p(e,n)==="("||p(e,n)==="[");)n++;return Math.min(
n,e.length)}function Vl(e,t){return t===62?e===61||e===45?2:1:t===61?e===61||e===33||e===60?2:1:e===58&&t===58?2:1}function Rr(e,t,n,r){let{text:o,cursor:i,kinds:s}=e,
{starts:a,count:c}=e.source,{classes:l}=i.lexicon,u=[],d=t,f=n;for(;f<r&&u.length<Yl;){if(f>=e.to[d]||s[d]!==z&&s[d]!==we){if(++d>c||a[d]>=r)break;f<e.from[d]&&
(f=e.from[d]);continue}let h=o.charCodeAt(f),b=f+1;if(h<=32){f=b;continue}let N=l[h],$=N&1?i.literalEnd(f):y,O;if($!==y)b=$,b>r&&i.giveUp(r,b),i.literal?.kind===
"text"&&u.push({text:'"',at:f,end:b,line:d,isWord:!1,group:O});else if(N&2){for(O=e.groups[d];O!==void 0&&O.open<f;)O=O.inner;O?.open!==f&&(O=void 0),b=O?O.close+
1:i.groupEnd(f,e.to[d]),u.push({text:o[f],at:f,end:b,line:d,isWord:!1,group:O}),O&&(d=O.endLine)}else{let be=W(h);if(be)for(;b<r&&W(o.charCodeAt(b));)b++;else b=
f+Vl(h,o.charCodeAt(b));u.push({text:o.slice(f,b),at:f,end:b,line:d,isWord:be,group:O})}f=b}return i.heredocs.length>0&&(i.heredocs.length=0),u}function pt(e,{line:t,
at:n,end:r}){return Rr(e,t,n+1,r-1)}var ql,Yl,j=m(()=>{"use strict";k();se();Ne();yn();ql={text:"",at:0,end:0,line:0,isWord:!1,group:void 0},Yl=4e3});function R(e,t,n){return{role:e,name:t.text,line:t.line||void 0,opener:n}}function G(e){return new Set(e.split(" "))}var E,q,je,V=m(()=>{"use strict";E={role:"s\
tatement"},q={role:"import"},je={role:"annotation"}});function Ql(e){let t=0;for(;;){let n=p(e,t);if(n==="@"&&p(e,t+1)!=="interface")t=mt(e,t);else if(n==="template")t=P(e,t+1);else if(n==="["||n===";")t++;else if(p(
e,t+1)===":"&&/^(public|private|protected)$/.test(n)&&t+2<e.length)t+=2;else return t}}function Xl(e,t){let n=e[t].text,r=t-1;for(p(e,r)==="~"&&(n=`${e[r--].text}${n}`);p(
e,r)==="::";){if(p(e,--r)===">")for(;r>=0&&e[r--].text!=="<";);n=`${p(e,r--)}.${n}`}return n}function eu(e,t){for(let n=t;n<e.length;n++){let{text:r}=e[n],o=p(e,
n+1);if(r==="=>"||r==="{"&&o!==","&&o!=="{")return e[n];if(r===";"&&o!=="{")break}}function tu(e,t,{types:n,isC:r}){let{tokens:o}=e,i={keyword:-1,callable:-1,macro:-1,
lastWord:-1,stop:t};for(let s=t;s<o.length;i.stop=++s){let{text:a,isWord:c}=o[s];if(a==="="||a==="{"||a===";"||a==="=>"||a===":"&&i.keyword>=0)break;if(a==="@"&&
p(o,s+1)!=="interface"?s=mt(o,s)-1:a==="<"&&(s=P(o,s)-1),!c)continue;let l=P(o,s+1);if(Object.hasOwn(n,a)&&i.keyword<0&&(r||C(o,s+1).isWord)){if(i.keyword=s,!r)
break}else if(a==="operator"&&L(o,"(",s)>0){i.callable=s;break}else if(p(o,l)!=="("||fi.has(a)||nu(e,l))fi.has(a)||(i.lastWord=s);else if(r&&(vt(a)||Or(e.layout.
text.charCodeAt(o[l].at+1))))i.macro=s;else{i.callable=s;break}}return i}function nu({tokens:e,layout:t},n){let r=p(e,n+1);return(r==="("||r==="[")&&/^\(\s*(\w+\s*)?[*^&)]/.
test(t.text.substr(e[n].at,80))}function ru(e,t,n,{types:r,isC:o}){let i=t+1;Object.hasOwn(r,p(e,i))&&i++;for(let s=i+1;o&&s<n&&!":<".includes(e[s].text);s++)e[s].
isWord&&e[s].text!=="final"&&!vt(e[s].text)&&(i=s);return i===n?e[t]:C(e,i)}function mi({layout:e,tokens:t},n){let r=t[L(t,"(",n)];return r&&pt(e,r).findLast(o=>o.
isWord)}function pi(e,t,n){let{tokens:r,scope:o}=e,i=eu(r,n+1),s=n===t||".->".includes(p(r,n-1))||p(r,n-1)==="new";if(o.kind==="local"||o.kind==="data"){if(!i||
s&&p(r,n-1)!==">")return E}else if(n===t&&vt(r[n].text)){let a=i!==void 0||o.kind==="type"&&L(r,";")>0;if(o.kind==="list"||!a)return R("member",r[n])}return{role:"\
function",name:Xl(r,n),line:r[n].line,opener:i}}function Lt(e){let t=G(e.imports);return n=>{let{tokens:r,scope:o}=n,i=Ql(r);if(i>=r.length)return je;let s=r[i].
text;if(Jl.has(s)||s==="{")return E;if(t.has(s))return e.isC&&p(r,i+2)==="="?R("function",r[i+1]):o.kind==="local"?E:q;let{keyword:a,callable:c,macro:l,lastWord:u,
stop:d}=tu(n,i,e),f=L(r,"{",d),h=e.isC&&(s==="typedef"||p(r,i+1)==="typedef");if(a>=0&&c<0&&(!e.isC||f>=0&&p(r,d)!=="=")){let S=e.types[r[a].text],D=ru(r,a,f,e),
xe=h?r.slice(f).find(_=>_.isWord&&!/^__/.test(_.text)):void 0;return{...R(S,D,r[f]),alias:xe}}if(h){let S=c>=0?r[c]:mi(n,i)??C(r,u);return R(f<0?"function":"rec\
ord",S,r[f])}if(s==="extern"&&p(r,i+2)==="{")return{role:"holder",opener:r[i+2]};if(s==="friend"&&c<0)return E;if(c>=0)return pi(n,i,c);let b=p(r,d),$=(u<l||l>i&&
vt(r[u].text))&&(b!=="="||l===i);if(l>=0&&(b==="{"||$))return pi(n,i,l);let O=L(r,"(",i),be=O>=0&&O<d&&p(r,O+1)==="("&&mi(n,i);return be?R(/[*^]/.test(n.layout.
text.slice(r[O].at,be.at))?"member":"function",be,r[f]):u<0||b==="{"&&s==="static"&&d===i+1?E:b==="{"&&!e.isC&&o.kind==="type"&&r[d].group!==void 0?R("function",
r[u],r[d]):R("member",r[u])}}var Jl,fi,Zl,vt,En=m(()=>{"use strict";j();k();V();Jl=G("if else for foreach while do switch case return throw try catch finally go\
to break continue yield await assert lock static_assert _Static_assert"),fi=G("__attribute__ __attribute __declspec alignas _Alignas decltype typeof __typeof__ \
noexcept throw requires explicit asm __asm__ __asm _Atomic sizeof public private protected internal static async readonly override virtual abstract sealed unsaf\
e new void int char const"),Zl=/^(?:_*[A-Z][A-Z\d_]*|__\w+|_[A-Z]\w*_)$/,vt=e=>Zl.test(e)});function vr(e,t,n,r){for(let o=t+1;o<n;o++)if(e.kinds[o]===r)return!0;return!1}function Me(e,t,n,r,o){let i=e.lastChar(n);if(i===59||i===123)return!1;let s=e.firstChar(
r),a=e.indents[r]>e.indents[t];return i===44?a||s===62||o.kind!=="list"&&o.kind!=="data":s===123?i!==125||e.groups[r]!==void 0:i===125?s===44||s===46||s===61:a||
!vr(e,n,r,Yt)}function Qe(e,t,n,r){let o=e.lastChar(n);if(o===59)return!1;let i=e.indents[r]>e.indents[t];if(o===44)return i||e.firstChar(r)===62;switch(e.firstChar(
r)){case 123:return o!==125;case 46:return i||o===125;case 63:case 58:case 61:case 62:case 124:case 38:return!0}return o===61||o===124||o===38?!0:o===43||o===125?
i&&o===43:i&&!vr(e,n,r,Yt)&&!vr(e,n,r,Rt)}var $e=m(()=>{"use strict";Ne();k()});var Lr,iu,xi,wn,Ei=m(()=>{"use strict";k();Lr=1e3,iu=16,xi=/[^\n]{0,200}\n(?:[ \t\r]*\n)*([ \t]*)/y,wn=class{depth=0;indent=0;layout;repairs;offsets=[];groups=[];constructor(t,n){
this.layout=t,this.repairs=n}open(t){this.depth<Lr&&(this.offsets[this.depth]=t),this.depth++}close(t,n,r){if(this.depth<=Lr){let i=this.repairs?this.likelyPartner(
t,n,r):this.depth-1;if(i<0||!this.pairs(i,n)){this.layout.cursor.damaged=!0;return}this.unwind(i+1,r-1)}let o=--this.depth<this.groups.length?this.groups.pop():
void 0;o!==void 0&&(o.close=t,o.endLine=r,o.indent<this.indent&&(this.indent=o.indent))}endLine(t){let n;for(;this.groups.length<this.depth&&this.groups.length<
Lr;){let r=this.offsets[this.groups.length],o={open:r,close:r,line:t,endLine:t,indent:this.indent,inner:void 0};n?n.inner=o:this.layout.groups[t]=o,this.groups.
push(o),n=o}}endFile(){this.depth>0&&(this.layout.cursor.damaged=!0),this.repairs&&this.unwind(0,this.layout.source.count)}unwind(t,n){for(;this.depth>t;)this.abandon(
n)}pairs(t,n){return li(this.layout.text.charCodeAt(this.offsets[t]))===n}likelyPartner(t,n,r){let{layout:o,groups:i}=this,s=t===o.from[r]?o.indents[r]:-1,a=-1;
for(let l=this.depth-1;l>=0&&l>=this.depth-iu;l--)if(this.pairs(l,n)){if(s<0||i[l].indent===s)return l;if(a<0&&(a=l),i[l].indent<s)break}return a<0||n!==125||s<
i[a].indent?a:(xi.lastIndex=t,(xi.exec(o.text)?.[1].replaceAll("	","        ").length??0)>i[a].indent?-1:a)}abandon(t){let n=--this.depth<this.groups.length?this.
groups.pop():void 0;if(n===void 0)return;let{layout:r}=this,o=n.inner?Math.min(t,n.inner.endLine):n.line;n.endLine=Math.max(n.line,r.blockEnd(o,n.indent,t)),n.close=
Math.max(n.open,r.source.starts[n.endLine+1]-2)}}});function Nt(e,t){let n=new Sn(e,t,!1).run();return n.cursor.damaged?new Sn(e,t,!0).run():n}var wi,au,cu,Sn,An=m(()=>{"use strict";k();Ei();se();Ne();yn();wi=8,au=
{text:we,comment:Tt,directive:Vt},cu=/(?:export|async|function|def|class|func|fun|fn|pub|impl|public|private|protected|static|CREATE|create)[ (]|@\w|\w+\(\) *\{|\[\[?[\w.-]+\]/y,
Sn=class{layout;brackets;repairs;inside=we;constructor(t,n,r){this.layout=new xn(t,new bn(t.text,di(n))),this.brackets=new wn(this.layout,r),this.repairs=r}run(){
let{layout:t}=this,{starts:n,count:r}=t.source,o=-1;for(let i=1;i<=r;i++)if(o>=n[i+1]?t.kinds[i]=this.inside:o=this.scanLine(i,o),t.cursor.damaged&&!this.repairs)
return t;return this.brackets.endFile(),t}scanLine(t,n){let{layout:r,brackets:o}=this,{text:i,cursor:s}=r,{classes:a}=s.lexicon,c=r.source.starts[t],l=r.source.
starts[t+1]-1,u=n>=c,d=u&&this.inside===we?we:z,f=u?n:c,h=0;for(;f<l;f++){let N=i.charCodeAt(f);if(N===32)h++;else if(N===9)h+=wi;else if(N>32)break}let b=f;if(r.
from[t]=b,r.indents[t]=h,b===l)return r.kinds[t]=u?this.inside:Yt,r.to[t]=u?n:0,l;for(u||(o.indent=h);f<l;f++){let N=i.charCodeAt(f),$=a[N];if($!==0){if($&1){s.
depth=o.depth;let O=s.literalEnd(f);if(O!==y){if(s.literal?.kind==="directive"&&(d=Rt,o.unwind(s.depth,t-1)),O>l)return this.leave(t,d,f,O);f=O-1;continue}}$&2?
o.open(f):$&4&&o.close(f,N,t)}}return this.record(t,d,s.before(l)),s.heredocs.length===0?l:(this.inside=we,this.repaired(t,s.heredocsEnd(l)))}leave(t,n,r,o){let{
cursor:i}=this.layout;return this.inside=au[i.literal?.kind??"text"],this.record(t,n,this.inside===we?r+1:i.before(o)),this.repaired(t,o)}record(t,n,r){let{layout:o}=this;
o.to[t]=r,o.kinds[t]=n===z&&r<=o.from[t]?Tt:n,this.brackets.endLine(t)}repaired(t,n){if(!this.repairs||this.inside===Vt)return n;let{text:r,source:o,cursor:i}=this.
layout,s=this.brackets.indent;for(let a=t+1;a<=o.count&&o.starts[a]<n;a++){let c=o.starts[a],l=0;for(;r[c]===" "||r[c]==="	";c++)l+=r[c]===" "?1:wi;if(l<=s&&(g(
cu,r,c)||l<s&&r[c]==="}"))return i.cutShort(c,n),o.starts[a]-1}return n}}});function du(e,{signatureEnd:t,end:n}){let r=e.nextCode(t+1,n);if(!(r>n||!g(lu,e.text,e.from[r])))return Nr(r,e.reach(r,n))}function fu({text:e,source:t},n){let r=e.
charCodeAt(t.end(n)-1);return r===123||r===125||r===59}function mu(e,t,n){let{kinds:r,text:o,from:i}=e,s=t,a=t;for(;r[s-1]===Tt;)if(s--,(i[s]>0||s===1?g(uu,o,i[s]):
!1)&&a===s+1)a=s;else if(o.startsWith("/*",i[s])&&i[s]>=e.source.starts[s]){if(g(Si,o,i[s]))return Nr(s,a-1);n==="any"&&a===t&&(a=s);break}let c=Nr(a,t-1),l=c.filter(
u=>g(Si,o,i[u])&&o[i[u]+1]!=="*");return l.length>0||n==="marked"?l:c.some(u=>fu(e,u))?[]:c}function Ai(e,t,n){let r=n==="docstring"?du(e,t):void 0;if(r)return r;
for(let o=t.start;o<=t.line;o++){if(e.kinds[o]!==z||e.kinds[o-1]!==Tt)continue;let i=mu(e,o,n);if(i.length>0)return i}return[]}var lu,Si,uu,Nr,ki=m(()=>{"use st\
rict";Ne();k();lu=/[ru]?["']/iy,Si=/\/\*[*!]|\/\/\/|#'/y,uu=/\/\/|#|--(?!\[)/y,Nr=(e,t)=>Array.from({length:t-e+1},(n,r)=>e+r)});function ne(e,t,n,r=n){return{name:e,depth:t,start:n,line:n,signatureEnd:n,end:r}}var Ie=m(()=>{"use strict"});function Ci(e,t,n){let r=A(pu,e.text,e.from[t]);if(!r)return;let[,o,i="",s]=r;if(s!==void 0&&s!=="(")return;let a=t;for(;(e.kinds[a+1]===Vt||e.source.line(a).endsWith(
"\\"))&&a!==e.source.count;)a++;return{list:o?"imports":s?"definitions":"members",entry:ne(i,n,t,a)}}var pu,Oi=m(()=>{"use strict";Ne();Ie();k();pu=/#[ \t]*(?:(include|import)|define[ \t]+(\w+)(\(|[ \t]*\r?$)?|region[ \t]+\w|pragma[ \t]+mark.*\w)/my});function xu(e,t,n){return Math.max(t,Math.min(e,n))}var Ti,hu,gu,yu,bu,Xe,kn,Ri,Cn,vi=m(()=>{"use strict";Ne();j();Ie();k();Oi();Ti=48,hu=16,gu=6,yu={type:"type",
record:"list",namespace:"top",holder:"top",suite:"local"},bu={type:"members",list:"entries",top:"members",local:"landmarks"},Xe=(e,t,n,r="")=>({kind:e,wants:t,depth:n,
keyword:r}),kn=(e,t)=>t-e>120,Ri=({depth:e})=>e+(e<1e3?1e3:1),Cn=class{definitions=[];members=[];imports=[];layout;grammar;nesting=0;accessors=0;constructor(t,n){
this.layout=t,this.grammar=n,this.walk(1,t.source.count,t.text.length,Xe("top","members",0))}walk(t,n,r,o){if(this.nesting>=Ti)return;this.nesting++;let{layout:i,
grammar:s}=this,a=0,c=0;for(let l=t;l<=n;l++){if(i.kinds[l]===Rt&&o.kind!=="local"&&this.addDirective(l,o),i.kinds[l]!==z||i.from[l]>=r)continue;let u=this.headEnd(
l,n,o),f=s.opensBlock?.(i,l,u)?i.blockEnd(u,i.indents[l],n):u,h=Rr(i,l,i.from[l],Math.min(r,i.to[u]||r));if(h.length>0){let b={layout:i,scope:o,tokens:h,line:l,
end:u},N=s.read(b);if(N.role==="annotation")a||=l,f=u;else{f=Math.min(n,N.end??f);let $=o.wants==="rows"&&f===l&&++c>gu;this.add(b,N,a||l,f,$),a=0}}l=f}this.nesting--}headEnd(t,n,r){
let{layout:o,grammar:i}=this,s=o.reach(t,n);for(;i.continues;){let a=o.nextCode(s+1,n);if(a>n||Ot(o.firstChar(a))||!i.continues(o,t,s,a,r))break;s=o.reach(a,n)}
return s}addDirective(t,{depth:n}){let r=Ci(this.layout,t,n);r&&this[r.list].push(r.entry)}add(t,n,r,o,i){let{scope:s}=t,{role:a,name:c="",line:l=t.line,opener:u}=n,
d=u?this.signatureEnd(u):t.end,f={name:c,depth:s.depth,start:r,line:l,signatureEnd:xu(d,l,o),end:o};if(a==="import")s.kind!=="local"&&this.imports.push(f);else if(a===
"member"||a==="statement"||a==="annotation")!i&&this.isWanted(t,a,o)&&this.addMember(f),this.explore(t,a,o);else if(a==="accessor")this.accessors++;else if(a===
"holder"){let h=this.definitions.length+this.accessors;u?.group?this.enter(t,n,o,Xe("top",s.wants,s.depth,n.keyword)):this.explore(t,a,o),this.definitions.length+
this.accessors>h?this.definitions.push({...f,signatureEnd:l}):(n.keyword||this.isWanted(t,"member",o))&&this.addMember(f)}else{this.definitions.push(f);let{alias:h}=n;
if(h&&this.definitions.push({...f,name:h.text,start:h.line,line:h.line,signatureEnd:h.line}),a!=="function"){let b=yu[a];this.enter(t,n,o,Xe(b,bu[b],s.depth+1))}else
kn(d,o)&&this.enter(t,n,o,Xe("local","landmarks",Ri(s)))}}signatureEnd({at:t,line:n}){return t===this.layout.from[n]&&n>1?this.layout.previousCode(n):n}isWanted({
scope:t,line:n},r,o){return t.wants==="entries"||t.wants==="rows"?!0:r==="member"&&t.wants==="members"||o-n>=hu}addMember(t){let{line:n}=t;for(;n<=t.end&&!(this.
layout.kinds[n]===z&&this.layout.hasWords(n));)n++;n<=t.end&&this.members.push({...t,line:n,signatureEnd:n})}enter({end:t},{opener:n},r,o){let i=(n?.line??t)+1;
n?.group&&this.walkGroup(n.group,o),r>t?this.walk(t+1,r,this.layout.text.length,o):n&&!n.group&&n.text!=="{"&&i<=r&&this.walk(i,r,this.layout.text.length,o)}explore(t,n,r){
if(r!==t.line){for(let{group:o}of t.tokens)o&&o.line<=r&&this.exploreGroup(t,n,o);if(r>t.end){let o=this.scopeWithin(n==="member"?"closure":"block",t.scope,kn(t.
end,r));o&&this.walk(t.end+1,r,this.layout.text.length,o)}}}exploreGroup(t,n,r){let o=this.grammar.contents?.(t,r,n)??this.plainContents(r,n),i=o&&this.scopeWithin(
o,t.scope,kn(r.line,r.endLine));i&&this.walkGroup(r,i,s=>this.exploreGroup(t,n,s))}plainContents(t,n){let r=this.layout.text.charCodeAt(t.open)===123;return n!==
"member"&&(r||t.inner)?r?"block":"data":kn(t.line,t.endLine)?"data":void 0}scopeWithin(t,n,r){switch(t){case"block":return Xe(n.kind==="top"||n.kind==="type"?n.
kind:"local","landmarks",n.depth);case"module":return Xe("top",r?"members":"landmarks",n.depth);case"closure":return r?Xe("local","landmarks",Ri(n)):void 0;case"\
data":return Xe("data",r?"rows":"landmarks",n.depth+1)}}walkGroup(t,n,r=o=>this.walkGroup(o,n)){if(this.nesting>=Ti)return;this.nesting++;let o=t.line;for(let i=t.
inner;i&&i.open<t.close;)r(i),o=i.endLine,i=o>i.line?this.layout.groups[o]:void 0;this.nesting--,this.walk(o+1,t.endLine,t.close,n)}}});function Eu(e,{line:t,signatureEnd:n}){let r=[],o=e.nextCode(t+1,n);for(;o<n;o=e.nextCode(e.reach(o,n)+1,n))Ot(e.firstChar(o))||r.push(o);return r}function wu(e,t,n){
let{count:r}=e.source,o=e.indents[t.line],{end:i}=t;for(;;){let s=e.nextCode(i+1,r),a=n&&s<=r&&e.indents[s]===o&&A(n,e.text,e.from[s]);if(!a)return i;if(!a[1])return s;
i=e.blockEnd(s,o,r)}}function v(e){let t;return n=>{t??=e();let r=t,o=Nt(n,r.syntax),{definitions:i,members:s,imports:a}=new Cn(o,r);return{definitions:i,members:s,
imports:a,isCode:c=>o.kinds[c]===z,docOf:c=>Ai(o,c,r.docs),endOf:c=>wu(o,c,r.closing),parametersOf:c=>Eu(o,c)}}}var Z=m(()=>{"use strict";Ne();An();k();ki();vi()});function me(e){return B(e,(t,n)=>t.lineEnd(n))}function Y(e,t,n){let r=e.text.indexOf(n,t);return r<0?e.unclosed():r+n.length}function Zt(e,t){return B(e,(n,r)=>Y(
n,r+e.length,t))}function H(e,t,n,r){let{text:o}=e,{multiline:i,raw:s,hole:a}=r,c=n.charCodeAt(0),l=a?a.charCodeAt(0):-1;for(let u=t;u<o.length;u++){let d=o.charCodeAt(
u);if(d===c&&(n.length===1||o.startsWith(n,u)))return u+n.length;if(d===l&&a&&o.startsWith(a,u))a.length===1&&o.charCodeAt(u+1)===l?u++:u=e.groupEnd(u+a.length-
1)-1;else if(d===92&&!s)u+=o.startsWith(`\r
`,u+1)?2:1;else if(d===10&&!i)return u}return i?e.unclosed():o.length}function w(e,t={}){return x(e,(n,r)=>H(n,r+e.length,e,t))}function On(e,t,n){let r=H(e,t+3,
'"""',{multiline:!0,raw:!0,hole:n});for(;e.text[r]==='"';)r++;return r}function et(e,t){let n=t;for(;n>0&&W(e.charCodeAt(n-1));)n--;return e.slice(n,t)}function Ae(e,t){
let n=t-1;for(;n>=0&&e.charCodeAt(n)!==10&&e.charCodeAt(n)<=32;)n--;return n<0||e.charCodeAt(n)===10}function gt(e,t,n,r){let{text:o}=e;for(let i=o.indexOf(n,t);i>=
0;i=o.indexOf(n,i+n.length)){let s=i+n.length;if((r?s===o.length||`\r
`.includes(o[s]):!W(o.charCodeAt(s)))&&Ae(o,i))return s}return e.unclosed()}function _t(e){return x("<<",(t,n)=>{e.lastIndex=n;let r=e.exec(t.text)?.findLast(Boolean);
return r?(t.heredocs.push(o=>gt(t,o,r,!0)),e.lastIndex):y})}function Tn(e,t){let{text:n}=e,r=!1,o=t+1;for(;o<n.length&&n[o]!==`
`;o++){let i=n[o];if(i==="\\")o++;else if(i==="["||i==="]")r=i==="[";else if(i==="/"&&!r)return o+1}return e.giveUp(t,o)}var x,B,pe,Pe,Li,ae,tt,U=m(()=>{"use st\
rict";k();se();x=(e,t)=>({open:e,kind:"text",end:t}),B=(e,t)=>({open:e,kind:"comment",end:t});pe=[me("//"),Zt("/*","*/")],Pe=[me("//"),B("/*",(e,t)=>{let n=/\/\*|\*\//g;
n.lastIndex=t;let r=0;for(let o=n.exec(e.text);o;o=n.exec(e.text))if(r+=o[0]==="/*"?1:-1,r===0)return n.lastIndex;return e.unclosed()})];Li=/'(?:[^\\\n]|\\[^\n][^'\n]{0,10})'/uy,
ae=x("'",({text:e},t)=>e.charCodeAt(t+2)===39&&e.charCodeAt(t+1)!==92?t+3:g(Li,e,t)?Li.lastIndex:y);tt=x("\\",({text:e},t)=>{let n=e[t+1]==="\r"?t+2:t+1;return Math.
min(e.length,e[n]===`
`?n+1:t+2)})});function ku(e,t){let n=t;for(;;){let r=e.lineEnd(n),o=e.text.slice(n,r),i=o.lastIndexOf("/*");if(i>=0&&!o.includes("*/",i)&&!/"|\/\//.test(o))n=Y(e,n+i+2,"*/");else if(r<
e.text.length&&o.trimEnd().endsWith("\\"))n=r+1;else return r}}function _r(e,t,n){let r=/\n[ \t]*#[ \t]*(if|el|endif)/g;r.lastIndex=t;let o=0;for(let i=r.exec(e.
text);i;i=r.exec(e.text))if(i[1]==="if")o++;else if(i[1]==="endif"?o--===0:n&&o===0)return i.index;return e.giveUp(t,e.text.length),t}var Au,Mt,Rn=m(()=>{"use s\
trict";k();se();U();Au=/#[ \t]*(if(?:n?def)?|el(?:se|if(?:n?def)?|seif)|end(?:if|region)|define|undef|include\w*|import|pragma|region|error|warning|line|nullable)\b[ \t]*((?:0|false)[ \t]*(?=\r?\n|\/))?/y;
Mt={open:"#",kind:"directive",end(e,t){let n=Ae(e.text,t)&&A(Au,e.text,t);if(!n)return y;let[,r,o]=n,i=ku(e,t);if(r.startsWith("if"))return e.branches.push(e.depth),
o?_r(e,i,!0):i;r==="endif"&&e.branches.pop();let s=r.startsWith("el")?e.depth-(e.branches.at(-1)??e.depth):0;if(s===0)return i;let a=e.text.slice(i,_r(e,i,!0));
e.giveUp(0,a.length);let c=s===a.split(/[{(]/).length-a.split(/[})]/).length;return s<0||!c?_r(e,i,!1):(e.depth-=s,i)}}});function _i(e,t,n){return g(Ru,e.text,e.from[n])?!0:e.firstChar(t)!==64||!g(Tu,e.text,e.from[t])?!1:e.firstChar(n)!==123&&!"<:".includes(e.text[e.from[n]])}function vu({
layout:e,end:t}){let{count:n}=e.source,r=t;for(let o=e.nextCode(t+1,n);o<=n;o=e.nextCode(r+1,n)){if(g(Ou,e.text,e.from[o]))return e.code(o)==="@end"?o:r;r=e.reach(
o,n)}return r}function Mi(e){let{tokens:t,scope:n}=e;if(n.kind==="local"||n.kind==="data")return;let r=()=>L(t,"{");if(t[0].text==="-"||t[0].text==="+")return R(
"function",C(t,p(t,1)==="("?2:1),t[r()]);if(t[0].text==="@")switch(p(t,1)){case"interface":case"implementation":case"protocol":return t[t.length-1].text===";"?q:
{...R("type",C(t,2),t[r()]),end:vu(e)};case"import":case"class":return q;case"end":return E;default:return R("member",t.findLast(o=>o.isWord)??t[0])}}var Ou,Tu,
Ru,$i=m(()=>{"use strict";V();j();k();Ou=/@(?:end|interface|implementation|protocol)\b/y,Tu=/@(?:end|interface|implementation|protocol|optional|required|p(?:ublic|rivate|rotected|ackage))\b/y,
Ru=/[-+] *\(|@(?:end|interface|implementation|protocol|property|class)\b/y});function $u(e,t,n,r,o){if(!Me(e,t,n,r,o)||_i(e,t,r))return!1;let{text:i,from:s,indents:a}=e,c=e.lastChar(n);return c===58?!g(Di,i,s[t]):g(Di,i,s[r])?!1:c!==41||
e.firstChar(r)===123||a[r]>a[t]?!0:!W(e.firstChar(r))||!vt(A(Nu,i,s[t])?.[1]??"")}function Iu(){let e=Lt({types:{class:"type",struct:"type",union:"type",enum:"r\
ecord",namespace:"namespace"},imports:"using import",isC:!0});return{syntax:{literals:[...pe,Mu,ae,Mt]},continues:$u,read:t=>Mi(t)??e(t),docs:"any"}}var Ii,Di,Nu,
_u,Mu,Mr,Pi,Bi,Fi,Wi=m(()=>{"use strict";En();$e();Z();Rn();U();k();$i();Ii=/R"([^\s()\\"]{0,16})\(/y,Di=/(?:public|private|protected|signals|Q_[A-Z]+)(?: +\w+)? *:(?!:)/y,
Nu=/(\w+) *\(/y,_u={},Mu=x('"',(e,t)=>{let n=e.text[t-1]==="R"&&A(Ii,e.text,t-1);return n?Y(e,Ii.lastIndex,`)${n[1]}"`):H(e,t+1,'"',_u)});Mr=v(Iu),Pi={name:"c",
suffixes:"c h",outline:Mr},Bi={name:"cpp",suffixes:"cc cpp cxx c++ hh hpp hxx h++ ipp inl tcc cu cuh ino",outline:Mr},Fi={name:"objc",suffixes:"m mm",outline:Mr}});var Du,Gi,Ui=m(()=>{"use strict";En();$e();Z();Rn();U();Du=x('"',(e,t)=>{let{text:n}=e,r=/[$@]*$/.exec(n.slice(Math.max(0,t-2),t))?.[0]??"",o=r.includes("@"),i=t;
for(;n[i]==='"';)i++;if(i-t>=3&&!o)return Y(e,i,n.slice(t,i));let s={multiline:o,raw:o,hole:r.includes("$")?"{":void 0},a=H(e,t+1,'"',s);for(;o&&n[a]==='"';)a=H(
e,a+1,'"',s);return a}),Gi={name:"csharp",suffixes:"cs csx",outline:v(()=>({syntax:{literals:[...pe,Du,ae,Mt]},continues:Me,read:Lt({types:{class:"type",struct:"\
type",interface:"type",record:"type",enum:"record",namespace:"namespace"},imports:"using global"}),docs:"lines"}))}});function Fu(e,t,n){let r=e.lastChar(n);return r!==59&&r!==125}function Wu({layout:e,tokens:t,line:n,scope:r}){let o=t.find(c=>c.text==="{"),i=e.text.slice(t[0].
at,Math.min(o?.at??e.to[n],t[0].at+200)).trim(),s=t[0].text==="@"&&p(t,2)!==":";if(/^(\$|--)/.test(i)||!s&&i.startsWith("@"))return{role:"member",name:i.split("\
:")[0]};if(!o&&!(s&&r.depth===0&&r.kind==="top"))return{role:"statement"};let a=Bu.exec(i)?.[1];return a?{role:"function",name:a,opener:o}:{role:s||i.startsWith(
":root")?"type":"function",name:i.replace(/,?\s*\n.*/s,""),opener:o}}var ji,Pu,Bu,Hi,Ki,zi,qi=m(()=>{"use strict";Z();se();U();j();k();ji=/(?<=url)\([^"'()\n]*\)/iy,
Pu=x("(",({text:e},t)=>g(ji,e,t)?ji.lastIndex:y),Bu=/^@(?:mixin|function|keyframes)\s+([\w-]+)/;Hi=(...e)=>({syntax:{literals:[Zt("/*","*/"),Pu,tt,...e]},continues:Fu,
read:Wu,docs:"any"}),Ki={name:"css",suffixes:"css pcss",outline:v(()=>Hi(w('"'),w("'")))},zi={name:"scss",suffixes:"scss less",outline:v(()=>Hi(me("//"),w('"',{
hole:"#{"}),w("'",{hole:"#{"}),x("#{",(e,t)=>e.groupEnd(t+1))))}});function vn(e,{at:t}){return A(Gu,e,t)?.[2]}function Ir(e){return $r.has(e)}function Vi(e){return Yi.has(e)}function Ji({layout:e,tokens:t,line:n,end:r}){let o=t[t.
length-1],i=o.text==="{"||o.text==="do"||o.text==="|"&&e.code(r).includes(" do "),s=p(t,1)==="."?2:0,a=p(t,s),c=o.text==="{"?o:C(t,s+1).group?.inner&&t[s];if(a===
'"'&&o.group&&/^(should|must|can|when|in|-|\{)$/.test(p(t,1)))return{role:p(t,t.length-2)==="in"||t.length===2?"function":"suite",name:vn(e.text,t[0]),opener:c};
if(!$r.has(a)&&!Yi.has(a))return;let l=vn(e.text,C(t,s+1));if(!(i?p(t,s+1)==="=":l===void 0||r===n))return{role:$r.has(a)?"suite":"function",name:l??p(t,s+1),opener:c}}
var $r,Yi,Gu,Dr=m(()=>{"use strict";j();k();V();$r=G("describe fdescribe xdescribe context suite feature shared_examples shared_examples_for shared_context RSpe\
c"),Yi=G("it fit xit test specify scenario should bench property Run"),Gu=/\(?\s*(["'`])((?:\\.|(?!\1)[^\\\n]){0,200})/y});function ju(e,t){return e[t].text==="@"?p(e,t+1)==="["?t+2:mt(e,t):e[t].text==="#"&&p(e,t+1)==="["?t+2:t}function Hu(e,t){let n=P(e,t+1);p(e,n)==="&"&&C(e,n+1).
isWord&&n++;let r=p(e,n);for(;;){let o=P(e,n+1),i=p(e,o);if(i!=="."&&i!=="::"&&i!=="\\"||!C(e,o+1).isWord)return{name:r,index:n};n=o+1,r+=`.${e[n].text}`}}function Ku(e,t,n){
for(let r=t;r<e.length;r=Math.max(r+1,P(e,r))){let{text:o}=e[r];if(o==="{")return e[r];if(o==="="&&n){let i=e[L(e,"{",r)];return i?.line===e[r].line?i:e[r]}}}function X(e){
let t=new Map(Uu.flatMap(s=>e[s]?.split(" ").map(a=>[a,s])??[])),n=G(e.modifiers??"-"),r=G(e.nameless??"-");function o(s){let a=0;for(;a<s.length;){let c=ju(s,a);
if(c===a){let{text:l}=s[a];if(!n.has(l))break;c=a+1,'(["'.includes(p(s,c)||" ")&&C(s,c+1).isWord&&c++;let u=p(s,c),d=p(s,c+1)==="("&&!r.has(u);if(t.has(l)&&(d||
!(t.has(u)||n.has(u))))break}a=c}return a}function i(s,a){let{tokens:c,scope:l}=s,u=l.keyword||p(c,a),d=t.get(u);if(d===void 0)return a<c.length||c[0].isWord?Ji(
s)??E:je;if(d==="import")return q;let{name:f,index:h}=r.has(u)?{name:u,index:a}:Hu(c,l.keyword?-1:a);if(f===""||h===a+1&&d!=="function"&&"=.,:".includes(f))return E;
let b=Ku(c,h+1,d==="function"&&e.expressionBodies===!0);return{role:d==="type"&&p(c,a-1)==="enum"?"record":d,name:f,line:c[h].line,opener:b}}return s=>{let a=o(
s.tokens),c=i(s,a);return e.refine?e.refine(s,a,c):c}}function Zi({tokens:e},t){let n=C(e,t),r=p(e,t+1),o=r==="="||r===":"&&t+2<e.length||r===","&&L(e,"=")>0;return n.
isWord&&o?{role:"member",name:n.text,line:n.line}:E}function Ln({tokens:e,scope:t},n){if(n.role!=="member"||!n.opener?.group||t.kind==="local")return n;let r=e[L(
e,"=")];return r&&r.at<n.opener.at?n:{...n,role:"function"}}var Uu,Ke=m(()=>{"use strict";j();V();Dr();Uu=["function","type","record","namespace","member","impo\
rt"]});function qu({tokens:e,layout:t}){let[,n,r]=e;if(n.isWord)return R("function",n,Pr(e));if(!r?.isWord||!"([".includes(p(e,3)||" "))return{role:"statement"};let o=zu.
exec(t.text.slice(n.at,Math.min(n.end,n.at+200)))?.[1];return{...R("function",r,Pr(e)),name:`${o}.${r.text}`}}function Yu(e,t,n){let{tokens:r,scope:o}=e,[i]=r;if(o.
kind==="list"||o.kind==="type"){let a=o.kind==="type"&&p(r,1)==="(";return R(a?"function":"member",i)}if(!o.keyword&&C(r,1).group&&/^(import|const|var|type)$/.test(
i.text))return{role:"holder",opener:r[1],keyword:i.text};if(i.text==="func"&&r.length>1)return qu(e);if(n.role==="record")return L(r,"interface")>0?{...n,role:"\
type"}:n;let s=L(r,"=")+1;return s===0||p(r,s)!=="func"||r.at(-1)?.text==="("?n:{role:"function",name:n.name??i.text,opener:Pr(r)}}var zu,Pr,Vu,Qi,Xi=m(()=>{"us\
e strict";V();Ke();Z();U();j();zu=/(\w+)(?:\[.*\])?\s*\)$/,Pr=e=>e.find(({text:t},n)=>t==="{"&&!/^(struct|interface)$/.test(p(e,n-1)));Vu=(e,t,n,r)=>e.indents[r]>
e.indents[t]&&"+|&=.,".includes(e.text[e.to[n]-1]),Qi={name:"go",suffixes:"go",outline:v(()=>({syntax:{literals:[...pe,w('"'),w("`",{multiline:!0,raw:!0}),ae]},
continues:Vu,read:X({function:"func",record:"type",member:"const var",import:"import package",refine:Yu}),docs:"any"}))}});function id({layout:e,line:t,scope:n},r){if(!/\(\{?$/.test(r))return!/[(,] *(?:\(.*\)|function.*) *(?:async *)?(?:\{|=>)/.test(r);let{count:o}=e.source,i=e.nextCode(
e.blockEnd(t,e.indents[t],o)+1,o);return i<=o&&(/^\}?\).*(?:\{|=>|:)/.test(e.code(i).slice(0,_n))||n.kind==="type")}function sd(e){let{layout:t,line:n,scope:r}=e,
o=t.text.slice(t.from[n],Math.min(t.to[n],t.from[n]+_n)),i=h=>h.exec(o)?.slice(1).find(Boolean),s=i(Zu);if(s)return{role:"type",name:s};let a=i(es)??(ts.test(o)||
!o.match(/[({]|=>/)?void 0:i(Qu));if(a&&(es.test(o)||id(e,o)))return{role:"function",name:a};if(r.kind==="local")return E;let c=r.kind==="type"&&!ts.test(o)&&i(
Xu);if(c)return{role:"function",name:c};if(ed.test(o))return q;if(td.test(o))return{role:"member"};let l=t.source.starts[n+1],u=t.indents[n]===0&&(o[0]==="["||t.
text[l]==="	")&&i(nd);if(u)return{role:"function",name:u};let d=i(rd),f=t.blockEnd(n,t.indents[n],t.source.count)-n;return d&&(/^(script|style|template)$/.test(
d)?t.indents[n]===0:f>120)?{role:"namespace",name:d}:f>0&&/^[\w$]+: *\{$|^export default /.test(o)?{role:"holder"}:E}function ad(e,t,n,r){if(e.code(r)==="{")return t===
n;let o=e.text.slice(e.from[t],Math.min(e.to[t],e.from[t]+_n));return/\(\{?$/.test(o)&&n-t<40&&!g(od,e.text,e.from[n])&&e.indents[r]>e.indents[t]&&e.code(n).length<
_n&&/[,({]$/.test(e.code(n))&&(n===t||e.indents[r]===e.indents[n])}var _n,Ju,ns,Zu,es,Qu,Xu,ts,ed,td,nd,rd,od,Nn,cd,rs,os=m(()=>{"use strict";V();Z();se();U();Ie();
k();_n=240,Ju="(?:(?:export|default|local|pub|public|private|protected|static|abstract|final|sealed|base|async|override|inline|my|our) )*",ns=e=>new RegExp(`^${Ju}\
(?:${e})`),Zu=ns('(?:class|module|defmodule|defprotocol|defimpl|interface|struct|enum|mixin|extension|trait|namespace|contract|service|message|describe) ("[^"]*\
"|[A-Z_][\\w.:]*)'),es=ns(`\\(?(?:def|defp|defn-?|defun|defmacrop?|defguardp?|defdelegate|function|func|fun|fn|sub|proc|procedure|rpc|typedef|test) +("[^"]*"|[\\w\
.:?!-]+)(?: *(?:[(<[{,:=]|do\\b|when\\b|[A-Z]|$))|([\\w.:[\\]"'$]+) *[=:] *(?:async )?(?:function\\b|sub\\b|\\([^()]*\\) *=>)|(?:const|let|var) +([\\w$]+).*= *(?:\\w+\\()?\
(?:async )?(?:function\\b|\\([^()]*\\)[^=]*=>|\\w+ =>)|(?:resource|data|module|variable|output) (".*") \\{`),Qu=/^(?:[\w<>?,.[\]* ]+ )?(?:get (\w+) *(?:\{|=>|async)|([\w.:$-]+)(?:<[^()]*>)? *\((?:.*\) *(?:async\*? *|: [^=]*)?(?:\{|=>)|\{?$))/,
Xu=/^(?:[\w<>?,.[\] ]+ ([\w.]+)|([A-Z][\w.]*))\(.*\)(?: *:.*|;)?$/,ts=/^(?:if|else|elsif|elseif|elif|for|foreach|while|until|unless|switch|case|catch|try|do|return|await|throw|new|assert)\b/,
ed=/^(?:import|use|require|alias|include|package|source|part|open) .*[^.]$|^(?:local|const) .*= *require\b/,td=/^(?:(?:const|final|static|late|local|my|our|export|let|var) [^=(]*[=;]|@(?!doc|moduledoc|impl)\w+ |[A-Z_]+ *[:?+]?=|[A-Z][\w<>?, ]* \w+;|defstruct )/,
nd=/^([\w%$][^\s:=]*):(?!=)(?: |$)|^\[([\w .:"-]+)\]$/,rd=/^<([A-Za-z][\w.:-]*)/,od=/[)\]}]/y;Nn=(e,t)=>B(e,(n,r)=>Ae(n.text,r)?t?Y(n,r+e.length,t):n.lineEnd(r):
y),cd=/=(?:pod|head\d|over|item|begin|encoding)\b/y,rs={name:"other",outline:v(()=>({syntax:{literals:[Nn("--[[","]]"),Nn("/*","*/"),Nn("<!--","-->"),...["//","\
#","--",";;","% "].map(e=>Nn(e)),...['"""',"'''"].map(e=>x(e,(t,n)=>Y(t,n+3,e))),x("[[",(e,t)=>/^\[\[\r?\n/.test(e.text.substr(t,4))?Y(e,t,"]]"):y),B("=",(e,t)=>e.
text[t-1]===`
`&&g(cd,e.text,t)?gt(e,t,"=cut",!1):y),_t(/<<[-~]?["']?([A-Z_]{2,})\b/y)],brackets:""},continues:ad,opensBlock:()=>!0,closing:/([)\]}].*[{(]\r?$|(?:rescue|after|else)\b)|end\w*\b|[)\]}]|<\//my,
read:sd,docs:"any"}))}});var is,ss=m(()=>{"use strict";En();$e();Z();U();is={name:"java",suffixes:"java",outline:v(()=>({syntax:{literals:[...pe,w('"""',{multiline:!0}),w('"'),ae]},continues:Me,
read:Lt({types:{class:"type",interface:"type",record:"type",enum:"record"},imports:"import package"}),docs:"lines"}))}});function ke(e,t){for(let n=t+1;n<e.length;n=Math.max(n+1,P(e,n))){let{text:r}=e[n];if(r==="{"&&!ld.has(e[n-1].text))return e[n];if(r===";")break}}function ls(e,t){
let n=t+1;if(p(e,n)===":"&&e[t].text==="(")for(;n<e.length&&e[n].text!=="=>"&&e[n].text!==",";)n=Math.max(n+1,P(e,n));if(p(e,n)!=="=>")return;let r=C(e,n+1);return(r.
isWord||r.text==="("?ls(e,n+1):void 0)??(r.text==="{"?r:e[n])}function Qt(e,t,n,r=0){let o=P(t,p(t,n)==="async"&&p(t,n+1)!=="=>"?n+1:n),i=C(t,o);if(i.text==="fu\
nction"){let a=ke(t,o);return a&&as(t,t.indexOf(a)+1)?void 0:a}if(!i.isWord&&i.text!=="(")return;let s=ls(t,o);return s||i.isWord||r>=cs||as(t,o+1)?s:Qt(e,pt(e,
i),0,r+1)}function as(e,t){return p(e,t)==="("||p(e,t)==="."}function Mn(e,t,n,r=0){let o=-1;for(let s=n;s<t.length;s=Math.max(s+1,P(t,s))){let{text:a}=t[s];if(a===
","||a===";"||a==="as")break;a==="("&&s>n&&(o=s)}if(o<0||r>=cs)return;let i=pt(e,t[o]);for(let s=0;s<i.length;s++){if(s>0&&i[s-1].text!==",")continue;let a=Qt(e,
i,s)??Mn(e,i,s,r+1);if(a)return a}}var cs,ld,us=m(()=>{"use strict";j();cs=4,ld=new Set([":","|","&","=>","?","is","keyof","extends","readonly"])});function Br(e,t){let n=t;for(;p(e,n)==="@";)n=mt(e,n);return n}function Xt(e,t,n,r,o){let{layout:i,tokens:s}=e;if(p(s,r)==="class")return{role:"type",name:t,line:n,
opener:ke(s,r)};let a=Qt(i,s,r)??(o&&C(s,r).isWord&&p(s,r)!=="function"?Mn(i,s,r):void 0);return a?{role:"function",name:t,line:n,opener:a}:p(s,r)==="require"?q:
{role:e.end>e.line?"holder":"member",name:t,line:n}}function pd(e,t){let{tokens:n,layout:r,scope:o}=e,i=C(n,t),s=t+1;for(;s<n.length&&n[s].text!=="="&&n[s].text!==
",";)s=Math.max(s+1,P(n,s));let a=s;for(;a<n.length&&!(n[a].text===","&&n[a].end===r.to[n[a].line]);)a=Math.max(a+1,P(n,a));let c=C(n,a).line,l=c>0&&c<e.end?{...e,
tokens:n.slice(0,a),end:c}:e,u=o.kind!=="local"||/^(use\w*(Callback|Event)|debounce|throttle|React|memo)$/.test(p(n,s+1)),d=Xt(l,i.isWord?i.text:"",i.line,s+1,u&&
i.isWord);return l===e?d:{...d,end:c}}function hd(e,t){let{tokens:n}=e,r="",o=e.line,i=-1,s="";for(let c=t;c<n.length;c++){let{text:l,isWord:u}=n[c];if(l==="=")
r||=s,o=C(n,c-1).line,i=c+1,s="";else if(l==="."||l==="#"||l==="["||u&&!C(n,c-1).isWord)u&&l!=="prototype"&&(s+=s?`.${l}`:l);else break}if(i<0)return;let a=Xt(e,
r,o,i,!1);return a.role==="member"&&r.startsWith("this.")?E:a}function gd({layout:e,tokens:t,scope:n},r){let o=t.findLastIndex(u=>u.text==="("),i=o>r?vn(e.text,
t[o]):void 0,s=Ir(t[r].text)||Vi(t[r].text);if(o<=r||!s&&(i===void 0||n.kind==="data"||!t[o].group))return E;let a=Mn(e,t,o-1);if(!a)return E;let c=t.some(u=>Ir(
u.text)),l=i===void 0?t[o].line:C(pt(e,t[o]),0).line;return{role:c?"suite":"function",name:i,line:l,opener:a}}function yd(e,t){let n=L(e,"=",P(e,t+2)),r=e.slice(
n).find(o=>o.group&&o.text==="{");return R("record",e[t+1],r?.line===C(e,n).line?r:e[n])}function bd(e){let{tokens:t,layout:n}=e,r=Br(t,0);if(r>=t.length)return je;
for(;ud.has(p(t,r));)r=Br(t,r+1);let o=p(t,r),i=C(t,r+1),s=t[0].text==="export";if(s&&p(t,r-1)!=="default"&&(o==="{"||o==="*"||i.text==="{")&&!/^(const|let|var)$/.
test(o))return q;switch(o){case"import":return i.text==="("||i.text==="."?E:q;case"function":{let a=C(t,i.text==="*"?r+2:r+1);return R("function",a.isWord?a:t[r],
ke(t,r))}case"class":return R("type",i.isWord&&i.text!=="extends"?i:t[r],ke(t,r));case"const":case"let":case"var":return i.text!=="enum"?i.text?pd(e,r+1):E:R("r\
ecord",C(t,r+2),ke(t,r));case"global":if(i.text==="{")return R("namespace",t[r],i)}if(i.isWord||i.text==='"'){if(o==="type")return yd(t,r);if(o==="interface")return R(
"type",i,ke(t,r));if(o==="enum")return R("record",i,ke(t,r));if(o==="namespace"||o==="module")return R("namespace",i,ke(t,r))}if(s)return Xt(e,"default",e.line,
r,!0);if(fs.has(o)||o==="")return E;if(o==="require")return q;if(o==="return"&&e.scope.kind==="top"){let a=Qt(n,t,r+1);if(a)return R("function",C(t,r+2),a)}return hd(
e,r)??gd(e,r)}function xd(e){let{tokens:t,scope:n,layout:r}=e,o=Br(t,0);if(o>=t.length)return je;for(;dd.has(p(t,o))&&!"(<:=?;,!".includes(p(t,o+1));)o++;for(;p(
t,o)==="*"||p(t,o)==="#";)o++;let i=C(t,o),s=i.isWord?i.text:r.text.slice(i.at+1,i.end-1),a=p(t,o+1)==="?"||p(t,o+1)==="!"?o+2:o+1,c=p(t,a),l=i.line||e.line;if(n.
kind==="data"){if(c===":")return ds(e,Xt(e,s,l,a+1,!1));let d=(c==="("||c==="<")&&s!=="function"?ke(t,o):void 0;return d&&(i.isWord||i.text==='"'||i.text==="[")&&
L(t,"=>")<0?ds(e,{role:"function",name:s,line:l,opener:d}):E}if(i.text==="{")return E;if(c==="("||c==="<")return{role:"function",name:s,line:l,opener:ke(t,o)};let u=L(
t,"=",a);return u<0?{role:"member",name:s,line:l}:Xt(e,s,l,u+1,!0)}function ds({scope:e,layout:t,tokens:n},r){return r.role==="function"&&e.depth>=1e3&&g(fd,t.text,
n[0].at)?{role:"accessor"}:r}function ms(e){let{kind:t}=e.scope;return t==="list"?R("member",e.tokens[0]):t==="type"||t==="data"?xd(e):bd(e)}function Ed({text:e,
cursor:t},n){let r=t.before(n.open);return"(,=:[?|&.".includes(e[r-1])||/\b(return|default|yield)$/.test(e.slice(Math.max(0,r-8),r))}function ps({layout:e,tokens:t,
scope:n},r,o){if(e.text.charCodeAt(r.open)!==123)return"data";let i=t[0].text;return n.kind==="data"&&i==="{"?"data":t.some(c=>c.group===r)&&o==="statement"&&n.
kind!=="data"&&fs.has(i)?"block":Ed(e,r)?"data":("(!;".includes(i)||i==="define"||g(md,e.text,r.close))&&n.kind!=="local"&&n.depth<1e3&&(n.kind!=="data"||i!=="(")?
"module":"closure"}var ud,dd,fs,fd,md,hs=m(()=>{"use strict";j();Ie();k();V();us();Dr();ud=G("export default declare abstract async"),dd=G("public private prote\
cted static readonly override abstract declare async get set accessor"),fs=G("if else for while do switch try catch finally with case default {"),fd=/(?:get|set|value)(?: *: *(?:function)?)? *\(\w*\)/y,
md=/\}\s*\)?\s*(?:\(|\.(?:call|apply)\()/y});function wd(e,t){let{text:n}=e,r=0;for(let o=t+1;o<n.length;o++){let i=n.charCodeAt(o);if(i<=32||W(i))continue;let s=n[o];if(s===">"&&n[o-1]!=="="&&r--===0)return o+
1;if(s==="<")r++;else if(s==="{")o=e.groupEnd(o)-1;else if(s==='"'||s==="'")o=Math.max(o,n.indexOf(s,o+1));else if(s==="/"&&(n[o+1]==="/"||n[o+1]==="*"))o=Math.
max(o,e.literalEnd(o)-1);else if(r===0&&!"-.:=/>".includes(s))return-o}return-n.length}function gs(e,t){let{text:n,damaged:r}=e,o=0,i=t;for(;i>=0&&i<n.length&&n[i]!==
"}"&&n[i]!==">";)if(n[i]==="{")i=e.groupEnd(i);else if(n[i]==="<"){let s=n[i+1]==="/";if(i=wd(e,i),i>0&&n[i-2]!=="/"&&o++,i>0&&s&&(o-=n[i-2]==="/"?1:2),i>0&&o===
0)return i}else i++;return e.damaged=r,e.giveUp(t,Math.abs(i)),y}var ys=m(()=>{"use strict";se();k()});function bs(e,t){let{text:n}=e,r=e.before(t);if(r===0)return!0;if(W(n.charCodeAt(r-1))){let i=et(n,r);return Sd.test(i)&&n[r-i.length-1]!=="."}let o=n[r-1];return o===
")"?n[t]==="/"&&n[t+1]!==" "&&Ad.test(n.slice(Math.max(0,r-120),r)):o==="+"||o==="-"?n[r-2]!==o:o==="!"?!/[\w)\]]/.test(n[r-2]??"")||n.endsWith("return!",r):!"]\
\"'`<".includes(o)}var Sd,Ad,kd,Cd,Od,Td,xs,Es,ws,Ss,As,ks=m(()=>{"use strict";$e();Z();hs();se();U();k();ys();Sd=/^(return|typeof|case|default|in|of|do|else|void|delete|throw|yield|await|instanceof)$/,
Ad=/\b(?:if|while|for) *\((?:[^()\n]|\([^()\n]*\))*\)$/;kd=B("#!",(e,t)=>t===0?e.lineEnd(t):y),Cd=x("/",(e,t)=>bs(e,t)?Tn(e,t):y),Od=/<[A-Za-z_$>]/y,Td=x("<",(e,t)=>g(
Od,e.text,t)&&bs(e,t)?gs(e,t):y),xs=(...e)=>({syntax:{literals:[...pe,kd,w('"'),w("'"),w("`",{multiline:!0,hole:"${"}),Cd,...e]},continues:Qe,read:ms,contents:ps,
docs:"lines"}),Es=v(()=>xs(Td)),ws={name:"javascript",suffixes:"js mjs cjs jsx",interpreters:"node nodejs bun",outline:Es},Ss={name:"tsx",suffixes:"tsx",outline:Es},
As={name:"typescript",suffixes:"ts mts cts",interpreters:"deno tsx ts-node",outline:v(()=>xs())}});function $n(e,t,n){let r=[],o=[];function i(c){let l=new Set(t(c[0]).map(({name:d})=>d));return c.filter(d=>{let f=t(d).map(({name:b})=>b),h=f.filter(b=>l.has(b)).
length;return h*2<l.size+f.length-h}).length*2>c.length?c:[]}function s(c,l,u){let d=c.filter(({name:N})=>N===void 0),f=c.filter(({name:N})=>N!==void 0);for(let{
name:N="",line:$,end:O}of f)u?r.push(ne(N,l&&1e3+l,$,O)):o.push(ne(N,l,$,O));if(d.length===0)return f;let h=d.filter(({line:N,end:$})=>$>N),b=h.length<=Cs?h:i(h);
for(let{line:N,end:$}of new Set([d[0],...b]))(l===0?r:o).push(ne("",l,N,$));return[...f,...h.length<=Cs?h.filter((N,$)=>$===0||Fr(N)):[h[0]]]}let a=s(e,0,!0);for(let c=1;c<
vd&&a.length>0;c++){let l=o.length>Rd;a=a.flatMap(u=>u.end>u.line&&(Fr(u)||!l)?s(t(u),c,Fr(u)):[])}return{definitions:r,members:o,imports:[],isCode:n}}var Rd,vd,
Cs,Fr,Wr=m(()=>{"use strict";Ie();Rd=2e3,vd=24,Cs=12,Fr=({line:e,end:t})=>t-e>120});function Ts({text:e,from:t},n){let r=A(Nd,e,t[n]);return r?r[1]??r[2]??r[3]:void 0}function Os(e,t){let n=t;for(;n?.inner;)n=n.inner;if(!n)return[];let{endLine:r}=n,
o=e.text.charCodeAt(n.open)===123,i=[];for(let s=e.nextCode(n.line+1,r);s<=r&&!(s===r&&Ot(e.firstChar(s)));){let a=e.reach(s,r),c=o?Ts(e,s):void 0,l=s;for(;!o&&
l<a&&!e.hasWords(l);)l++;(!o||c!==void 0)&&i.push({name:c,line:l,end:a,group:s<a?e.groups[s]:void 0}),s=e.nextCode(a+1,r)}return i}var Ld,Nd,Rs,vs=m(()=>{"use s\
trict";Wr();Ne();An();U();k();Ld={literals:[...pe,w('"'),w("'")]},Nd=/[,{\s]{0,9}(?:"((?:[^"\\\n]|\\.){0,500})"|'([^'\n]{0,500})'|([\w$]{1,500}))\s*:/y;Rs={name:"\
json",suffixes:"json jsonc json5 geojson webmanifest har",fileNames:"composer.lock pipfile.lock flake.lock deno.lock bun.lock package.resolved .eslintrc .babelr\
c",outline(e){let t=Nt(e,Ld),n=t.nextCode(1,e.count),r=Os(t,t.groups[n]),o=r.length>0?Ts(t,n):void 0;return o!==void 0&&r.unshift({name:o,line:n,end:n,group:void 0}),
$n(r,({group:i})=>Os(t,i),i=>t.kinds[i]===z)}}});function _d(e,t,n){let{tokens:r,layout:o}=e,i=p(r,t);return i==="object"&&p(r,t-1)==="companion"&&!r[t+1]?.isWord?{...R("type",r[t],r[L(r,"{",t)]),name:"Compani\
on"}:n.name==='"'?{...n,name:o.text.slice(r[t+1].at+1,r[t+1].end-1)}:i==="init"?{role:"member"}:L(r,"by")<0?Ln(e,n):n}var Ls,Ns=m(()=>{"use strict";$e();V();Ke();
Z();U();j();Ls={name:"kotlin",suffixes:"kt kts",interpreters:"kotlin",outline:v(()=>({syntax:{literals:[...Pe,x('"""',(e,t)=>On(e,t,e.text[t-1]==="$"?void 0:"${")),
w('"',{hole:"${"}),w("`",{raw:!0}),ae]},continues:Qe,read:X({function:"fun constructor typealias",type:"class interface object",member:"val var",import:"import \
package",modifiers:"public private protected internal open final abstract sealed override data enum annotation inner value inline companion const lateinit suspe\
nd operator infix tailrec external expect actual fun",nameless:"constructor",expressionBodies:!0,refine:_d}),docs:"lines"}))}});function Gr(e,t,n){let r=t;for(;r<e.count&&!n(e.line(r));)r++;return r}function Gd(e,t){let n=e.starts[t],r=t===1&&A(Pd,e.text,0)?.[1];if(r&&e.text.includes(`
${r}`))return Gr(e,2,u=>u.startsWith(r));let o=A(Dd,e.text,n);if(o)return Gr(e,t,u=>u.toLowerCase().includes(o[1]?`</${o[1].toLowerCase()}>`:"-->"));let[,i,s]=A(
Id,e.text,n)??[];if(!s)return;let a=u=>{let d=u.length-u.trimStart().length;return d<i.length+4&&u.startsWith(s,d)&&/^(`+|~+)$/.test(u.trim())},c=u=>i.length>3&&
/^\S/.test(u),l=Gr(e,t+1,u=>a(u)||c(u));return l<=e.count&&!a(e.line(l))&&c(e.line(l))?l-1:l}function Ud(e){let{text:t,starts:n,count:r}=e,o=[],i=new Set,s=0;for(let a=1;a<=
r;a++){let c=n[a],l=Gd(e,a),u=A(Md,t,c),d=A($d,t,c);u?o.push(ne(e.line(a).slice(u[0].length).trim(),u[1].length,a)):d&&s>0&&o.push(ne(e.line(s).trim(),d[1]?1:2,
s)),l||u||d||g(Bd,t,c)?s=0:g(Fd,t,c)?s=-1:s===0&&!g(Wd,t,c)&&(s=a),s===a&&i.add(a),a=l??a}return{definitions:jd(o,r),members:[],imports:[],isCode:a=>i.has(a)}}function jd(e,t){
let n=new Array(7).fill(t);return e.toReversed().map(o=>{let i={...o,end:n[o.depth]};return n.fill(o.line-1,o.depth),i}).reverse()}var Md,$d,Id,Dd,Pd,Bd,Fd,Wd,_s,
Ms=m(()=>{"use strict";Ie();k();Md=/ {0,3}(#{1,6})(?=\s|$)/y,$d=/ {0,3}(?:(=+)|-+)[ \t]*(?:\r?\n|$)/y,Id=/([ \t]*(?:[-*+] +|\d+[.)] +)?)(`{3,}(?![^\n]*`)|~{3,})/y,
Dd=/ {0,3}<(?:!--|(pre|script|style|textarea)\b)/iy,Pd=/(---|\+\+\+)[ \t]*\r?\n(?![ \t]*\r?\n)/y,Bd=/[ \t]*(?:\r?\n|$)/y,Fd=/ {0,3}(?:[-*+][ \t]|\d+[.)][ \t]|[>|]|<\/?(?:div|p|table|details|h\d)\b|\*\*\*+\s*$|___)/my,
Wd=/ {4}|\t/y;_s={name:"markdown",suffixes:"md markdown mdx mdown",outline:Ud}});function Ds({text:e},t){let n=e.indexOf("<?",t);return n<0?e.length:n+(e.slice(n,n+5).toLowerCase()==="<?php"?5:2)}function Ps({text:e},t){return g(Is,e,t)?Is.lastIndex:
y}function Kd({tokens:e,scope:t},n,r){if(r.role==="function"&&r.name==="(")return E;if(p(e,n)==="case"&&t.kind!=="list")return E;if(r.role!=="statement")return r;
if(p(e,n)==="define")return{role:"member"};let o=e.find(i=>i.text.startsWith("$"));return o&&t.kind==="type"?R("member",o):r}var $s,Is,Hd,zd,Bs,Fs=m(()=>{"use s\
trict";$e();V();Ke();Z();se();U();j();k();$s=/<<<[ \t]*["']?(\w+)["']?(?=\r?\n)/y,Is=/[^\n]*?(?=\?>|\n|$)/y,Hd=/(?:function|class|final|abstract) /y;zd=(e,t,n,r,o)=>Me(
e,t,n,r,o)&&(!g(Hd,e.text,e.from[r])||e.lastChar(n)!==58&&r===n+1),Bs={name:"php",suffixes:"php phtml",interpreters:"php",outline:v(()=>({syntax:{literals:[B("/\
/",Ps),B("#",(e,t)=>e.text[t+1]==="["?y:Ps(e,t)),Zt("/*","*/"),B("?>",Ds),x("<<<",(e,t)=>{let n=A($s,e.text,t)?.[1];return n?gt(e,$s.lastIndex,n,!1):y}),B("<",(e,t)=>e.
before(t)===0?Ds(e,t):y),w("'",{multiline:!0}),w('"',{multiline:!0}),w("`",{multiline:!0})]},continues:zd,read:X({function:"function",type:"class interface trai\
t",record:"enum",namespace:"namespace",member:"const case",import:"use require require_once include include_once",modifiers:"public private protected static abs\
tract final readonly var",refine:Kd}),docs:"lines"}))}});var Ws,qd,Gs,Us=m(()=>{"use strict";Ie();k();Ws={name:"text",suffixes:"txt text csv tsv psv dat jsonl ndjson diff patch rst svg map sum",fileNames:"license lice\
nce copying notice authors contributors readme changelog changes news",outline:()=>({definitions:[],members:[],imports:[],isCode:()=>!1})},qd=/([A-Z][A-Z ]+)\r?$| {4}([\w.-]+) \(/my,
Gs={name:"gemfile-lock",fileNames:"gemfile.lock",outline({text:e,starts:t,count:n}){let r=[];for(let o=1;o<=n;o++){let i=A(qd,e,t[o]);i&&r.push(ne(i[1]??i[2],i[1]?
0:1,o))}return{definitions:r,members:[],imports:[],isCode:()=>!1}}}});function Vd(e){let t={multiline:e.length>1},n={...t,hole:"{"};return x(e,(r,o)=>{let i=o+e.length,s=H(r,i,e,t);if(!/^r?[ft]r?$/i.test(et(r.text,o)))return s;let a=r.
text.slice(i,s).replace(/\{\{|\}\}/g,"");return a.split("{").length>a.split("}").length?H(r,i,e,n):s})}function Jd(e,t,n){let{tokens:r}=e;return r[0].text==="@"?
je:n.role==="function"&&p(r,t)==="type"&&!r[t+1].isWord?E:n.role!=="statement"?{...n,opener:void 0}:p(r,1)==="__name__"?{role:"member"}:Yd.has(r[0].text)?E:Zi(e,
0)}var Yd,js,Hs=m(()=>{"use strict";V();Ke();Z();U();j();k();Yd=G("else try finally except lambda");js={name:"python",suffixes:"py pyi pyw bzl star",fileNames:"\
sconstruct sconscript build.bazel",interpreters:"python pypy uv",outline:v(()=>({syntax:{literals:[me("#"),...['"""',"'''",'"',"'"].map(Vd),tt]},opensBlock:(e,t,n)=>e.
lastChar(n)===58,read:X({function:"def type",type:"class",import:"import from",modifiers:"async",refine:Jd}),docs:"docstring"}))}});function In(e,t){let{text:n}=e;if(Ae(n,t))return!0;let r=e.before(t);if(!W(n.charCodeAt(r-1)))return!`)]}"'.$`.includes(n[r-1])&&!(n[r-1]===":"&&r===t);let o=et(
n,r);return Qd.test(o)||o!=="def"&&r<t&&!" =".includes(n[t+1])}var Ur,Zd,Ks,Qd,Xd,zs,qs=m(()=>{"use strict";se();U();k();Ur={multiline:!0,hole:"#{"},Zd=/%([qQwWiIrsx]?)([^\w\s])/y,
Ks=/\?(?:\\.|[^\w\s])(?!\w)/y,Qd=/^(if|elsif|unless|when|while|until|and|or|not|return|then|in)$/;Xd=x("%",(e,t)=>{let n=A(Zd,e.text,t);if(!n||!In(e,t))return y;
let[{length:r},,o]=n,i=")]}>"["([{<".indexOf(o)]??o,s=1;for(let a=t+r;a<e.text.length;a++){let c=e.text[a];if(c==="\\")a++;else{if(c===i&&--s===0)return a+1;c===
o&&s++}}return e.giveUp(t,e.text.length)}),zs=[me("#"),B("=begin",(e,t)=>Ae(e.text,t)?gt(e,t,"=end",!1):y),B("__END__",({text:e},t)=>Ae(e,t)?e.length:y),x("$",({
text:e},t)=>"\"'`/\\".includes(e[t+1]??" ")?t+2:y),w('"',Ur),w("'",{multiline:!0}),x("`",(e,t)=>In(e,t)?H(e,t+1,"`",Ur):y),x("/",(e,t)=>In(e,t)?H(e,t+1,"/",Ur):
y),x("?",(e,t)=>g(Ks,e.text,t)&&In(e,t)?Ks.lastIndex:y),Xd,_t(/<<(?:[-~]?(?:"([^"\n]+)"|'([^'\n]+)'|`(\w+)`)|[-~](\w+)|(?<![\w)\]]<<)([A-Z_]\w*))/y),tt]});function nf({tokens:e,layout:t,scope:n},r,o){let i=e[0].text;if(o.role==="function")return{role:"function",name:A(ef,t.text,e[r].at)?.[1]??o.name,line:o.line};if(o.
role!=="statement")return p(e,r+1)===":"?E:{...o,opener:void 0};if(n.kind==="local"||n.kind==="data")return E;let s=L(e,"{"),a=L(e,"do")>0||s>0&&p(e,s-1)!=="=";
return a&&tf.test(i)?{role:i==="namespace"?"namespace":"function",name:p(e,2)}:p(e,1)==="="?{role:a?"holder":"member",name:i}:n.kind==="type"&&e[0].isWord&&!/^(end|if|unless|els\w+|begin|rescue|ensure|case|when)$/.
test(i)?{role:a?"holder":"member",name:i}:E}var ef,tf,rf,Ys,Vs=m(()=>{"use strict";V();Ke();Z();j();k();qs();ef=/def\s+((?:\w+\.)?[^\s(;]+)/y,tf=/^(task|namespace|define_method|define_singleton_method)$/;
rf=(e,t)=>!/^(private|protected|public)$/.test(e.code(t)),Ys={name:"ruby",suffixes:"rb rake gemspec ru podspec jbuilder rbi",fileNames:"gemfile rakefile podfile\
 fastfile vagrantfile guardfile brewfile capfile",interpreters:"ruby jruby",outline:v(()=>({syntax:{literals:zs},continues:(e,t,n,r,o)=>e.lastChar(n)===44&&o.kind!==
"data",opensBlock:rf,closing:/(?:end|(rescue|else|ensure|private|protected|public))\b/y,read:X({function:"def",type:"class module",import:"require require_relat\
ive gem",modifiers:"private protected public private_class_method module_function memoize ruby2_keywords helper_method",refine:nf}),docs:"lines"}))}});function af(e,t){let n=e[t];for(let r=P(e,t+1);r<e.length;r=P(e,r+1)){let o=e[r];if(o.text==="{"||o.text==="where")break;(o.isWord||o.text==="("||o.text==="[")&&
(n=o)}return n}function cf({tokens:e,scope:t},n,r){let o=p(e,n);if(o==="impl")return R("type",af(e,n),e[L(e,"{",n)]);if(o==="macro_rules")return R("function",C(
e,n+2),e[n+3]);if(o==="#")return q;if(r.role!=="statement"||t.kind==="list"||t.kind==="data")return r;let i=t.kind!=="local"&&L(e,"!",n)>0,s=e.findLast((a,c)=>a.
group&&c>=n);return o==="{"&&n>0?{role:"holder",opener:s}:i?{role:"holder",name:o,line:e[n]?.line,opener:s}:r}var of,sf,Js,Zs=m(()=>{"use strict";$e();V();Ke();
Z();U();j();of={multiline:!0},sf=x('"',(e,t)=>{let n=t;for(;e.text[n-1]==="#";)n--;return/^[bc]?r$/.test(et(e.text,n))?Y(e,t+1,`"${"#".repeat(t-n)}`):H(e,t+1,'"',
of)});Js={name:"rust",suffixes:"rs",outline:v(()=>({syntax:{literals:[...Pe,sf,ae]},continues:Me,read:X({function:"fn type macro",type:"trait",record:"struct en\
um union",namespace:"mod",member:"const static",import:"use crate",modifiers:"pub async unsafe safe extern const default auto",refine:cf}),docs:"marked"}))}});function ea(e,t,n){let r=e.text.slice(Math.max(e.from[n],e.to[n]-5),e.to[n]);return/(?:[\w)\]"] ?:|[^=!<>]=|=>| with)$/.test(r)||g(uf,e.text,e.from[t])}function df(e,t,n,r){
return e.firstChar(r)!==123&&ea(e,t,n)?!1:Qe(e,t,n,r)&&!g(lf,e.text,e.from[r])}function ff({tokens:e,scope:t},n,r){let o=p(e,n);if(o==="case"&&t.kind!=="list")return E;
if(o==="given"){let i=e[L(e,"{",n)];return{role:L(e,"=")<0?"type":"function",name:p(e,n+1),opener:i}}return o==="package"?"{:".includes(e[e.length-1].text)?r:{role:"\
import"}:o==="extension"&&!"([".includes(p(e,n+1)||" ")?E:r}var Xs,lf,uf,Qs,ta,na=m(()=>{"use strict";$e();V();Ke();Z();U();j();k();Xs="private protected overri\
de final sealed abstract implicit lazy case inline transparent opaque open infix package",lf=new RegExp(`(?:${Xs.replaceAll(" ","|")}|def|val|var|type|class|tra\
it|object)[ [](?!val )`,"y"),uf=/extension *[([]/y,Qs=(e,t)=>W(e.charCodeAt(t-1))?"${":void 0;ta={name:"scala",suffixes:"scala sc sbt",interpreters:"scala scala\
-cli",outline:v(()=>({syntax:{literals:[...Pe,x('"""',(e,t)=>On(e,t,Qs(e.text,t))),x('"',(e,t)=>H(e,t+1,'"',{hole:Qs(e.text,t)})),w("`",{raw:!0}),ae]},continues:df,
opensBlock:ea,closing:/end\b/y,read:X({function:"def type",type:"class trait object extension",record:"enum",namespace:"package",member:"val var case",import:"i\
mport export",modifiers:Xs,nameless:"extension",expressionBodies:!0,refine:ff}),docs:"lines"}))}});function ra(e,t,n,r){let{text:o}=e,i=0;for(let s=t+1;s<o.length;s++){let a=o[s];if(a===n&&(n==="("||i===0))i++;else{if(a===r&&--i===0)return s+1;a===`
`&&e.heredocs.length>0?s=e.heredocsEnd(s):(n==="("?"\\\"'`$#<":'\\"$').includes(a)?s=Math.max(s,e.literalEnd(s)-1):a==="'"&&o[s+2]==="'"&&(s+=2)}}return e.unclosed()}
function yf({layout:e,line:t,tokens:n}){let{text:r,from:o}=e,i=A(oa,r,o[t])??A(pf,r,o[t]);if(i){let a=n[L(n,"{")];return{role:"function",name:i[1]??i[2],opener:a??
n[n.length-1]}}let s=e.indents[t]===0&&A(mf,r,o[t]);return s?{role:"member",name:s[1]??s[2]}:g(hf,r,o[t])?q:E}var oa,mf,pf,hf,Dn,gf,bf,jr,ia=m(()=>{"use strict";
V();Z();se();U();j();k();oa=/function[ \t]+([^\s(){}]+)|([^\s()={}$"'<>|&;]+)[ \t]*\([ \t]*\)/y,mf=/(?:(?:export|readonly|declare|typeset)(?: +-\w+)* +)?(\w+)=|alias +([\w.-]+)=/y,
pf=/(?:@test|test_expect_\w+|Describe|It) +(?:\w+ +)?["']([^"'\n]*)/y,hf=/(?:source|\.) /y,Dn=/\(\((?:[^()\n]|\([^()\n]{0,200}\)){0,400}\)\)/y;gf=x('"',(e,t)=>{
let{text:n}=e;for(let r=t+1;r<n.length;r++){let o=n[r];if(o==='"')return r+1;o==="\\"?r++:(o==="`"||o==="$"&&n[r+1]!=="'")&&(r=Math.max(r,e.literalEnd(r)-1))}return e.
unclosed()});bf=(e,t)=>g(oa,e.text,e.from[t]),jr={name:"shell",suffixes:"sh bash zsh ksh bats",fileNames:".bashrc .bash_profile .bash_aliases .profile .zshrc .z\
profile .zshenv pkgbuild",interpreters:"sh bash zsh ksh dash ash bats",outline:v(()=>({syntax:{literals:[B("#",(e,t)=>t===0||/[\s;&]/.test(e.text[t-1])?e.lineEnd(
t):y),x("$((",({text:e},t)=>g(Dn,e,t+1)?Dn.lastIndex:y),x("((",({text:e},t)=>g(Dn,e,t)?Dn.lastIndex:y),x("$(",(e,t)=>ra(e,t,"(",")")),x("${",(e,t)=>ra(e,t,"{","\
}")),x("$'",(e,t)=>H(e,t+2,"'",{multiline:!0})),gf,w("'",{multiline:!0,raw:!0}),w("`",{multiline:!0}),x("<<<",(e,t)=>t+3),_t(/<<-?[ \t]*(?:"([^"\n]+)"|'([^'\n]+)'|\\?([^\s;&|<>()"'$]+))/y),
tt],brackets:"{}"},continues:(e,t,n,r)=>t===n&&"{(".includes(e.text[e.from[r]])&&bf(e,t)&&!e.code(t).endsWith("}"),opensBlock:()=>!0,closing:/\)/y,read:yf,docs:"\
any"}))}});function Lf(e,t,n,r,{kind:o}){let{text:i,from:s,indents:a}=e,c=a[r]>a[t];if(o==="list")return e.lastChar(n)!==44&&c;let l=()=>g(kf,i,s[t]);return e.lastChar(n)!==
59?!g(Af,i,s[r])||c&&l():(c?a[n]>a[t]:g(Of,i,s[r]))&&l()}function Nf({tokens:e,layout:t,scope:n}){let r=d=>p(e,d).toLowerCase();if(n.kind!=="top")return E;if(r(
0)==="alter")return r(1)==="table"?{role:"member"}:E;if(r(0)!=="create")return E;let o=1;for(;xf.has(r(o));)o++;r(o+1)==="="&&(o=Math.max(o,e.findIndex(({text:d})=>/^(view|function|procedure|trigger|event)$/i.
test(d))));let i=o+1;for(;Ef.has(r(i));)i++;let{at:s,line:a}=C(e,i),c=a?A(Cf,t.text,s)?.[0].replace(/["`[\]]/g,""):"",l=e.find(({group:d})=>d);if(l&&/^(table|type)$/.
test(r(o)))return{role:"record",name:c,line:a,opener:l};let u=e.find(({text:d},f)=>f>i&&wf.has(d.toLowerCase()));return{role:"function",name:c,line:a||void 0,opener:u}}
var xf,Ef,wf,Sf,Af,kf,Cf,Of,Tf,Rf,vf,sa,aa=m(()=>{"use strict";V();Z();se();U();j();k();xf=G("or replace alter unique temp temporary unlogged materialized recur\
sive constraint default foreign event trusted procedural global local virtual clustered nonclustered"),Ef=G("if not exists concurrently class family body"),wf=G(
"as is begin return select"),Sf=/\$(?:[A-Za-z_]\w*)?\$/y,Af=/(?:create\s|alter\s+table|drop\s|go\s*$|delimiter\s|\/\s*$)/imy,kf=/create\b[^\n(;]{0,100}\b(?:function|proc(?:edure)?|trigger|package)\b/iy,
Cf=/[^\s(;]{1,200}/y,Of=/(?:begin|declare|end\b(?!\s*(?:if|loop|while|case)))/iy,Tf=x("'",(e,t)=>{let{text:n}=e,r=/^\We$/i.test(n.slice(Math.max(0,t-2),t));for(let o=t+
1;o<n.length;o++)if(n[o]==="\\"&&(r||n[o+1]==="\\"||/^'(?:\w|'[,)])/.test(n.substr(o+1,3))))o++;else if(n[o]==="'"&&n[++o]!=="'")return o;return e.unclosed()}),
Rf=x("$",(e,t)=>{let n=A(Sf,e.text,t)?.[0],r=W(e.text.charCodeAt(t-1))||/(delimiter|end|;)\s*$/i.test(e.text.slice(Math.max(0,t-12),t));return n&&!r?Y(e,t+n.length,
n):y}),vf=B(";",(e,t)=>e.text.endsWith("FROM stdin",t)?Y(e,t,`
\\.`):y);sa={name:"sql",suffixes:"sql psql pgsql ddl",outline:v(()=>({syntax:{literals:[me("--"),Pe[1],...["\\","# "].map(e=>B(e,(t,n)=>Ae(t.text,n)?t.lineEnd(n):
y)),Tf,w('"',{raw:!0}),w("`",{raw:!0}),Rf,vf],brackets:"()"},continues:Lf,read:Nf,docs:"any"}))}});function $f(e,t,n){return p(e.tokens,t)==="case"&&e.scope.kind==="local"?E:Ln(e,n)}var ca,_f,Mf,la,ua=m(()=>{"use strict";$e();V();Ke();Z();se();Rn();U();j();k();
ca=/(#{1,20})("""(?=\s)|"|\/)/y,_f=x("#",(e,t)=>{let n=A(ca,e.text,t);return n?Y(e,ca.lastIndex,n[2]+n[1]):y}),Mf=x("/",(e,t)=>"=(,:".includes(e.text[e.before(t)-
1])&&!" ),".includes(e.text[t+1])?Tn(e,t):y);la={name:"swift",suffixes:"swift",interpreters:"swift",outline:v(()=>({syntax:{literals:[...Pe,w('"""',{multiline:!0,
hole:"\\("}),w('"',{hole:"\\("}),_f,Mf,Mt]},continues:Qe,read:X({function:"func init deinit subscript typealias associatedtype macro",type:"class struct enum pr\
otocol extension actor",member:"let var case",import:"import",modifiers:"public private fileprivate internal open package final static class override required c\
onvenience mutating nonmutating lazy weak unowned dynamic optional indirect nonisolated isolated distributed prefix postfix infix consuming borrowing __consumin\
g",nameless:"init deinit subscript",refine:$f}),docs:"lines"}))}});function Pf(e){let{count:t}=e.source,n=[{line:0,end:0,keys:[]}];for(let r=e.nextCode(1,t);r<=t;){let o=e.reach(r,t),i=e.firstChar(r)!==91&&A(da,e.text,e.from[r]);
i===!1&&n.push({line:r,end:o,keys:[]});let s=n[n.length-1];i&&s.keys.push(ne(i[1],1,r,o)),s.end=o,r=e.nextCode(o+1,t)}return n}function Bf(e){let t=[],n=[],r=new Set;
for(let{line:o,end:i,keys:s}of Pf(e)){let a=o>0?e.code(o):"",c=a.replace(/^\[+\s*|\s*\]+$/g,""),l=a.startsWith("[["),u=r.has(c),d=c.includes(".")&&r.has(c.split(
".")[0]),f=l?s.find(h=>h.name==="name"):void 0;(l||d)&&r.add(c),f&&t.push(ne(A(da,e.text,e.from[f.line])?.[2]??c,0,f.line,i)),o>0&&!(u&&f?.line===o+1)&&t.push(ne(
c,+d,o,i));for(let h of s)!l&&!d&&i-o>120?t.push({...h,depth:1e3}):(!u||l&&h.name==="version")&&n.push(h)}return{definitions:t,members:n,imports:[],isCode:o=>e.
kinds[o]===z}}var Df,da,fa,ma=m(()=>{"use strict";Ne();An();U();Ie();k();Df={literals:[me("#"),w('"""',{multiline:!0}),w("'''",{multiline:!0,raw:!0}),w('"'),w("\
'",{raw:!0})]},da=/([^=\n]{1,200}?)[ \t]*=[ \t]*(?:["']([^"'\n]{0,200}))?/y;fa={name:"toml",suffixes:"toml",fileNames:"cargo.lock uv.lock poetry.lock pdm.lock g\
opkg.lock pipfile",outline:e=>Bf(Nt(e,Df))}});function pa(e){let{text:t,starts:n,count:r}=e,o=new Int32Array(r+2).fill(-1);for(let i=1;i<=r;i++){let s=0;for(let a=n[i];a<n[i+1]-1&&o[i]<0;a++)t.charCodeAt(a)>
32&&(o[i]=s),s++}return o}var ha=m(()=>{"use strict";k()});var Pn,ga,Hr,Ff,Kr,ya,ba=m(()=>{"use strict";Wr();ha();k();Pn=/("[^\n]{0,999}?"|'[^\n]{0,999}?'|[^\s#"'[{][^\n]{0,999}?)[ \t]*:(?=\s|$)/y,ga=/(?:[ \t]+[&!]\S*){0,2}[ \t]*(?:#|\r?\n|$)/y,
Hr=/-(?: +|(?=\s|$))/y,Ff=/(?:---|\.\.\.)(?:\s|$)|%/y,Kr=class{source;indents;constructor(t){this.source=t,this.indents=pa(t);for(let n=1;n<=t.count;n++)t.text[t.
starts[n]+this.indents[n]]==="#"&&(this.indents[n]=-1)}isKey(t){return this.indents[t]>=0&&g(Pn,this.source.text,this.source.starts[t]+this.indents[t])}nodes(t,n,r){
let o=[];for(let i=t;i<=n;i++){let s=(i===t?r:void 0)??this.indents[i];if(s<0||s===0&&g(Ff,this.source.text,this.source.starts[i]))continue;let a=this.nodeAt(i,
s,n);a&&o.push(a),i=a?.end??i}return o}nodeAt(t,n,r){let{text:o,starts:i}=this.source,s=i[t]+n;if(g(Hr,o,s)){let u=Hr.lastIndex,d=this.blockEnd(t,n,r,!1);if(g(ga,
o,s+1))return{name:void 0,line:Math.min(t+1,d),end:d,inside:{line:t+1}};let f=g(Pn,o,u)?{line:t,column:u-i[t]}:void 0;return{name:void 0,line:t,end:d,inside:f}}
let a=A(Pn,o,s);if(!a)return;let c=g(ga,o,Pn.lastIndex),l=this.blockEnd(t,n,r,c);return{name:a[1].replace(/^["']|["']$/g,""),line:t,end:l,inside:c?{line:t+1}:void 0}}blockEnd(t,n,r,o){
let{text:i,starts:s}=this.source,a=t;for(let c=t+1;c<=r;c++){let l=this.indents[c];if(!(l<0)){if(l<n||l===n&&!(o&&g(Hr,i,s[c]+l)))break;a=c}}return a}},ya={name:"\
yaml",suffixes:"yaml yml",fileNames:"yarn.lock pubspec.lock podfile.lock .clang-format citation.cff",outline(e){let t=new Kr(e),n=({inside:r,end:o})=>r?t.nodes(
r.line,o,r.column):[];return $n(t.nodes(1,e.count),n,r=>t.isKey(r))}}});function zr(e,t){return t&&!t.includes(" ")?Wf.find(n=>` ${n[e]??""} `.includes(` ${t} `)):void 0}function $t(e,t){return zr("fileNames",Kt(e).toLowerCase())??zr(
"suffixes",Ve(e))??zr("interpreters",Gf.exec(t.slice(0,200))?.[1])??(Ve(e)===""&&Uf.test(t)?jr:rs)}var Wf,Gf,Uf,Bn=m(()=>{"use strict";Je();Wi();Ui();qi();Xi();
os();ss();ks();vs();Ns();Ms();Fs();Us();Hs();Vs();Zs();na();ia();aa();ua();ma();ba();Wf=[As,Ss,ws,js,Qi,Js,is,Ls,la,ta,Gi,Pi,Bi,Fi,Ys,Bs,Ki,zi,jr,sa,_s,ya,fa,Rs,
Gs,Ws],Gf=/^#!\s*\S*\/(?:env\s+(?:-\S+\s+|\w+=\S*\s+)*)?([a-z-]+)/,Uf=/^(?:function )?[\w:.-]{1,80} ?\(\)\s{0,9}\{/m});function jf(e){let t=new Map;for(let{depth:n,line:r}of e){let o=t.get(n);o===void 0?t.set(n,[r]):o[o.length-1]!==r&&o.push(r)}return[...t].sort(([n],[r])=>n-r).
map(([,n])=>n)}function xa(e,t,n){let r=e.limit;e.limit=n;let o=t.length<=n.maxLines&&e.show(t);return e.limit=r,o}function Hf(e,t){let n=e.limit.maxLines-e.lines,
r=1-Math.min(1,n/t.length),o=Math.max(Math.min(8,Math.ceil(n/3)),Math.ceil(n*.2*r),1),i=t[t.length-1]-t[0]+1,s=Array.from({length:o},()=>[]);for(let a of t)s[Math.
floor((a-t[0])*o/i)].push(a);o>1&&s[o-1].reverse();for(let a=0;s.length>0;a++)s=s.filter(c=>a<c.length&&e.show([c[a]]))}function Ea(e,t,n){let{maxLines:r,maxBytes:o}=e.
limit;if(xa(e,n,e.limit))return!0;let i={maxLines:r*(1-.1),maxBytes:o*(1-.1)},s={maxLines:r-2,maxBytes:o-140},a=jf(t).find((d,f)=>!xa(e,d,f?i:s))??[],{count:c}=e.
source;e.needsMarker=(d,f)=>e.definitionsIn(d,f)>0||(d===1||f===c)&&!e.isFiller(d,f);let l=(d,f)=>d===1||f===c?1/0:e.definitionsIn(d,f),u=e.gaps().filter(({from:d,
to:f})=>e.needsMarker(d,f));for(let d of u.sort((f,h)=>l(h.from,h.to)-l(f.from,f.to)))e.mark(d);return a.length>0&&Hf(e,a),!1}var wa=m(()=>{"use strict"});function tn(e,t){let n=0,r=e.length;for(;n<r;){let o=n+r>>1;e[o]<t?n=o+1:r=o}return n}var qr,en,Kf,Fn,Yr=m(()=>{"use strict";k();St();mn();qr=1,en=2,Kf=/^\s*(?:@?end|fi|done|esac|<\/\w+>|\/\/\/ <\/?\w+>)\W*$/;
Fn=class{bytes=0;lines=0;limit;needsMarker=()=>!1;source;width;flags;shown;definitions;constructor(t,n,r){this.source=t,this.definitions=n,this.limit=r,this.width=
Re(t.count),this.flags=new Uint8Array(t.count+2),this.shown=[0,t.count+1]}has(t){return this.flags[t]===qr}definitionsIn(t,n){return tn(this.definitions,n+1)-tn(
this.definitions,t)}bytesOf(t){return Yo(this.source,t,this.width)}isFiller(t,n){let{source:r}=this;for(let o=t;o<=n;o++){let i=r.starts[o],s=r.end(o);for(;i<s&&
!W(r.text.charCodeAt(i));)i++;if(i<s&&(s-i>20||!Kf.test(r.line(o))))return!1}return!0}gaps(){let{shown:t}=this,n=[];for(let r=1;r<t.length;r++)t[r]>t[r-1]+1&&n.
push({from:t[r-1]+1,to:t[r]-1});return n}show(t){let{bytes:n,lines:r}=this;this.split(t,!1);let o=this.lines<=Math.max(r,this.limit.maxLines)&&this.bytes<=Math.
max(n,this.limit.maxBytes);return o?this.split(t,!0):this.restore(n,r),o}mark({from:t,to:n}){if(this.flags[t]===en)return!0;let r=this.bytes+this.markerBytes(t,
n);return r>this.limit.maxBytes||this.lines>=this.limit.maxLines?!1:(this.flags[t]=en,this.restore(r,this.lines+1),!0)}render(){let{shown:t,source:n,width:r}=this,
o=[];for(let i=1;i<t.length;i++){let s=t[i-1]+1,a=t[i];this.flags[s]===en&&o.push(fn(s,a-1,this.definitionsIn(s,a-1),r)),a<=n.count&&o.push(qo(a,n.line(a),r))}return o.
join(`
`)}restore(t,n){this.bytes=t,this.lines=n}markerBytes(t,n){return Vo(t,n,this.definitionsIn(t,n),this.width)}split(t,n){let{shown:r,flags:o}=this;for(let i=0;i<
t.length;){if(o[t[i]]===qr){i++;continue}let s=tn(r,t[i]),a=r[s-1]+1,c=r[s]-1;for(n?o[a]=0:o[a]===en&&this.restore(this.bytes-this.markerBytes(a,c),this.lines-1);i<
t.length&&t[i]<=c;a=t[i++]+1)this.leaveGap(a,t[i]-1,n),n?(o[t[i]]=qr,r.splice(s++,0,t[i])):this.restore(this.bytes+this.bytesOf(t[i]),this.lines+1);this.leaveGap(
a,c,n)}}leaveGap(t,n,r){t>n||!this.needsMarker(t,n)||(r?this.flags[t]=en:this.restore(this.bytes+this.markerBytes(t,n),this.lines+1))}}});function nt(e,t){let n=0;return()=>n<e.length?t(e[n++]):void 0}function Ca(e,t,n){return new Vr(e,t,n).selection}var zf,Sa,qf,Yf,Aa,Vf,Jf,Zf,ka,Vr,Oa=m(()=>{"us\
e strict";k();wa();Ie();Yr();zf=10,Sa=.15,qf=2e3,Yf=300,Aa=12,Vf=4,Jf=/^\W*(?:<\/?\w+>\W*$|eslint-|biome-ignore|prettier-|@ts-|noinspection|NOLINT|type: ignore|pylint|rubocop|swiftlint|stylelint|shellcheck|\$FlowFixMe|[ru]["']+$)/,
Zf=(e,t)=>e.line-t.line,ka=(e,t)=>e.depth-t.depth||e.line-t.line,Vr=class{selection;source;outline;inSignature;constructor(t,n,r){this.source=t,this.outline=n,this.
inSignature=new Uint8Array(t.count+2);let o=n.definitions.toSorted(Zf),i=[];for(let{line:l}of o)l!==i[i.length-1]&&i.push(l);this.selection=new Fn(t,i,r),Ea(this.
selection,o,i);let s=o.filter(({line:l})=>this.selection.has(l));if(s.length===0&&n.members.length+n.imports.length===0||!this.markLongGaps(s))return;let a=t.printedLength(
r.maxBytes/Sa)*Sa,c=s.length>0&&this.hugeGap()?Yf:0;this.selection.limit={...r,maxBytes:Math.min(r.maxBytes,Math.max(qf,a)-c)},this.showDetail(s.sort(ka)),this.
selection.limit=r,s.length>0&&this.showSignposts()}markLongGaps(t){let{selection:n,inSignature:r}=this;for(let{line:i,signatureEnd:s}of t)s>i&&r.fill(1,i+1,s+1);
let o=n.needsMarker;return n.needsMarker=(i,s)=>s-i+1>=zf||r[i]===1||o(i,s),this.markGaps()}markGaps(t=this.selection.needsMarker){let{selection:n,inSignature:r}=this,
o=n.gaps().filter(({from:i,to:s})=>t(i,s));return o.sort((i,s)=>r[s.from]-r[i.from]||s.to-s.from-(i.to-i.from)),o.every(i=>n.mark(i))}showDetail(t){let{selection:n,
outline:r}=this;this.showSignatures(t);let o=r.members.toSorted(ka),i=[...t,...o];this.inEvenShares([nt(o,({start:c,line:l})=>[...this.linesOf(c,l-1,!0),l]),nt(
i,c=>this.proseOf(c).slice(0,1)),nt(r.imports,({line:c,end:l})=>l>c&&this.hasWords(l)?[c,l]:[c])]);let s=n.needsMarker,a=(c,l)=>s(c,l)||!n.isFiller(c,l);this.markGaps(
a)&&(n.needsMarker=a,this.inEvenShares([nt(i,c=>this.proseOf(c)),nt(r.imports,({line:c,end:l})=>n.has(c)?this.linesOf(c+1,l):[])]))}showSignatures(t){let n=[],r=[];
for(let i of t){let{start:s,line:a,signatureEnd:c}=i;a-s>Aa?n.push([s]):s<a&&n.push(this.linesOf(s,a-1,!0)),c-a>Aa?r.push(i):c>a&&n.push(this.linesOf(a+1,c))}this.
inEvenShares([nt(n.sort((i,s)=>i.length-s.length),i=>i)]);let o=new Map(r.toReversed().map(i=>[i.name,i]));for(let i of[!0,!1]){let a=r.filter(c=>o.get(c.name)===
c===i).map(c=>nt(this.outline.parametersOf?.(c)??[],l=>[l]));this.inEvenShares(a,1)}this.inEvenShares([nt(r,({line:i,signatureEnd:s})=>this.linesOf(i+1,s))])}hugeGap(){
return this.selection.gaps().find(({from:t,to:n})=>n-t>Math.max(120,this.source.count/2))}showSignposts(){let{selection:t,source:n,outline:r}=this,o=this.hugeGap();
for(let i=1;o&&i<4;i++){let s=o.from+Math.floor((o.to-o.from)*(i-.25)/4),a=s+Math.min(120,o.to-o.from>>3),c=this.linesOf(s,a).filter(d=>r.isCode(d)&&this.hasWords(
d)),l=d=>n.line(d).search(/\w/),u=c.sort((d,f)=>l(d)-l(f))[0];u&&t.show([u])}}inEvenShares(t,n=Vf){let{selection:r}=this,o=t.map(i=>({next:i,spent:0,misses:0}));
for(;o.length>0;){let i=o[0],s=i.next(),a=r.bytes;s?.length&&(i.misses=r.show(s)?0:i.misses+1),i.spent+=r.bytes-a,s===void 0||i.misses>=n?o.shift():o.length>1&&
i.spent>o[1].spent&&o.sort((c,l)=>c.spent-l.spent)}}linesOf(t,n,r=!1){let o=[];for(let i=t;i<=n;i++)(!r||this.outline.isCode(i))&&o.push(i);return o}hasWords(t){
return gn(this.source.text,this.source.starts[t],this.source.end(t))}proseOf(t){return(this.selection.has(t.line)&&this.outline.docOf?.(t)||[]).filter(r=>this.hasWords(
r)&&!Jf.test(this.source.line(r)))}}});var Ta={};Ue(Ta,{skeletonOf:()=>Jr});function Jr(e,t,n){let r=$t(e,t.text),o=Ca(t,r.outline(t),n),i=o.definitionsIn(1,t.count),s=t.count,a=0;for(let{from:c,to:l}of o.
gaps())s-=l-c+1,a+=o.definitionsIn(c,l);return{language:r.name,text:o.render(),shown:s,definitions:i,omitted:a}}var Zr=m(()=>{"use strict";Bn();Oa()});function em(e){return/^(?:md|mdx|markdown)$/.test(Ve(e))&&(Xf.test(Kt(e))||Ht(e.toLowerCase()).includes(".claude"))}function It(e,t){if(t.disabled)return{pass:"\
CB_DISABLE is set"};let n=t.pass.find(r=>si(e,r));return n?{pass:`it matches ${n} in CB_PASS`}:Qf.test(Ve(e))?{pass:"it is an image, a PDF or a notebook"}:em(e)?
{pass:"it instructs the agent"}:void 0}function Qr(e,t){let n=wr(e);return n?{pass:`it ${n}`}:e.size<=t.minLines?Ra(t):It(e.realPath,t)}async function Xr(e,t,n){
if(t.count<=n.minLines)return Ra(n);let{skeletonOf:r}=await Promise.resolve().then(()=>(Zr(),Ta)),o=r(e,t,n);if(o.definitions===o.omitted)return{pass:"it has no\
 definition to show"};let i=ei(e,t.count,o),s=2*Ut(i);return t.printedLength(s)<s?{pass:"its skeleton would save less than half"}:{text:i,skeleton:o,source:t}}async function eo(e,t,n,r){
let o=await dt(e,n);return typeof o=="string"?{pass:`it ${o}`}:Xr(t,o,r)}async function Wn(e,t,n){let r=await e.stat(t),o=It(t,n)??Qr(r,n)??await eo(e,t,r,n);return"\
pass"in o?o:{...o,...r}}var Qf,Xf,Ra,nn=m(()=>{"use strict";yr();ie();Je();pn();ai();kr();Qf=/^(?:png|jpe?g|gif|webp|pdf|ipynb)$/,Xf=/^(?:claude(?:\.local)?|agents|skill)\.md$/i;
Ra=({minLines:e})=>({pass:`it has ${T(e,"line")} or fewer (CB_MIN_LINES)`})});async function to(e,t,n){let{host:r,call:o,facts:i,era:s}=e,a={v:1,agent:o.agent,call:o.id,by:r.nonce,act:t,...s,served:n},c=await r.append(Cr(o.session,i.realPath),
a),[l,...u]=c.filter(f=>f.call===o.id&&f.agent===o.agent);if(!l)throw new Error("the event was not stored");let d=l.by===r.nonce&&!u.some(f=>f.by===r.nonce);return{
memory:Sr(c,o.agent,o.id,s.era),isFirst:d}}async function va({host:e,call:t,facts:n},r,o){let i={at:e.now(),servedAt:r.at,session:t.session,agent:t.agent,path:n.
realPath};await e.project().then(s=>e.record({v:1,...o,...i,project:s,refused:r.refused})).catch(()=>{})}function tm({input:e}){return Object.keys(e).filter(n=>n!==
"file_path"&&e[n]!==void 0).length===0?"plain":Number(e.offset??1)<=1&&e.limit==null?"whole":"range"}async function La(e,t,n){let{served:r,outcome:o}=t;if(!r)return;
let i=r.refused?void 0:await dt(e.host,e.facts),{offset:s,limit:a,allow_large:c}=e.call.input,l=Math.max(1,Number(s)||1),u=l+(Number(a)||1/0)-1,d=typeof i=="obj\
ect"?Ee(i,l,u,c?1/0:Gt):0,f=n?Math.max(d,r.baseline):d;await va(e,r,{kind:n?"whole":"range",tokens:f,baseline:0,after:o})}function nm({text:e,skeleton:t,source:n},{
host:r,facts:o}){let i=o.size>lt,s=i?0:Ee(n);return{at:r.now(),baseline:s,refused:i,hidden:n.count-t.shown,markers:e.match(xr)??[]}}async function rm(e){let{host:t,
path:n,facts:r}=e,o=await eo(t,n,r,t.settings);if("pass"in o||!await t.mayRead(n,r.realPath))return e.memory.served?Na(e,"whole"):ze;let i=nm(o,e),{memory:s,isFirst:a}=await to(
e,"plain",i);return jt(s,"plain")==="pass"?(a&&await La(e,s,!0),ze):(a&&await va(e,i,{kind:"skeleton",tokens:Ye(o.text),baseline:i.baseline}),{kind:"answer",text:o.
text,shown:o.skeleton.shown,lines:o.source.count})}async function Na(e,t){let n=e.facts.size>lt&&!e.call.input.allow_large,r=t==="range"||n?"range":"whole";if(!e.
memory.served&&(r==="range"||e.memory.has==="whole"))return ze;let{memory:o,isFirst:i}=await to(e,r);return i&&await La(e,o,r==="whole"),ze}async function om({host:e,
facts:t,events:n},r){let o=new Set(n.flatMap(a=>a.served?.markers??[])),i=r.match(xr)?.filter(a=>o.has(a))??[],s=i.length>0?await dt(e,t):"";return i.find(a=>typeof s==
"string"||!s.text.includes(a))}async function im(e,t){let n=await om(e,t);if(n)return{kind:"hold",text:ni(e.path,n)};if(e.call.tool!=="Write"||!e.memory.served)
return ze;let{memory:r}=await to(e,"write");return jt(r,"write")==="pass"?ze:{kind:"hold",text:ti(e.path,e.memory.served.hidden)}}async function sm(e,t){let{tool:n,
input:r}=t,o=r.file_path,i=String((n==="Write"?r.content:r.new_string)??"");if(!(n==="Read"||n==="Write"||n==="Edit"&&i.includes("\u22EF"))||typeof o!="string"||
It(o,e.settings))return ze;let a=await e.stat(o);if(Qr(a,e.settings))return ze;let c=await e.events(Cr(t.session,a.realPath)),l=await e.era(t,c.findLast(({agent:f})=>f===
t.agent)),u={host:e,call:t,path:o,facts:a,events:c,era:l,memory:Sr(c,t.agent,t.id,l.era)};if(n!=="Read")return im(u,i);let d=tm(t);return jt(u.memory,d)==="skel\
eton"?rm(u):Na(u,d)}function _a(e,t){return sm(e,t).catch(()=>ze)}var ze,Ma=m(()=>{"use strict";ut();mn();pn();Ar();kr();kt();nn();ze={kind:"pass"}});function Gn(e,t,n,r){let o=i=>/^\d{1,15}$/.test(i)&&Number(i)>=n?Number(i):void 0;return{variable:e,meaning:r,initial:t,expects:`a whole number from ${n} up`,parse:o}}
function am(e){return/^(1|true)$/i.test(e)?!0:/^(0|false)$/i.test(e)?!1:void 0}function cm(e){return(e.match(/(?:\{[^{}]*\}|[^,])+/g)??[]).map(t=>t.trim()).filter(
Boolean)}function rt(e){let t=[];function n({variable:o,initial:i,expects:s,parse:a}){let c=e[o]?.trim(),l=c?a(c):i;return l===void 0&&t.push(`${o}=${JSON.stringify(
c)} is not ${s}; using ${+i}`),l??i}return{settings:{minLines:n(Be.minLines),maxLines:n(Be.maxLines),maxBytes:n(Be.maxBytes),foldCap:n(Be.foldCap),pass:n(Be.pass),
disabled:n(Be.disabled)},problems:t}}var Be,Dt=m(()=>{"use strict";Be={minLines:Gn("CB_MIN_LINES",350,0,"Files of this many lines or fewer pass."),maxLines:Gn("\
CB_MAX_SKEL_LINES",220,1,"The most lines in a skeleton."),maxBytes:Gn("CB_MAX_SKEL_BYTES",1e4,1,"The most bytes in a skeleton."),foldCap:Gn("CB_FOLD_CAP",300,1,
"The most lines that fold prints."),pass:{variable:"CB_PASS",meaning:"Comma-separated globs of files that always pass.",initial:[],expects:"globs",parse:cm},disabled:{
variable:"CB_DISABLE",meaning:"1 lets every Read, Write and Edit pass.",initial:!1,expects:"1 or 0",parse:am}}});function Un(e,t,n){let r=(0,ce.openSync)(e,ce.constants.O_RDONLY|ce.constants.O_NONBLOCK);try{let o=Buffer.allocUnsafe(n);return o.subarray(0,(0,ce.readSync)(r,
o,0,n,t))}finally{(0,ce.closeSync)(r)}}async function*rn(e){let{size:t}=(0,ce.statSync)(e);for(let n=0;n<t;n+=$a)yield Un(e,n,Math.min($a,t-n))}var ce,he,$a,ot=m(
()=>{"use strict";ce=M(oe(),1);he={async stat(e){let t=(0,ce.statSync)(e);return t.isFile()?{realPath:ce.realpathSync.native(e),kind:"file",size:t.size}:{realPath:e,
kind:t.isDirectory()?"directory":"other",size:0}},read:async(e,t)=>Un(e,0,t)},$a=1024*1024});function no(e){let t=e.startsWith(Ia)&&e.endsWith(Da)?e.slice(Ia.length,-Da.length):"";return/^(?:"[^"`]*"|'[^']*'|[^\s;|&]+)$/.test(t)?t.replace(/^["']|["']$/g,
""):void 0}function on(e=""){return no(e)!==void 0||lm.test(e.trim())}var lm,Ia,Da,ro=m(()=>{"use strict";lm=/^(?:node +)?(?:"[^"`]*\/|'[^']*\/|[^\s"'`;|&]*\/)?cb(?:\.mjs)?["']? +hook$/,
Ia='[ -n "$CB_IN_PROCESS" ] || { export NODE_EXTRA_CA_CERTS=; root=',Da='; node "$root/dist/cb.mjs" hook; rest=$(cat); [ -z "$rest" ] || printf %s "$rest" | nod\
e "$root/dist/fallback/hook/main.mjs"; } 2>/dev/null; exit 0'});function fm(e,t){let n=Ht(Pa(t));return Pa(e).replace(/\{.*\}/s,"*").replace(/^[^/]*:|:\*$/g,"*").split("/").every(o=>{let i=o.trim().split(dm);return/^(?:~|\.{0,2}|[a-z])$/.
test(o.trim())?!0:n.some(s=>i.length===1?s===i[0]:i.every(a=>s.includes(a)))})}function mm(e,t){let[,n=e,r=""]=um.exec(e)??[];return(/^read\b/i.test(n)||n.includes(
"*")&&n.split("*").every(i=>"Read".includes(i)))&&t.some(i=>fm(r,i))}function pm(e=""){if(e.split(/[|,\s]+/).includes("Read")||e==="*")return!0;try{return new RegExp(
e).test("Read")}catch{return!0}}function jn({hooks:e}){return(e?.PreToolUse??[]).flatMap(t=>pm(t.matcher)?t.hooks??[]:[])}function Ba(e,t){let{ask:n=[],deny:r=[]}=e.
permissions??{},o=[n,r].flat().find(i=>mm(i,t));return o?`the rule ${o} could match it`:jn(e).every(({command:i})=>on(i))?void 0:"another PreToolUse hook watche\
s Read"}var um,dm,Pa,oo=m(()=>{"use strict";Je();ro();um=/^\s*([^(]*?)\s*(?:\((.*)\))?\s*$/s,dm=/\[.*\]|\{.*\}|[!@+?*]\(.*\)|[*?\\!]/s,Pa=e=>e.normalize().toLowerCase()});function so(e){return[...new Set(e)].filter(it.existsSync).map(t=>{try{return{path:t,settings:JSON.parse(new TextDecoder().decode((0,it.readFileSync)(t)).trim()||
"{}")??{}}}catch{throw new Error(`${t} cannot be read as JSON`)}})}function Kn(e){let t=hm[process.platform]??"/etc/claude-code",n=(0,re.join)(t,"managed-settin\
gs.d");return so([(0,re.join)(sn(),"settings.json"),...io(e),(0,re.join)(sn(),"remote-settings.json"),(0,re.join)(t,"managed-settings.json"),...((0,it.existsSync)(
n)?(0,it.readdirSync)(n):[]).filter(r=>r.endsWith(".json")).map(r=>(0,re.join)(n,r))])}function Fa(e){return so(ao(e).map(t=>io(t)[1]))}function ao(e){return e===
(0,re.dirname)(e)?[]:[(0,re.dirname)(e),...ao((0,re.dirname)(e))]}function Wa(e){let t=[e,...ao(e)].find(o=>(0,it.existsSync)((0,re.join)(o,".git"))),[n]=so([(0,re.join)(
process.env.CLAUDE_CONFIG_DIR||Hn(),".claude.json")]);return n?.settings.projects?.[(t??e).replaceAll("\\","/")]?.hasTrustDialogAccepted?[]:io(e).slice(0,t?2:1).
filter(o=>o!==(0,re.join)(sn(),"settings.json"))}var it,re,hm,Hn,sn,io,zn=m(()=>{"use strict";it=M(oe(),1),re=M(te(),1),hm={darwin:"/Library/Application Support\
/ClaudeCode",win32:"C:\\Program Files\\ClaudeCode"},Hn=()=>process.env.HOME||process.env.USERPROFILE||"",sn=()=>process.env.CLAUDE_CONFIG_DIR||(0,re.join)(Hn(),
".claude"),io=e=>["settings.json","settings.local.json"].map(t=>(0,re.join)(e,".claude",t))});function gm(e,t){let n=Wa(t);return e.flatMap(({path:r,settings:o})=>n.includes(r)?[]:o.permissions?.additionalDirectories??[]).map(r=>(0,co.resolve)(t,r.replace(
/^~(?=[\\/]|$)/,Hn))).filter(qn.existsSync)}function Ga(e,t,n){let r=e.map(i=>qn.realpathSync.native(i)),o=(i,s)=>s.some(a=>Ct(i,a));return o(n,r)&&o(t,[...e,...r])}
function Yn(e,t,n){let r=Kn(n),o=(0,co.resolve)(e);if(!(Ga([n],o,t)||Ga([n,...gm(r,n)],o,t)))return"it is outside the project and its additional directories";for(let s of[
...r,...Fa(n)]){let a=Ba(s.settings,[e,o,t]);if(a)return`${a} (${s.path})`}}var qn,co,lo=m(()=>{"use strict";qn=M(oe(),1),co=M(te(),1);oo();Je();zn()});function uo(e,t){(0,I.mkdirSync)((0,an.dirname)(e),{recursive:!0,mode:448});let n=(0,I.openSync)(e,"a+",384);try{let{size:r}=(0,I.fstatSync)(n),o=new Uint8Array(
[10]);r>0&&(0,I.readSync)(n,o,0,1,r-1),(0,I.writeSync)(n,`${o[0]===10?"":`
`}${JSON.stringify(t)}
`)}finally{(0,I.closeSync)(n)}}function fo(e){return(0,I.existsSync)(e)?Xo((0,I.readFileSync)(e,"utf8")):[]}function Ua(e,t){let n=t.split("-")[0],r=(0,I.readdirSync)(
e).filter(o=>o!==t);if(!r.some(o=>o.startsWith(n)))for(let o of r)try{(0,I.statSync)((0,an.join)(e,o)).mtimeMs<Date.now()-2592e6&&(0,I.unlinkSync)((0,an.join)(e,
o))}catch{}}var I,an,ja=m(()=>{"use strict";I=M(oe(),1),an=M(te(),1);Ar();kt();k()});function qa(e,t){return t?`${e.replace(/\.jsonl$/,"")}/subagents/agent-${t}.jsonl`:e}function Ya(e,t){let n=(0,za.statSync)(e,{throwIfNoEntry:!1})?.size??0,r=t?.
era??0;for(let o=t?.seen??n;o<n;o+=Ka){let i=Math.max(0,o-Ha.length+1);if(Un(e,i,Math.min(n,o+Ka)-i).includes(Ha))return{era:r+1,seen:n}}return{era:r,seen:n}}var za,
Ha,Ka,Va=m(()=>{"use strict";za=M(oe(),1);ot();Ha='"subtype":"compact_boundary"',Ka=4*1024*1024});var Ja={};Ue(Ja,{run:()=>mo});function bm({cwd:e=".",transcript_path:t=""}){let n=(0,st.resolve)(process.env.CLAUDE_PROJECT_DIR||e),r=At(process.env);return{settings:rt(
process.env).settings,nonce:Math.random().toString(36).slice(2),now:Date.now,project:async()=>n,stat:o=>he.stat((0,st.resolve)(e,o)),read:he.read,mayRead:async(o,i)=>Yn(
(0,st.resolve)(e,o),i,n)===void 0,era:async({agent:o},i)=>Ya(qa(t,o),i),events:async o=>fo((0,st.join)(r.state,o)),async append(o,i){uo((0,st.join)(r.state,o),i);
let s=fo((0,st.join)(r.state,o));return s.length===1&&Ua(r.state,o),s},record:async o=>uo(r.ledger,o)}}async function mo(){try{let e=JSON.parse(new TextDecoder().
decode((0,Vn.readFileSync)(0)));if(process.env.CB_IN_PROCESS)return 0;let t=bm(e),{tool_name:n,tool_use_id:r=t.nonce,session_id:o,agent_id:i=""}=e,s=await _a(t,
{tool:n,input:e.tool_input,id:r,session:o,agent:i});if(s.kind==="pass")return 0;let a={hookEventName:"PreToolUse",permissionDecision:"deny",permissionDecisionReason:s.
text},c=Buffer.from(`${JSON.stringify({hookSpecificOutput:a})}
`);for(let l=0;l<c.length;)l+=(0,Vn.writeSync)(1,c,l)}catch{}return 0}var Vn,st,po=m(()=>{"use strict";Vn=M(oe(),1),st=M(te(),1);Ma();kt();Dt();ot();lo();ja();Va()});var ec=Et((Jx,Xa)=>{"use strict";function xm(e,t){var n=e;t.slice(0,-1).forEach(function(o){n=n[o]||{}});var r=t[t.length-1];return r in n}function Za(e){return typeof e==
"number"||/^0x[0-9a-f]+$/i.test(e)?!0:/^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(e[-+]?\d+)?$/.test(e)}function Qa(e,t){return t==="constructor"&&typeof e[t]=="function"||t===
"__proto__"}Xa.exports=function(e,t){t||(t={});var n={bools:{},strings:{},unknownFn:null};typeof t.unknown=="function"&&(n.unknownFn=t.unknown),typeof t.boolean==
"boolean"&&t.boolean?n.allBools=!0:[].concat(t.boolean).filter(Boolean).forEach(function(S){n.bools[S]=!0});var r={};function o(S){return r[S].some(function(D){
return n.bools[D]})}Object.keys(t.alias||{}).forEach(function(S){r[S]=[].concat(t.alias[S]),r[S].forEach(function(D){r[D]=[S].concat(r[S].filter(function(xe){return D!==
xe}))})}),[].concat(t.string).filter(Boolean).forEach(function(S){n.strings[S]=!0,r[S]&&[].concat(r[S]).forEach(function(D){n.strings[D]=!0})});var i=t.default||
{},s={_:[]};function a(S,D){return n.allBools&&/^--[^=]+$/.test(D)||n.strings[S]||n.bools[S]||r[S]}function c(S,D,xe){for(var _=S,Wt=0;Wt<D.length-1;Wt++){var Te=D[Wt];
if(Qa(_,Te))return;_[Te]===void 0&&(_[Te]={}),(_[Te]===Object.prototype||_[Te]===Number.prototype||_[Te]===String.prototype)&&(_[Te]={}),_[Te]===Array.prototype&&
(_[Te]=[]),_=_[Te]}var Ge=D[D.length-1];Qa(_,Ge)||((_===Object.prototype||_===Number.prototype||_===String.prototype)&&(_={}),_===Array.prototype&&(_=[]),_[Ge]===
void 0||n.bools[Ge]||typeof _[Ge]=="boolean"?_[Ge]=xe:Array.isArray(_[Ge])?_[Ge].push(xe):_[Ge]=[_[Ge],xe])}function l(S,D,xe){if(!(xe&&n.unknownFn&&!a(S,xe)&&n.
unknownFn(xe)===!1)){var _=!n.strings[S]&&Za(D)?Number(D):D;c(s,S.split("."),_),(r[S]||[]).forEach(function(Wt){c(s,Wt.split("."),_)})}}Object.keys(n.bools).forEach(
function(S){l(S,i[S]===void 0?!1:i[S])});var u=[];e.indexOf("--")!==-1&&(u=e.slice(e.indexOf("--")+1),e=e.slice(0,e.indexOf("--")));for(var d=0;d<e.length;d++){
var f=e[d],h,b;if(/^--.+=/.test(f)){var N=f.match(/^--([^=]+)=([\s\S]*)$/);h=N[1];var $=N[2];n.bools[h]&&($=$!=="false"),l(h,$,f)}else if(/^--no-.+/.test(f))h=f.
match(/^--no-(.+)/)[1],l(h,!1,f);else if(/^--.+/.test(f))h=f.match(/^--(.+)/)[1],b=e[d+1],b!==void 0&&!/^(-|--)[^-]/.test(b)&&!n.bools[h]&&!n.allBools&&(!r[h]||
!o(h))?(l(h,b,f),d+=1):/^(true|false)$/.test(b)?(l(h,b==="true",f),d+=1):l(h,n.strings[h]?"":!0,f);else if(/^-[^-]+/.test(f)){for(var O=f.slice(1,-1).split(""),
be=!1,ee=0;ee<O.length;ee++){if(b=f.slice(ee+2),b==="-"){l(O[ee],b,f);continue}if(/[A-Za-z]/.test(O[ee])&&b[0]==="="){l(O[ee],b.slice(1),f),be=!0;break}if(/[A-Za-z]/.
test(O[ee])&&/-?\d+(\.\d*)?(e-?\d+)?$/.test(b)){l(O[ee],b,f),be=!0;break}if(O[ee+1]&&O[ee+1].match(/\W/)){l(O[ee],f.slice(ee+2),f),be=!0;break}else l(O[ee],n.strings[O[ee]]?
"":!0,f)}h=f.slice(-1)[0],!be&&h!=="-"&&(e[d+1]&&!/^(-|--)[^-]/.test(e[d+1])&&!n.bools[h]&&(!r[h]||!o(h))?(l(h,e[d+1],f),d+=1):e[d+1]&&/^(true|false)$/.test(e[d+
1])?(l(h,e[d+1]==="true",f),d+=1):l(h,n.strings[h]?"":!0,f))}else if((!n.unknownFn||n.unknownFn(f)!==!1)&&s._.push(n.strings._||!Za(f)?f:Number(f)),t.stopEarly){
s._.push.apply(s._,e.slice(d+1));break}}return Object.keys(i).forEach(function(S){xm(s,S.split("."))||(c(s,S.split("."),i[S]),(r[S]||[]).forEach(function(D){c(s,
D.split("."),i[S])}))}),t["--"]?s["--"]=u.slice():u.forEach(function(S){s._.push(S)}),s}});var nc,tc=m(()=>{nc={name:"context-broker",version:"0.1.0",description:"Answers Claude Code's big Reads with the file's skeleton, so that it reads only the rang\
es it needs.",keywords:["claude-code","plugin","tokens","outline","skeleton"],license:"MIT",type:"module",bin:{cb:"dist/cb.mjs"},files:[".claude-plugin/*.json",
"dist","docs","hooks"],engines:{node:">=20.16"},scripts:{build:"node esbuild.config.mjs",test:"c8 node --import tsx --test --test-reporter=spec test/*.test.ts",
"test:e2e":"node --import tsx --test --test-reporter=spec --test-concurrency=2 test/e2e/*.test.ts",check:"biome ci . && tsc && node esbuild.config.mjs --check",
fuzz:"tsx bench/fuzz.ts",format:"biome check --write ."},c8:{include:["src"],reporter:["text-summary"]},devDependencies:{"@biomejs/biome":"2.6.11","@types/minim\
ist":"1.2.5","@types/node":"20.19.43",c8:"12.0.0",esbuild:"0.28.2","fast-check":"4.11.1",minimist:"1.2.8",tsx:"4.23.16",typescript:"7.1.2"}}});var le,ue,at=m(()=>{"use strict";le=class extends Error{},ue=class extends Error{}});function Zn(e){!process.stderr.isTTY||Date.now()-Jn<100||(Jn=Date.now(),process.stderr.write(`\r\x1B[K${e}`))}function Pt(){Jn>0&&process.stderr.write("\r\x1B[K"),
Jn=0}var Jn,Qn=m(()=>{"use strict";Jn=0});function F(e){process.stdout.write(`${e}
`)}function ge(e){Pt(),process.stderr.write(`cb: ${K(e)}
`)}function cn(e,t){ge(`skipped ${e}: ${ye(t)}`)}function ye(e){let{code:t="",message:n=String(e)}=e;return wm[t]??n}function Bt(e,t){return!process.stdout.isTTY||
process.env.NO_COLOR||process.env.TERM==="dumb"?t:`\x1B[${Sm[e]}m${t}\x1B[0m`}var wm,Sm,Fe=m(()=>{"use strict";ie();Qn();wm={ENOENT:"no such file or folder",ENOTDIR:"\
no such file or folder",EACCES:"permission denied",EPERM:"permission denied",EISDIR:"is a directory",ELOOP:"is a loop of links",ENAMETOOLONG:"the name is too lo\
ng",ENOSPC:"the disk is full",EROFS:"the file system is read-only"};Sm={bold:1,red:31,green:32,yellow:33}});async function qe(e,t){try{return await t()}catch(n){throw new le(`${e}: ${ye(n)}`)}}function Xn(e){return qe(e,async()=>{let t=await dt(he,await he.stat(e));if(typeof t==
"string")throw new le(t);return t})}var yt=m(()=>{"use strict";pn();ot();at();Fe()});var rc={};Ue(rc,{run:()=>Am});async function Am({operands:e,flags:t,settings:n}){let r=0;for(let[o,i]of e.entries())try{let s=await Xn(i),{language:a,text:c,definitions:l,
omitted:u}=Jr(i,s,n);if(t.json){F(JSON.stringify({path:i,language:a,lines:s.count,definitions:l,omitted:u,text:c}));continue}e.length>1&&F(`${o>0?`
`:""}${Bt("bold",`==> ${K(i)} <==`)}`),c?F(c):ge(`${i}: has no definition to show`)}catch(s){ge(ye(s)),r=1}return r}var oc=m(()=>{"use strict";Zr();ie();yt();Fe()});function ic({definitions:e,members:t}){let n=[];return[...e,...t].sort((o,i)=>o.line-i.line||i.end-o.end).map(o=>{for(;n.length>0&&n[n.length-1].entry.end<o.line;)
n.pop();let i={entry:o,path:[...n.at(-1)?.path??[],...er(o.name)].slice(-8)};return o.end>o.line&&n.push(i),i})}function km({entry:e,path:t},n){let r=er(n),o=r.
every((i,s)=>i===t[t.length-r.length+s]);return e.name===n||e.name!==""&&r.length>0&&o}function sc(e,t){let n=ic(e).flatMap(i=>km(i,t)?i.entry:[]),r=new Set(e.definitions),
o=n.some(i=>r.has(i))?n.filter(i=>r.has(i)):n;return go(o.map(i=>ho(e,i)))}function ho(e,t){return{first:Math.min(t.start,e.docOf?.(t)[0]??t.start),last:e.endOf?.(
t)??t.end}}function go(e){let t=[];for(let n of e.toSorted((r,o)=>r.first-o.first)){let r=t.at(-1);!r||n.first>r.last+1?t.push(n):t[t.length-1]={first:r.first,last:Math.
max(r.last,n.last)}}return t}function Cm(e,t){let n=Array.from({length:t.length+1},(r,o)=>o);for(let r=0;r<e.length;r++){let o=[r+1];for(let i=0;i<t.length;i++)
o.push(Math.min(o[i]+1,n[i+1]+1,n[i]+ +(e[r]!==t[i])));n=o}return n[t.length]}function ac(e,t){let n=er(t),r=(n.at(-1)??t).toLowerCase(),o=Math.max(2,r.length/3),
i=ic(e).flatMap(({entry:s,path:a})=>{let c=(er(s.name).at(-1)??"").toLowerCase(),l=Math.abs(c.length-r.length),u=l>o?l:Cm(c,r);return c!==""&&(u<=o||c.includes(
r))?{distance:u,label:n.length>1?a.slice(-2).join("."):s.name}:[]});return[...new Set(i.sort((s,a)=>s.distance-a.distance).map(({label:s})=>s))].slice(0,8)}var er,
yo=m(()=>{"use strict";er=e=>e.split(/::|[.#]/).filter(Boolean)});var uc={};Ue(uc,{run:()=>Rm});function lc(e,t){if(!/^\d+$/.test(e)||Number(e)<1)throw new ue(`${t} is a whole number from 1 up, not ${e}`);return Number(e)}function Om(e,t,n,r){
if(n>t.count)throw new le(`${e}: has ${T(t.count,"line")}, so no line ${n}`);return[{first:n,last:Math.min(t.count,n+r-1)}]}function Tm(e,t,n){let r=$t(e,t.text).
outline(t),o=sc(r,n);if(o.length>0)return o;if(/^\d+$/.test(n))throw new ue(`give a number of lines too: cb read FILE ${n} N`);let i=ac(r,n),s=i.length>0?`near \
it: ${i.join(", ")}`:"cb skeleton lists what it has";throw new le(`${e}: has no definition named ${n}; ${s}`)}async function Rm({operands:[e,t,n]}){let r=n===void 0?
void 0:[lc(t,"START"),lc(n,"N")],o=await Xn(e),i=r?Om(e,o,...r):Tm(e,o,t),s=Re(o.count);for(let[a,{first:c,last:l}]of i.entries()){a>0&&F(fn(i[a-1].last+1,c-1,0,
s));for(let u=c;u<=l;u+=cc){let d=Math.min(cc,l-u+1);F(Array.from({length:d},(f,h)=>Er(u+h,o.line(u+h),s)).join(`
`))}}return 0}var cc,dc=m(()=>{"use strict";Bn();yo();mn();ie();St();at();yt();Fe();cc=1e4});function Ce(e,t=0){let n=(e[0]??[]).map((o,i)=>Math.max(...e.map(s=>s[i].length))),r=(o,i)=>i<t?o.padStart(n[i]):o.padEnd(n[i]);return e.map(o=>o.map(r).join(" \
 ").trimEnd())}function We(e,t){return t.length>0?["",e,...t.map(n=>`  ${n}`)]:[]}var ln=m(()=>{"use strict"});function pc(e,t){return t.readTokens-t.skeletonTokens-(e.readTokens-e.skeletonTokens)}function fc(e,t){return`${Q(e)} \u2192 ${Q(t)} tokens (${ve(gr(e,t))} save\
d)`}function mc({readTokens:e,skeletonTokens:t}){return[Q(e),"\u2192",Q(t),e>0?ve(gr(e,t)):"-"]}function hc(e,t,n){let{files:r,wholeFile:o,refused:i}=e,s=[`${T(
r,"file")} over ${T(t,"line")}`,fc(e.readTokens,e.skeletonTokens),`scanned in ${Math.round(n)}ms`],a=e.biggest.map(l=>[...mc(l),K(l.path)]),c=Object.entries(e.languages).
sort(([,l],[,u])=>pc(l,u)).map(([l,u])=>[...mc(u),l,T(u.files,"file")]);return[s.join(" \xB7 "),"Tokens are estimates, against what Read would return, and befor\
e any range is read.",`Against whole files: ${fc(o.tokens,o.skeletonTokens)}.`,`${T(e.omittedDefinitions,"definition")} did not fit.`,...i>0?[`Neither gain nor \
loss: ${T(i,"file")} over 256 KB, which Read refuses.`]:[],...We("Biggest savings",Ce(a,4)),...We("By language",Ce(c,4))].join(`
`)}var vm,tr,gc=m(()=>{"use strict";ln();ie();ut();vm=10,tr=class{files=0;readTokens=0;skeletonTokens=0;wholeFile={tokens:0,skeletonTokens:0};refused=0;omittedDefinitions=0;biggest=[];languages={};add(t,n,r,o,i){
let s=Ee(r,1,r.count,1/0),a=Ye(i),c=n>lt,l={path:t,readTokens:c?0:Math.min(s,Gt),skeletonTokens:c?0:a};this.languages[o.language]??={files:0,readTokens:0,skeletonTokens:0};
for(let u of[this,this.languages[o.language]])u.files++,u.readTokens+=l.readTokens,u.skeletonTokens+=l.skeletonTokens;this.wholeFile.tokens+=s,this.wholeFile.skeletonTokens+=
a,this.omittedDefinitions+=o.omitted,c?this.refused++:this.biggest=[...this.biggest,l].sort(pc).slice(0,vm)}}});function*rr(e,t){let n=bt.realpathSync.native(e),r=new Set,o=[];function*i(s,a){r.add(a);try{for(let c of(0,bt.readdirSync)(s,{withFileTypes:!0})){let[l,u]=[s,a].
map(d=>(0,nr.join)(d,c.name));c.name===".git"||r.has(u)||(c.isSymbolicLink()?o.push(l):c.isDirectory()?yield*i(l,u):c.isFile()&&(yield l))}}catch(c){t(s,c)}}yield*i(
e,n);for(let s of o)try{let a=bt.realpathSync.native(s);if(r.has(a)||r.has((0,nr.dirname)(a))||Ct(n,a))continue;(0,bt.statSync)(a).isDirectory()?yield*i(s,a):yield s,
r.add(a)}catch(a){a.code!=="ELOOP"&&t(s,a)}}var bt,nr,bo=m(()=>{"use strict";bt=M(oe(),1),nr=M(te(),1);Je()});var bc={};Ue(bc,{run:()=>Lm});async function Lm({operands:[e],flags:t,settings:n}){if(!(await qe(e,()=>(0,yc.statSync)(e))).isDirectory())throw new le(`${e}: is\
 not a folder`);n.disabled&&ge("CB_DISABLE is set, so every file passes");let r=Date.now(),o=new tr,i={scanned:0,unreadable:0},s=(c,l)=>{i.unreadable++,cn(c,l)};
for(let c of rr((0,or.resolve)(e),s)){Zn(`${T(++i.scanned,"file")} scanned`);let l=await Wn(he,c,n).catch(u=>s(c,u));!l||"pass"in l||o.add((0,or.relative)(e,c),
l.size,l.source,l.skeleton,l.text)}Pt();let a=Date.now()-r;return t.json?F(JSON.stringify({...o,...i,milliseconds:a})):F(hc(o,n.minLines,a)),0}var yc,or,xc=m(()=>{
"use strict";yc=M(oe(),1),or=M(te(),1);nn();gc();ot();bo();ie();at();yt();Fe();Qn()});function Nm(e){if(e.length===1)return e[0];let t=new Uint8Array(e.reduce((r,{length:o})=>r+o,0)),n=0;for(let r of e)t.set(r,n),n+=r.length;return t}async function*ir(e){
let t=r=>new TextDecoder().decode(Nm(r)).split(`
`).filter(o=>o.trim()!==""),n=[];for await(let r of e){let o=r.lastIndexOf(10)+1;o>0&&(yield t([...n,r.subarray(0,o)]),n=[]),n.push(r.subarray(o))}yield t(n)}var xo=m(
()=>{"use strict";k()});function Ec({name:e,input:t},n){return e==="Write"?[n.text]:(e==="MultiEdit"&&Array.isArray(t.edits)?t.edits:e==="Edit"?[t]:[]).map(o=>o?.old_string).filter(o=>typeof o==
"string"&&o!=="")}function wc(e,t,n){if(n.length===0)return 0;let r=$t(e,t.text).outline(t),o=t.starts.subarray(1,t.count+1),i=a=>{let c=tn(o,a+1),l=r.definitions.
findLast(({start:u,end:d})=>u<=c&&c<=d);return l?ho(r,l):{first:c,last:c}},s=n.flatMap(a=>{let c=t.text.indexOf(a);if(c<0)return[];let[l,u]=[c+a.length-a.trimStart().
length,c+a.trimEnd().length-1].map(i);return{first:Math.min(l.first,u.first),last:Math.max(l.last,u.last)}});return go(s).reduce((a,{first:c,last:l})=>a+Ee(t,c,
l),0)}var Eo=m(()=>{"use strict";Bn();ut();yo();Yr()});function Mm({type:e,subtype:t,message:n,uuid:r,...o}){let i=o.isSidechain?`agent ${o.agentId}`:"";if(t==="compact_boundary"||o.isCompactSummary)return{agent:i,kind:"\
compaction"};if(e==="user"){let l=wo(n.content,"tool_result").filter(u=>!u.is_error);return{agent:i,kind:"results",results:l.map(u=>({id:`${u.tool_use_id}`,text:_m(
u)}))}}if(e!=="assistant")return e==="system"?{agent:i,kind:"notice"}:void 0;let s=n.id??r,a={input:sr(n.usage?.input_tokens),cacheWrite:sr(n.usage?.cache_creation_input_tokens),
cacheRead:sr(n.usage?.cache_read_input_tokens),output:sr(n.usage?.output_tokens)},c=wo(n.content,"tool_use").map(l=>({id:`${l.id}`,name:`${l.name}`,input:l.input??
{}}));return s===void 0?void 0:{agent:i,kind:"reply",id:s,usage:a,calls:c}}function Sc(e){try{return Mm(JSON.parse(e))}catch{return}}function Ac(e){let t=[];for(let n of e.
split(`
`)){let[r,o]=$m.exec(n)??[""];Number(o)===t.length+1&&t.push(n.slice(r.length))}return t}var sr,wo,_m,$m,So=m(()=>{"use strict";sr=e=>typeof e=="number"&&e>0?e:
0,wo=(e,t)=>typeof e=="string"?[]:(e??[]).filter(n=>n.type===t),_m=({content:e})=>typeof e=="string"?e:wo(e,"text").map(({text:t})=>t).join(`
`);$m=/^ *(\d+)[→\t]/});var ar,kc=m(()=>{"use strict";St();Eo();So();ar=class{turns=new Map;reads=[];minLines;calls=new Set;waiting=new Map;firstReads=new Map;constructor(t){this.minLines=
t}add(t){if(t.kind==="results")for(let{id:r,text:o}of t.results)this.addResult(r,o);if(t.kind!=="reply")return;let n=this.turns.get(t.id);(n?t.usage.output>=n.output:
Object.values(t.usage).some(Boolean))&&this.turns.set(t.id,t.usage);for(let r of t.calls)this.calls.has(r.id)||this.addCall(r)}addCall(t){let{file_path:n,...r}=t.
input;if(this.calls.add(t.id),typeof n!="string")return;t.name==="Read"&&Object.keys(r).length===0&&this.waiting.set(t.id,n);let o=this.firstReads.get(n);o?.replaced.
push(...Ec(t,o.source))}addResult(t,n){let r=this.waiting.get(t);if(r===void 0)return;this.waiting.delete(t);let o=Ac(n);if(o.length<=this.minLines)return;let i=new wt(
o.join(`
`)),s={id:t,path:r,source:i,turn:this.turns.size,isRepeat:this.firstReads.has(r),replaced:[]};this.reads.push(s),s.isRepeat||this.firstReads.set(r,s)}}});function Oc({input:e,cacheWrite:t,cacheRead:n,output:r}){return e*de.input+t*de.cacheWrite+n*de.cacheRead+r*de.output}function ko({input:e,cacheWrite:t}){return t>=
e?de.cacheWrite:de.input}function Tc(e,t){return e.cacheRead>0&&e.cacheRead>=Ao(t)/2?de.cacheRead:ko(e)}function Co({carry:e,context:t,resendPrice:n},r,o){return e===
0?0:(t+r)*n+Cc*de.output+(Cc+o)*e}var Cc,Ao,Rc=m(()=>{"use strict";ut();Cc=100,Ao=({input:e,cacheWrite:t,cacheRead:n})=>e+t+n});var Im,cr,vc=m(()=>{"use strict";nn();ut();xo();kc();Eo();Rc();So();Im=100,cr=class{settings;counts={transcripts:0,cost:0,skippedRows:0};turns=new Set;reads=new Map;constructor(t){
this.settings={...t,disabled:!1}}async addTranscript(t){let n=new Map;this.counts.transcripts++;for await(let r of ir(t)){let o=r.map(Sc).filter(i=>i!==void 0);
this.counts.skippedRows+=r.length-o.length;for(let i of o){let s=n.get(i.agent)??new ar(this.settings.minLines);n.set(i.agent,s),s.add(i),i.kind==="compaction"&&
n.delete(i.agent)&&await this.settle(s)}}for(let r of n.values())await this.settle(r)}findings(){let t=[...this.reads.values()].filter(r=>r!==void 0),n=r=>{let o=t.
reduce((i,s)=>i+(s.whole-s.skeleton)*s.carry-r(s),0);return this.counts.cost>0?o/this.counts.cost:0};return{...this.counts,turns:this.turns.size,bigReads:this.reads.
size,skeletons:t.length,best:n(()=>0),likely:n(r=>Co(r,r.skeleton,r.edited||r.sample)),worst:n(r=>Co(r,r.skeleton,r.whole))}}async settle({turns:t,reads:n}){let r=[
...t.values()],o=[...t.keys()].map(s=>!this.turns.has(s));for(let s of t.keys())this.turns.add(s);let i=new Float64Array(r.length+2);for(let s=r.length-1;s>=0;s--)
i[s]=i[s+1]+(o[s]?Tc(r[s],r[s-1]??r[s]):0),o[s]&&(this.counts.cost+=Oc(r[s]));for(let s of n){this.reads.has(s.id)||this.reads.set(s.id,await this.serve(s,r[s.turn-
1]));let a=this.reads.get(s.id),c=r[s.turn];!a||!c||(a.carry+=(o[s.turn]?ko(c):0)+i[s.turn+1],a.resendPrice=c.cacheRead+c.cacheWrite>0?de.cacheRead:de.input,a.edited=
Math.max(a.edited,wc(s.path,s.source,s.replaced)))}}async serve({path:t,source:n,isRepeat:r},o){if(r)return;let i=It(t,this.settings)??await Xr(t,n,this.settings);
if("pass"in i)return;let s=Ee(n),a=s*Math.min(1,Im/n.count),c=o?Ao(o)+o.output:0;return{whole:s,skeleton:Ye(i.text),sample:a,edited:0,carry:0,context:c,resendPrice:0}}}});function Lc(e,t){let{transcripts:n,turns:r,bigReads:o,skeletons:i,skippedRows:s}=e,a=[[ve(e.best,1),"best","the skeleton was enough"],[ve(e.likely,1),"likely","\
one more turn reads the definitions that were later edited, or 100 lines"],[ve(e.worst,1),"worst","every file is read again whole"]],c=`${T(o,"plain Read")} ove\
r ${T(t,"line")}`;return[`${T(n,"transcript")} \xB7 ${T(r,"turn")} \xB7 ${c} \xB7 ${Q(i)} would get a skeleton`,...We("Share of the total cost saved (estimated;\
 below zero is a loss)",Ce(a,1)),...s>0?["",`Skipped: ${T(s,"row")}, broken or of a kind that holds no message.`]:[]].join(`
`)}var Nc=m(()=>{"use strict";ln();ie()});var Mc={};Ue(Mc,{run:()=>Pm});async function Dm(e){let{kind:t}=await qe(e,()=>he.stat(e));if(t==="other")throw new le(`${e}: is neither a file nor a folder`);return t===
"file"?[e]:[...rr(e,cn)].filter(n=>Ve(n)==="jsonl")}async function Pm({operands:e,flags:t,settings:n}){let r=e[0]??(0,_c.join)(sn(),"projects"),o=await Dm(r);o.
length===0&&ge(`${r}: holds no transcript (*.jsonl)`);let i=new cr(n);for(let[s,a]of o.entries())Zn(`transcript ${s+1} of ${o.length}`),await i.addTranscript(rn(
a)).catch(c=>cn(a,c));return Pt(),F(t.json?JSON.stringify(i.findings()):Lc(i.findings(),n.minLines)),0}var _c,$c=m(()=>{"use strict";_c=M(te(),1);ot();zn();bo();
vc();Nc();Je();at();yt();Fe();Qn()});function Ic(e){return Ce(e.map(({savedTokens:t,reads:n,path:r})=>[Q(t),T(n,"skeleton"),K(r)]),1)}function Wm(e){let t=Math.max(1,...e.map(({savedTokens:r})=>Math.
abs(r))),n=r=>(r<0?"\u2591":"\u2588").repeat(Math.ceil(Math.abs(r)/t*Fm));return Ce(e.map(({day:r,savedTokens:o})=>[hn(r),Q(o),n(o)]),2)}function Dc(e){let{reads:t,
savedTokens:n,baselineTokens:r,refused:o,skippedRows:i}=e,s=ve(r&&Math.abs(n)/r),a=(u,d)=>[Q(u),ve(u/t),d],c=[a(e.enough,"the skeleton was enough"),a(e.ranged,"\
ranges were read"),a(e.whole,"the whole file was read after all")],l=[t===0&&"Nothing is recorded here yet. With the plugin installed, each big Read adds to the\
 ledger; `cb doctor` checks the install.",o>0&&`Counted as neither gain nor loss: ${T(o,"skeleton")} of files over 256 KB, which Read refuses.`,i>0&&`Skipped: ${T(
i,"unreadable row")}.`].filter(u=>u!==!1);return[`${T(t,"skeleton")} \xB7 ${Q(Math.abs(n))} tokens ${n<0?"lost":"saved"}, net (estimated; ${s} of what Read woul\
d have returned)`,...We("What followed",t>0?Ce(c,2):[]),...We("Best files",Ic(e.best)),...We("Worst files",Ic(e.worst)),...We("By day (UTC)",Wm(e.days.slice(-Bm))),
...l.length>0?["",...l]:[]].join(`
`)}var Bm,Fm,Pc=m(()=>{"use strict";ln();ie();Bm=14,Fm=30});function Bc({refused:e,after:t,baseline:n,tokens:r}){return e||t==="whole"?0:n-r}function Fc(e){try{let t=JSON.parse(e),n=[t.tokens,t.baseline].every(Number.isFinite)&&
Math.max(Math.abs(t.at),Math.abs(t.servedAt))<Um,r=typeof t.path=="string"&&typeof t.project=="string";return t.v===1&&Gm.includes(t.kind)&&n&&r?t:void 0}catch{
return}}var Gm,Um,Wc=m(()=>{"use strict";Gm=["skeleton","range","whole"],Um=8e15});var Gc,Uc,Oo,lr,jc=m(()=>{"use strict";xo();Je();Wc();Gc=864e5,Uc=5,Oo=5e4,lr=class{filter;counts={reads:0,savedTokens:0,baselineTokens:0,refused:0,skippedRows:0,
lastAt:0};outcomes={skeleton:0,range:0,whole:0};files=new Map;days=new Map;constructor(t={}){this.filter=t}async addFile(t){let{since:n=-1/0,project:r}=this.filter;
for await(let o of ir(t))for(let i of o.map(Fc))i?i.servedAt>=n&&(r===void 0||Ct(i.project,r))&&this.add(i):this.counts.skippedRows++}stats(){let t=this.ranked(),
{skeleton:n,range:r,whole:o}=this.outcomes;return{...this.counts,enough:Math.max(0,n),ranged:Math.max(0,r),whole:o,best:t.slice(0,Uc).filter(({savedTokens:i})=>i>
0),worst:t.slice(-Uc).filter(({savedTokens:i})=>i<0).reverse(),days:[...this.days].sort(([i],[s])=>i-s).map(([i,s])=>({day:i,savedTokens:s}))}}add(t){let{counts:n,
outcomes:r}=this,o=Bc(t),i=t.kind==="skeleton"?1:0;if(n.lastAt=Math.max(n.lastAt,t.at),n.reads+=i,n.savedTokens+=o,t.after!=="whole"&&(r[t.kind]++,t.after&&r[t.
after]--),t.refused){n.refused+=i;return}n.baselineTokens+=t.baseline;let s=Math.floor(t.servedAt/Gc)*Gc;this.days.set(s,(this.days.get(s)??0)+o);let a=this.files.
get(t.path)??this.track(t.path);a.reads+=i,a.savedTokens+=o}track(t){if(this.files.size>=Oo){let r=this.ranked().toSpliced(Oo/4,Oo/2);this.files=new Map(r.map(o=>[
o.path,o]))}let n={path:t,reads:0,savedTokens:0};return this.files.set(t,n),n}ranked(){return[...this.files.values()].sort((t,n)=>n.savedTokens-t.savedTokens)}}});async function ur({ledger:e,ledgerParts:t},n){let r=((0,un.existsSync)(t)?(0,un.readdirSync)(t):[]).filter(i=>i.endsWith(".jsonl")),o=new lr(n);(0,un.existsSync)(
e)&&await o.addFile(rn(e));for(let i of r)await o.addFile(rn((0,Hc.join)(t,i)));return o.stats()}var un,Hc,To=m(()=>{"use strict";un=M(oe(),1),Hc=M(te(),1);jc();
ot()});var zc={};Ue(zc,{run:()=>zm});function Hm(e){let[,t,n]=/^(\d+)([hdw])$/.exec(e.toLowerCase())??[];if(n)return Date.now()-Number(t)*jm[n]*36e5;let r=/^\d{4}-\d\d-\d\d/.
test(e)?Date.parse(e):NaN;if(Number.isNaN(r))throw new ue(`--since takes a date (2026-01-31) or a span (12h, 7d, 2w), not ${e}`);return r}async function zm({flags:{
since:e,project:t,json:n}}){let r={since:typeof e=="string"?Hm(e):void 0,project:typeof t=="string"?Km(t):void 0},o=At(process.env),i=await qe(o.ledger,()=>ur(o,
r)),s=i.days.map(({day:a,savedTokens:c})=>({day:hn(a),savedTokens:c}));return F(n?JSON.stringify({...i,days:s}):Dc(i)),0}var dr,Kc,jm,Km,qc=m(()=>{"use strict";
dr=M(oe(),1),Kc=M(te(),1);kt();Pc();To();ie();at();yt();Fe();jm={h:1,d:24,w:168};Km=e=>(0,dr.existsSync)(e)?dr.realpathSync.native(e):(0,Kc.resolve)(e)});var Vc=Et((Dw,Yc)=>{Yc.exports=process.getBuiltinModule("node:url")});async function Zc(e,t,n){let r=await qe(e,()=>Wn(he,(0,Jc.resolve)(e),n));if("pass"in r)return K(`A Read of ${e} passes: ${r.pass}.`);let{source:o,skeleton:i,realPath:s,
size:a}=r,c=a>lt?"a refusal (over 256 KB)":Q(Ee(o)),l=Yn(e,s,t);return[`A first plain Read of ${e} gets its skeleton: it has ${T(o.count,"line")}, over ${n.minLines}\
 (CB_MIN_LINES).`,`As ${i.language}: ${T(i.definitions,"definition")}, about ${Q(Ye(r.text))} tokens in place of ${c}.`,...l?[`Where the command hook serves, an\
d not the module, it passes: ${l}.`]:[]].map(K).join(`
`)}var Jc,Qc=m(()=>{"use strict";Jc=M(te(),1);nn();ut();ot();lo();ie();yt()});function Ro(e){return/^[\w@%+:,./-]+$/.test(e)?e:new RegExp("\\p{Cc}","u").test(e)?`$'${e.replace(/['\\]/g,"\\$&").replaceAll(`
`,"\\n").replace(new RegExp("\\p{Cc}","gu"),n=>encodeURIComponent(n).replaceAll("%","\\x"))}'`:`'${e.replaceAll("'","'\\''")}'`}var Xc=m(()=>{"use strict"});function vo(e){return e.flatMap(({path:n,settings:r})=>Object.entries(r.enabledPlugins??{}).map(([o,i])=>({id:o,isOn:i!==!1,path:n}))).findLast(({id:n})=>n.startsWith(
"context-broker@"))}function qm({path:e,settings:t}){return jn(t).flatMap(({command:n=""})=>{if(!on(n))return[];let r=no(n);if(!r||!(0,fr.isAbsolute)(r)||(0,el.existsSync)(
(0,fr.join)(r,"dist")))return{topic:xt,text:`a manual hook, in ${e}`};let o=`the manual hook in ${e} points at ${r}, which has no dist folder`;return{topic:xt,text:o,
fix:"Set root= in that hook to context-broker's folder."}})}function tl(e,t,n){let r=vo(e),o=e.flatMap(qm);if(r?.isOn&&o.unshift({topic:xt,text:`the plugin, ena\
bled in ${r.path}`}),o.length===0){let a=`claude plugin marketplace add ${Ro(t)} && claude plugin install context-broker@context-broker`;return r?[{topic:xt,text:`\
the plugin is disabled in ${r.path}`,fix:`claude plugin enable ${Ro(r.id)}`}]:[{topic:xt,text:"neither the plugin nor a manual hook is in the settings",fix:a}]}
let i=e.findLast(({settings:a})=>a.disableAllHooks!==void 0);i?.settings.disableAllHooks&&o.push({topic:xt,text:`disableAllHooks is set in ${i.path}`,fix:"Remov\
e that setting."});let s=e.find(({settings:a})=>jn(a).some(({command:c})=>!on(c)));if(s&&!n){let a=`another PreToolUse hook in ${s.path} watches Read, so the co\
mmand hook lets every Read pass`;o.push({topic:xt,text:a,fix:"Take Read out of that hook's matcher, or use the plugin on a newer Claude Code."})}return o}var el,
fr,xt,nl=m(()=>{"use strict";el=M(oe(),1),fr=M(te(),1);ro();oo();Xc();xt="Install"});var ol=Et((Vw,rl)=>{rl.exports=process.getBuiltinModule("node:child_process")});var sl=Et((Jw,il)=>{il.exports=process.getBuiltinModule("node:os")});function No(e,t){let[n,r]=[e,t].map(i=>/(\d+)\.(\d+)\.(\d+)/.exec(i)?.slice(1).map(Number)??[]),o=r.findIndex((i,s)=>i!==n[s]);return o<0||n[o]>r[o]}var Lo,al=m(
()=>{"use strict";Lo="2.1.345"});function dl(e){let t={encoding:"utf8",timeout:ul,shell:process.platform==="win32"};return(0,Mo.spawnSync)(e,["--version"],t).stdout?.match(/\d+\.\d+\.\d+/)?.[0]}
function fl(){let e=dl("node"),t=`Put Node ${cl} or later on the PATH. The command hook needs it; the module does not.`;return e?{topic:"Node",text:e,fix:No(e,cl)?
void 0:t}:{topic:"Node",text:"not on the PATH",fix:t}}function ml(e){let t=dl("claude"),n=e&&t!==void 0&&No(t,Lo),r=n?"the in-process module serves, or the comm\
and hook where modules are turned off":`the command hook serves (the module needs the plugin and ${Lo} or later)`;return{topic:"Claude Code",text:t?`${t}: ${r}`:
"no `claude` on the PATH, so its version and the way that serves are unknown",moduleServes:n}}function Vm(e){let t=(0,ct.mkdtempSync)((0,_o.join)((0,ll.tmpdir)(),
"cb-doctor-"));try{let n=(0,_o.join)(t,"sample.js");(0,ct.writeFileSync)(n,Ym);let o={input:JSON.stringify({session_id:"doctor",cwd:t,tool_name:"Read",tool_input:{
file_path:n}}),env:{HOME:t},encoding:"utf8",timeout:ul};return(0,Mo.spawnSync)(process.execPath,[e,"hook"],o).stdout.includes("\u2502function sample() {")}finally{
(0,ct.rmSync)(t,{recursive:!0,force:!0})}}function $o(e,t){if(Vm(t))return{topic:e,text:`answered a test Read (${t})`};let n=`${(0,ct.existsSync)(t)?"did not an\
swer a test Read":"is missing"} (${t})`;return{topic:e,text:n,fix:"Install context-broker again, or in a checkout run: npm install && npm run build"}}var Mo,ct,
ll,_o,cl,ul,Ym,pl=m(()=>{"use strict";Mo=M(ol(),1),ct=M(oe(),1),ll=M(sl(),1),_o=M(te(),1);al();cl="20.16.0",ul=1e4,Ym=`function sample() {
${`  console.log("a line of the body");
`.repeat(400)}}
`});function hl(e){let{settings:t,problems:n}=rt(e),r=Object.entries(Be).map(([s,{variable:a}])=>{let c=t[s];return`${a}=${typeof c=="object"?c.join():Number(c)}`}),
o="Change or unset it, in your shell or in the env block of Claude Code's settings.",i=[...n,...t.disabled?["CB_DISABLE is set, so every Read passes"]:[]];return[
{topic:"Settings",text:r.join(" ")},...i.map(s=>({topic:"Settings",text:s,fix:o}))]}function gl(e){if(!(0,Oe.existsSync)(e)&&e!==(0,Io.dirname)(e))gl((0,Io.dirname)(
e));else if((0,Oe.statSync)(e).isDirectory())(0,Oe.accessSync)(e,Oe.constants.W_OK);else throw new le(`${e} is not a folder`)}async function yl(e){try{let t=At(
e);gl(t.state),(0,Oe.existsSync)(t.ledger)&&(0,Oe.accessSync)(t.ledger,Oe.constants.W_OK);let{reads:n,lastAt:r}=await ur(t);return{topic:"Ledger",text:`${r?`${T(
n,"skeleton")}, last entry ${new Date(r).toISOString()}`:"no entry yet"} (${t.ledger})`}}catch(t){return{topic:"Ledger",text:`the cache folder cannot be used: ${ye(
t)}`,fix:"Make ~/.cache/context-broker writable, or point XDG_CACHE_HOME at a folder that is."}}}var Oe,Io,bl=m(()=>{"use strict";Oe=M(oe(),1),Io=M(te(),1);kt();
Dt();To();ie();at();Fe()});var wl={};Ue(wl,{run:()=>Xm});function Jm(e){let t=e.flatMap(({settings:n})=>Object.entries(n.env??{}));return{...process.env,...Object.fromEntries(t.map(([n,r])=>[
n,String(r)]))}}function Zm(e){try{return{files:Kn(e),faults:[]}}catch(t){return{files:[],faults:[{topic:"Install",text:ye(t),fix:"Mend that file. Until then th\
e command hook lets every Read pass."}]}}}function Qm({topic:e,text:t,fix:n}){F(`${n?Bt("red","\u2717"):Bt("green","\u2713")} ${e.padEnd(xl)} ${K(t)}`),n&&F(`  ${"".
padEnd(xl)} ${Bt("bold","Fix:")} ${K(n)}`)}async function Xm({operands:[e]}){let t=process.env.CLAUDE_PROJECT_DIR||process.cwd(),{files:n,faults:r}=Zm(t),o=Jm(n);
if(e!==void 0)return F(await Zc(e,t,rt(o).settings)),0;let i=(0,Ft.dirname)((0,El.fileURLToPath)(import.meta.url)),s=ml(vo(n)?.isOn??!1),a=[fl(),$o("Bundle",(0,Ft.join)(
i,"cb.mjs")),$o("Fallback",(0,Ft.join)(i,"fallback","hook","main.mjs")),s,...r.length>0?r:tl(n,(0,Ft.dirname)(i),s.moduleServes),...hl(o),await yl(o)];a.forEach(
Qm);let c=a.filter(({fix:l})=>l).length;return F(c>0?`
${T(c,"problem")}.`:`
No problem found.`),c>0?1:0}var Ft,El,xl,Sl=m(()=>{"use strict";Ft=M(te(),1),El=M(Vc(),1);Dt();zn();ie();Qc();nl();pl();bl();Fe();xl=12});var Do,dn,Po=m(()=>{"use strict";Do={meaning:"Print JSON."},dn={skeleton:{usage:["FILE..."],summary:"Print the skeleton of each file, short or long.",operands:[
1,1/0],flags:{json:{meaning:"Print a line of JSON for each file."}},load:()=>Promise.resolve().then(()=>(oc(),rc))},read:{usage:["FILE START N","FILE NAME"],summary:"\
Print N exact lines from START, or the definitions of a name.",operands:[2,3],load:()=>Promise.resolve().then(()=>(dc(),uc))},bench:{usage:["DIR"],summary:"Show\
 what skeletons would save across a folder.",operands:[1,1],flags:{json:Do},load:()=>Promise.resolve().then(()=>(xc(),bc))},replay:{usage:["[PATH]"],summary:"Sh\
ow what they would have saved in recorded Claude Code sessions.",operands:[0,1],flags:{json:Do},load:()=>Promise.resolve().then(()=>($c(),Mc))},stats:{usage:[""],
summary:"Show what they did save, from the ledger.",operands:[0,0],flags:{since:{value:"WHEN",meaning:"Count from a date (2026-01-31), or for a span (12h, 7d, 2\
w)."},project:{value:"DIR",meaning:"Count the sessions that ran in this folder or below it."},json:Do},load:()=>Promise.resolve().then(()=>(qc(),zc))},doctor:{usage:[
"[FILE]"],summary:"Check the install, or say what a Read of FILE would get and why.",operands:[0,1],load:()=>Promise.resolve().then(()=>(Sl(),wl))},hook:{usage:[
""],summary:"Answer Claude Code's PreToolUse JSON on standard input. Always exits 0.",operands:[0,0],load:()=>Promise.resolve().then(()=>(po(),Ja))}}});function Fo(){let e=Object.entries(dn).map(([n,{summary:r}])=>[n,r]),t=Object.values(Be).map(({variable:n,meaning:r,initial:o})=>[n,typeof o=="number"?`${r} Def\
ault: ${o}.`:r]);return["Usage: cb COMMAND [ARGUMENTS]","       cb COMMAND --help","       cb --version",`
Commands:`,...Bo(e),`
Environment:`,...Bo(t)].join(`
`)}function Al(e,{usage:t,summary:n,flags:r={}}){let o=t.map((s,a)=>`${a?"      ":"Usage:"} cb ${e} ${s}`.trimEnd()),i=Object.entries(r).map(([s,{value:a="",meaning:c}])=>[
`--${s} ${a}`,c]);return[...o,`
${n}
`,...Bo([...i,["--help","Print this page."]])].join(`
`)}var Bo,kl=m(()=>{"use strict";Dt();ln();Po();Bo=e=>Ce(e).map(t=>`  ${t}`)});var Tl={};Ue(Tl,{dispatch:()=>tp});function ep(e,t,n){let r={...t.flags,help:{value:void 0},h:{value:void 0}},o=l=>Object.entries(r).flatMap(([u,{value:d}])=>!!d===
l?u:[]);for(let l of n.includes("--")?n.slice(0,n.indexOf("--")):n)if(/^-./.test(l)&&!Object.hasOwn(r,l.replace(/^--?|=.*/gs,"")))throw new ue(`unknown flag ${l}\
; see cb ${e} --help, or put -- before a name that starts with -`);let i={string:["_",...o(!0)],boolean:o(!1),alias:{h:"help"},"--":!0},{_:s,"--":a=[],...c}=(0,Cl.default)(
n,i);for(let l of o(!0))if(c[l]===""||Array.isArray(c[l]))throw new ue(`--${l} takes one value`);return t.runsCommand?{operands:s,rest:a,flags:c}:{operands:[...s,
...a],rest:[],flags:c}}function Wo(e){return F(e),0}async function Ol([e,...t]){if(e==="--version"||e==="-v")return Wo(nc.version);if(e==="help"&&t.length>0)return Ol(
[t[0],"--help"]);if(e==="--help"||e==="-h"||e==="help")return Wo(Fo());if(e===void 0)return process.stderr.write(`${Fo()}
`),2;if(!Object.hasOwn(dn,e))throw new ue(`unknown ${e.startsWith("-")?"flag":"command"} ${e}; see cb --help`);let n=dn[e],r=ep(e,n,t);if(r.flags.help)return Wo(
Al(e,n));let[o,i]=n.operands;if(r.operands.length<o||r.operands.length>i)throw new ue(`usage: ${n.usage.map(c=>`cb ${e} ${c}`.trimEnd()).join(", or ")}`);let{settings:s,
problems:a}=rt(process.env);return a.forEach(ge),(await n.load()).run({...r,settings:s})}async function tp(e){process.stdout.on("error",t=>{t.code!=="EPIPE"&&(ge(
`cannot write the output: ${ye(t)}`),process.exit(1))});try{return await Ol(e)}catch(t){return ge(ye(t)),t instanceof ue?2:1}}var Cl,Rl=m(()=>{"use strict";Cl=M(ec(),1);
tc();Dt();at();Po();kl();Fe()});po();var mr=process.argv.slice(2);mr[0]==="hook"&&mr[1]!=="--help"&&mr[1]!=="-h"?await mo():process.exitCode=await(await Promise.resolve().then(()=>(Rl(),Tl))).
dispatch(mr);
// source 67f7be0db88641858fa3d7d615e9ea89dc2197bb95704ad9c2057ee1aab93ac3
