#!/usr/bin/env node
var vl=Object.create;var pr=Object.defineProperty;var Ll=Object.getOwnPropertyDescriptor;var Nl=Object.getOwnPropertyNames;var _l=Object.getPrototypeOf,Ml=Object.prototype.hasOwnProperty;var m=(t,e,n)=>()=>{if(n)throw n[0];try{return t&&(e=t(t=0)),e}catch(r){throw n=[r],r}};var Et=(t,e)=>()=>{try{return e||t((e={exports:{}}).exports,e),e.exports}catch(n){throw e=0,n}},Ue=(t,e)=>{for(var n in e)pr(t,n,{get:e[n],enumerable:!0})},$l=(t,e,n,r)=>{
if(e&&typeof e=="object"||typeof e=="function")for(let o of Nl(e))!Ml.call(t,o)&&o!==n&&pr(t,o,{get:()=>e[o],enumerable:!(r=Ll(e,o))||r.enumerable});return t};var M=(t,e,n)=>(n=t!=null?vl(_l(t)):{},$l(e||!t||!t.__esModule?pr(n,"default",{value:t,enumerable:!0}):n,t));var oe=Et((np,Go)=>{Go.exports=process.getBuiltinModule("node:fs")});var te=Et((rp,Uo)=>{Uo.exports=process.getBuiltinModule("node:path")});function Pl(t){return t>=97&&t<=122?0:t<=32?t===10?4:3:t>=65&&t<=90?1:t>=48&&t<=57?2:t<128?5:6}function hr(t,e=0,n=t.length){let r=0,o=4;for(let i=e;i<n;i++){let s=Pl(
t.charCodeAt(i));r+=s===o||s===0&&o===1?Dl[s]:Il[s],o=s}return r}var Il,Dl,jo,Ho=m(()=>{"use strict";Il=[1,1,1,0,1,1,1],Dl=[0,0,0,0,0,0,0],jo=2});function Ye(t){return Math.round(hr(t))}function Ee(t,e=1,n=t.count,r=Gt){let o=0;for(let i=e;i<=Math.min(n,t.count)&&o<r;i++)o+=jo+hr(t.text,t.starts[i],t.end(
i));return Math.min(r,Math.round(o))}function gr(t,e){return t===0?0:1-e/t}var Gt,lt,de,ut=m(()=>{"use strict";Ho();Gt=25e3,lt=256*1024,de={input:1,cacheWrite:1.25,
cacheRead:.1,output:5}});function Ut(t,e=0,n=t.length){let r=n-e;for(let o=e;o<n;o++){let i=t.charCodeAt(o);i>127&&(r+=i<2048||i>=55296&&i<57344?1:2)}return r}var yr=m(()=>{"use strict"});function Re(t){let e=1;for(let n=10;n<=t;n*=10)e++;return e}var wt,St=m(()=>{"use strict";wt=class{text;count;starts;constructor(e){let n=new Int32Array((e.length>>
4)+4),r=0,o=0;for(;o<e.length;o=e.indexOf(`
`,o)+1||e.length+1){if(r+3>n.length){let i=new Int32Array(n.length*2);i.set(n),n=i}n[++r]=o}n[r+1]=o,this.text=e,this.count=r,this.starts=n}end(e){let n=this.starts[e+
1]-1;return n>0&&this.text.charCodeAt(n-1)===13?n-1:n}line(e){return this.text.slice(this.starts[e],this.end(e))}printedLength(e){let n=0;for(let r=1;r<=this.count&&
n<e;r++)n+=this.end(r)-this.starts[r]+Re(r)+2;return Math.min(n,e)}}});function zo(t){if(t.length<=Ko)return t;let n=(t.charCodeAt(br)&64512)===56320?br-1:br;return`${t.slice(0,n)} \u22EF +${t.length-n} chars`}function Er(t,e,n){return`${String(
t).padStart(n)}\u2502${e}`}function qo(t,e,n){return Er(t,zo(e),n)}function fn(t,e,n,r){let o=t===e?`1 line (${t})`:`${e-t+1} lines (${t}-${e})`,i=n===0?"":`, ${n}\
 definition${n===1?"":"s"}`;return`${" ".repeat(r)}\u2502 \u22EF ${o}${i}`}function Yo(t,e,n){let r=t.starts[e],o=t.end(e);return n+4+(o-r>Ko?Ut(zo(t.line(e))):
Ut(t.text,r,o))}function Vo(t,e,n,r){let o=Re(t)+(t===e?9:Re(e-t+1)+Re(e)+10);return r+9+o+(n===0?0:Re(n)+(n===1?13:14))}var Ko,br,xr,mn=m(()=>{"use strict";yr();
St();Ko=300,br=240,xr=/⋯ (?:\d+ lines? \(\d+(?:-\d+)?\)|\+\d+ chars)/g});function wr({kind:t,size:e}){return t!=="file"?t==="directory"?"is a directory":"is not a regular file (a pipe, a socket or a device)":e>Bl?"is over the limit o\
f 64 MB":void 0}function Jo(t){return t[0]+t[1]===509?"is UTF-16; save it as UTF-8":t.subarray(0,Zo).includes(0)?"is binary, or UTF-16 with no byte order mark":
void 0}async function dt(t,e){let{realPath:n,size:r}=e,o=wr(e)??(r>Fl?Jo(await t.read(n,Zo)):void 0);if(o)return o;let i=await t.read(n,r);return Jo(i)??new wt(
new TextDecoder().decode(i))}var Bl,Zo,Fl,pn=m(()=>{"use strict";St();Bl=64*1024*1024,Zo=8192,Fl=1024*1024});function Qo(t,e){return e>t.era?{...t,has:Wl[t.has],warned:!1,era:e}:t}function jt({has:t,warned:e},n){return n==="plain"?t==="nothing"||t==="forgotten"?"skelet\
on":"pass":n==="write"&&!e&&(t==="outlined"||t==="forgotten")?"hold":"pass"}function Gl(t,{act:e,served:n}){let r=jt(t,e);return r==="skeleton"&&n?{...t,has:"ou\
tlined",warned:!1,served:n,outcome:"skeleton"}:r==="hold"?{...t,warned:!0}:e==="write"?t.warned?{...t,has:"whole"}:t:e==="range"?t.outcome==="skeleton"?{...t,outcome:"\
range"}:t:{...t,has:"whole",outcome:t.served&&"whole"}}function Sr(t,e,n,r){let o={has:"nothing",warned:!1,era:0},i=new Set;for(let s of t)if(!(s.agent!==e||i.has(
s.call))){if(o=Qo(o,s.era),s.call===n)return o;i.add(s.call),o=Gl(o,s)}return Qo(o,r)}function Xo(t){return t.split(`
`).flatMap(e=>{try{let n=e?JSON.parse(e):void 0;return n?.v===1?n:[]}catch{return[]}})}var Wl,Ar=m(()=>{"use strict";Wl={nothing:"nothing",outlined:"forgotten",
forgotten:"forgotten",whole:"nothing"}});function Q(t){return String(Math.round(t)).replace(/\B(?=(\d{3})+$)/g,",")}function O(t,e){return`${Q(t)} ${e}${t===1?"":"s"}`}function ve(t,e=0){return`${Number(
(t*100).toFixed(e)).toFixed(e)}%`}function K(t){let e=/[\x00-\x1f\x7f-\x9f\u2028\u2029]/g;return t.replace(e,n=>`\\u${n.charCodeAt(0).toString(16).padStart(4,"0")}`)}
function hn(t){return new Date(t).toISOString().slice(0,10)}var ie=m(()=>{"use strict"});function ei(t,e,{text:n,omitted:r}){let o=r>0?` ${O(r,"definition")} did not fit.`:"";return`This is the skeleton of ${K(t)} (${O(e,"line")}), not a failure: ex\
act lines with their real numbers, the rest left out.${o} Read the ranges you need with offset and limit; several fit in one turn. Read with offset: 1 gets any \
file in full, or page by page if it is past Read's cap.

${n}`}function ti(t,e){return`This Write was held, once: you have seen only the skeleton of ${K(t)}, so replacing the file would lose the ${O(e,"line")} that it\
 hid, bodies included. Use Edit, or Read the whole file first with offset: 1. If you do mean to replace it all, repeat the Write.`}function ni(t,e){return`This \
change was held: it would put the skeleton's marker "${e}" into ${K(t)}. A marker stands for text that you were not shown, which would be lost. Read those lines\
, then use Edit with the real text.`}var kr=m(()=>{"use strict";ie()});function At({XDG_CACHE_HOME:t,HOME:e,USERPROFILE:n}){let r=e||n,o=t!==void 0&&/^(?:[A-Za-z]:)?[\\/]/.test(t);if(!o&&!r)throw new Error("neither HOME nor XDG_CAC\
HE_HOME is set");let i=`${o?t:`${r}/.cache`}/context-broker`;return{ledger:`${i}/ledger.jsonl`,ledgerParts:`${i}/ledger.d`,state:`${i}/state`}}function ri(t){let e=2166136261,
n=2654435769;for(let r=0;r<t.length;r++)e=Math.imul(e^t.charCodeAt(r),16777619),n=Math.imul(n^t.charCodeAt(r),1540483477)^e>>>15;return[e,n].map(r=>(r>>>0).toString(
16).padStart(8,"0")).join("")}function Cr(t,e){return`${ri(t)}-${ri(e)}.jsonl`}var kt=m(()=>{"use strict"});function Ht(t){return t.split(/[\\/]/).filter(Boolean)}function Kt(t){return Ht(t).at(-1)??""}function Ve(t){let e=Kt(t);return e.includes(".")?e.slice(e.lastIndexOf(
".")+1).toLowerCase():""}function Ct(t,e){let n=e.replace(/[\\/]+$/,"");return t.startsWith(n)&&(t.length===n.length||"\\/".includes(t[n.length]))}var Je=m(()=>{
"use strict"});function ii(t){return t.replace(/\*\*\/|\*\*|\{[^{}]*\}|\[!?[\w-]+\]|[^\w/]/g,e=>e.length>1&&e[0]==="{"?`(?:${e.slice(1,-1).split(",").map(ii).join("|")})`:e.length>
1&&e[0]==="["?e.replace("!","^").replace(/\w-\w/g,n=>n[0]>n[2]?"":n):Ul[e]??`\\${e}`)}function si(t,e){let n=ii(oi(e).replace(/^(?:[.~]?\/)+|\/+$/g,""));return new RegExp(
`(?:^|/)${n}(?:/|$)`,"is").test(oi(t))}var Ul,oi,ai=m(()=>{"use strict";Ul={"**/":"(?:.*/)?","**":".*","*":"[^/]*","?":"[^/]"};oi=t=>t.normalize().replaceAll("\\",
"/")});function Tr(t){return t>=48&&t<=57}function ci(t){return(t|32)>=97&&(t|32)<=122||t>191}function W(t){return ci(t)||Tr(t)||t===95||t===36}function Tt(t){return t===
125||t===41||t===93}function li(t){return t===40?41:t+2}function gn(t,e,n){for(let r=e;r<n;r++)if(ci(t.charCodeAt(r)))return!0;return!1}function g(t,e,n){return t.
lastIndex=n,t.test(e)}function T(t,e,n){return t.lastIndex=n,t.exec(e)}var A=m(()=>{"use strict"});function di(t){let e=ui.get(t);if(e)return e;let n=new Uint8Array(65536),r=Array.from({length:128},()=>[]);for(let s of t.literals){let a=s.open.charCodeAt(0);n[a]=
1,r[a].push(s)}let{brackets:o="(){}[]"}=t;for(let s=0;s<o.length;s++)n[o.charCodeAt(s)]|=s%2?4:2;let i={classes:n,literals:r};return ui.set(t,i),i}var ui,yn=m(()=>{
"use strict";ui=new Map});var y,jl,bn,se=m(()=>{"use strict";A();yn();y=-1,jl=100,bn=class{text;lexicon;literal;damaged=!1;heredocs=[];depth=0;branches=[];nesting=0;patience;codeEnd=0;commentEnd=-1;constructor(e,n){
this.text=e,this.lexicon=n,this.patience=8*e.length+1e4}literalEnd(e){if(this.patience<0||this.nesting>jl)return y;let{text:n}=this,r=this.lexicon.literals[n.charCodeAt(
e)];for(let o=0;o<r.length;o++){let i=r[o],{open:s}=i,a=1;for(;a<s.length&&n.charCodeAt(e+a)===s.charCodeAt(a);)a++;if(a<s.length)continue;this.nesting++;let c=i.
end(this,e);if(this.nesting--,c!==y)return this.literal=i,i.kind!=="text"&&(this.codeEnd=this.before(e),this.commentEnd=this.trim(c)),c}return y}groupEnd(e,n=this.
text.length){let{text:r}=this,{classes:o}=this.lexicon,i=1;for(let s=e+1;s<n;s++){let a=r.charCodeAt(s);a===10&&this.heredocs.length>0&&(s=this.heredocsEnd(s));
let c=o[a];if(c===0)continue;let l=c&1?this.literalEnd(s):y;if(l!==y)s=l-1;else if(c&2)i++;else if(c&4&&--i===0)return s+1}return this.damaged=!0,n}heredocsEnd(e){
return this.heredocs.splice(0).reduce((n,r)=>r(n),e)}before(e){let n=this.trim(e);return n===this.commentEnd?this.codeEnd:n}lineEnd(e){let n=this.text.indexOf(`\

`,e);return n<0?this.text.length:n}unclosed(){return this.damaged=!0,this.text.length}giveUp(e,n){return this.patience-=n-e,y}cutShort(e,n){this.giveUp(e,n),this.
commentEnd=-1}trim(e){let n=e;for(;n>0&&this.text.charCodeAt(n-1)<=32;)n--;return n}}});var Yt,z,we,Ot,Rt,Vt,xn,Ne=m(()=>{"use strict";A();Yt=0,z=1,we=2,Ot=3,Rt=4,Vt=5,xn=class{source;text;cursor;kinds;indents;from;to;groups;constructor(e,n){let r=e.
count+2,o=new ArrayBuffer(r*13);this.source=e,this.text=e.text,this.cursor=n,this.indents=new Int32Array(o,0,r),this.from=new Int32Array(o,r*4,r),this.to=new Int32Array(
o,r*8,r),this.kinds=new Uint8Array(o,r*12,r),this.groups=new Array(r)}firstChar(e){return this.text.charCodeAt(this.from[e])}lastChar(e){return this.text.charCodeAt(
this.to[e]-1)}code(e){return this.text.slice(this.from[e],this.to[e])}hasWords(e){return gn(this.text,this.from[e],this.to[e])}nextCode(e,n){let r=e;for(;r<=n&&
this.kinds[r]!==z;)r++;return r}previousCode(e){let n=e-1;for(;n>1&&this.kinds[n]!==z&&this.kinds[n]!==we;)n--;return n}reach(e,n){let r=e;for(;r<n;){let o=this.
groups[r];if(o!==void 0&&o.endLine>r)r=o.endLine;else if(this.kinds[r+1]===we)r++;else return r}return n}blockEnd(e,n,r){let o=e,i=this.nextCode(o+1,r);for(;i<=
r&&this.indents[i]>n;)o=this.reach(i,r),i=this.nextCode(o+1,r);return o}}});function k(t,e){return e>=0&&e<t.length?t[e]:ql}function p(t,e){return k(t,e).text}function L(t,e,n=0){for(let r=n;r<t.length;r++)if(t[r].text===e)return r;return-1}
function P(t,e){if(p(t,e)!=="<")return e;let n=0;for(let r=e;r<t.length;r++)if(t[r].text==="<")n++;else if(t[r].text===">"&&--n===0)return r+1;return e+1}function mt(t,e){
let n=e+2,r=()=>k(t,n).at===k(t,n-1).end;for(;r()&&(p(t,n)==="."||p(t,n)===":");)n+=2;for(r()&&(n=P(t,n));r()&&(p(t,n)==="("||p(t,n)==="[");)n++;return Math.min(
n,t.length)}function Vl(t,e){return e===62?t===61||t===45?2:1:e===61?t===61||t===33||t===60?2:1:t===58&&e===58?2:1}function Rr(t,e,n,r){let{text:o,cursor:i,kinds:s}=t,
{starts:a,count:c}=t.source,{classes:l}=i.lexicon,u=[],d=e,f=n;for(;f<r&&u.length<Yl;){if(f>=t.to[d]||s[d]!==z&&s[d]!==we){if(++d>c||a[d]>=r)break;f<t.from[d]&&
(f=t.from[d]);continue}let h=o.charCodeAt(f),b=f+1;if(h<=32){f=b;continue}let N=l[h],$=N&1?i.literalEnd(f):y,C;if($!==y)b=$,b>r&&i.giveUp(r,b),i.literal?.kind===
"text"&&u.push({text:'"',at:f,end:b,line:d,isWord:!1,group:C});else if(N&2){for(C=t.groups[d];C!==void 0&&C.open<f;)C=C.inner;C?.open!==f&&(C=void 0),b=C?C.close+
1:i.groupEnd(f,t.to[d]),u.push({text:o[f],at:f,end:b,line:d,isWord:!1,group:C}),C&&(d=C.endLine)}else{let be=W(h);if(be)for(;b<r&&W(o.charCodeAt(b));)b++;else b=
f+Vl(h,o.charCodeAt(b));u.push({text:o.slice(f,b),at:f,end:b,line:d,isWord:be,group:C})}f=b}return i.heredocs.length>0&&(i.heredocs.length=0),u}function pt(t,{line:e,
at:n,end:r}){return Rr(t,e,n+1,r-1)}var ql,Yl,j=m(()=>{"use strict";A();se();Ne();yn();ql={text:"",at:0,end:0,line:0,isWord:!1,group:void 0},Yl=4e3});function R(t,e,n){return{role:t,name:e.text,line:e.line||void 0,opener:n}}function G(t){return new Set(t.split(" "))}var E,q,je,V=m(()=>{"use strict";E={role:"s\
tatement"},q={role:"import"},je={role:"annotation"}});function Ql(t){let e=0;for(;;){let n=p(t,e);if(n==="@"&&p(t,e+1)!=="interface")e=mt(t,e);else if(n==="template")e=P(t,e+1);else if(n==="["||n===";")e++;else if(p(
t,e+1)===":"&&/^(public|private|protected)$/.test(n)&&e+2<t.length)e+=2;else return e}}function Xl(t,e){let n=t[e].text,r=e-1;for(p(t,r)==="~"&&(n=`${t[r--].text}${n}`);p(
t,r)==="::";){if(p(t,--r)===">")for(;r>=0&&t[r--].text!=="<";);n=`${p(t,r--)}.${n}`}return n}function eu(t,e){for(let n=e;n<t.length;n++){let{text:r}=t[n],o=p(t,
n+1);if(r==="=>"||r==="{"&&o!==","&&o!=="{")return t[n];if(r===";"&&o!=="{")break}}function tu(t,e,{types:n,isC:r}){let{tokens:o}=t,i={keyword:-1,callable:-1,macro:-1,
lastWord:-1,stop:e};for(let s=e;s<o.length;i.stop=++s){let{text:a,isWord:c}=o[s];if(a==="="||a==="{"||a===";"||a==="=>"||a===":"&&i.keyword>=0)break;if(a==="@"&&
p(o,s+1)!=="interface"?s=mt(o,s)-1:a==="<"&&(s=P(o,s)-1),!c)continue;let l=P(o,s+1);if(Object.hasOwn(n,a)&&i.keyword<0&&(r||k(o,s+1).isWord)){if(i.keyword=s,!r)
break}else if(a==="operator"&&L(o,"(",s)>0){i.callable=s;break}else if(p(o,l)!=="("||fi.has(a)||nu(t,l))fi.has(a)||(i.lastWord=s);else if(r&&(vt(a)||Tr(t.layout.
text.charCodeAt(o[l].at+1))))i.macro=s;else{i.callable=s;break}}return i}function nu({tokens:t,layout:e},n){let r=p(t,n+1);return(r==="("||r==="[")&&/^\(\s*(\w+\s*)?[*^&)]/.
test(e.text.substr(t[n].at,80))}function ru(t,e,n,{types:r,isC:o}){let i=e+1;Object.hasOwn(r,p(t,i))&&i++;for(let s=i+1;o&&s<n&&!":<".includes(t[s].text);s++)t[s].
isWord&&t[s].text!=="final"&&!vt(t[s].text)&&(i=s);return i===n?t[e]:k(t,i)}function mi({layout:t,tokens:e},n){let r=e[L(e,"(",n)];return r&&pt(t,r).findLast(o=>o.
isWord)}function pi(t,e,n){let{tokens:r,scope:o}=t,i=eu(r,n+1),s=n===e||".->".includes(p(r,n-1))||p(r,n-1)==="new";if(o.kind==="local"||o.kind==="data"){if(!i||
s&&p(r,n-1)!==">")return E}else if(n===e&&vt(r[n].text)){let a=i!==void 0||o.kind==="type"&&L(r,";")>0;if(o.kind==="list"||!a)return R("member",r[n])}return{role:"\
function",name:Xl(r,n),line:r[n].line,opener:i}}function Lt(t){let e=G(t.imports);return n=>{let{tokens:r,scope:o}=n,i=Ql(r);if(i>=r.length)return je;let s=r[i].
text;if(Jl.has(s)||s==="{")return E;if(e.has(s))return t.isC&&p(r,i+2)==="="?R("function",r[i+1]):o.kind==="local"?E:q;let{keyword:a,callable:c,macro:l,lastWord:u,
stop:d}=tu(n,i,t),f=L(r,"{",d),h=t.isC&&(s==="typedef"||p(r,i+1)==="typedef");if(a>=0&&c<0&&(!t.isC||f>=0&&p(r,d)!=="=")){let S=t.types[r[a].text],D=ru(r,a,f,t),
xe=h?r.slice(f).find(_=>_.isWord&&!/^__/.test(_.text)):void 0;return{...R(S,D,r[f]),alias:xe}}if(h){let S=c>=0?r[c]:mi(n,i)??k(r,u);return R(f<0?"function":"rec\
ord",S,r[f])}if(s==="extern"&&p(r,i+2)==="{")return{role:"holder",opener:r[i+2]};if(s==="friend"&&c<0)return E;if(c>=0)return pi(n,i,c);let b=p(r,d),$=(u<l||l>i&&
vt(r[u].text))&&(b!=="="||l===i);if(l>=0&&(b==="{"||$))return pi(n,i,l);let C=L(r,"(",i),be=C>=0&&C<d&&p(r,C+1)==="("&&mi(n,i);return be?R(/[*^]/.test(n.layout.
text.slice(r[C].at,be.at))?"member":"function",be,r[f]):u<0||b==="{"&&s==="static"&&d===i+1?E:b==="{"&&!t.isC&&o.kind==="type"&&r[d].group!==void 0?R("function",
r[u],r[d]):R("member",r[u])}}var Jl,fi,Zl,vt,En=m(()=>{"use strict";j();A();V();Jl=G("if else for foreach while do switch case return throw try catch finally go\
to break continue yield await assert lock static_assert _Static_assert"),fi=G("__attribute__ __attribute __declspec alignas _Alignas decltype typeof __typeof__ \
noexcept throw requires explicit asm __asm__ __asm _Atomic sizeof public private protected internal static async readonly override virtual abstract sealed unsaf\
e new void int char const"),Zl=/^(?:_*[A-Z][A-Z\d_]*|__\w+|_[A-Z]\w*_)$/,vt=t=>Zl.test(t)});function vr(t,e,n,r){for(let o=e+1;o<n;o++)if(t.kinds[o]===r)return!0;return!1}function Me(t,e,n,r,o){let i=t.lastChar(n);if(i===59||i===123)return!1;let s=t.firstChar(
r),a=t.indents[r]>t.indents[e];return i===44?a||s===62||o.kind!=="list"&&o.kind!=="data":s===123?i!==125||t.groups[r]!==void 0:i===125?s===44||s===46||s===61:a||
!vr(t,n,r,Yt)}function Qe(t,e,n,r){let o=t.lastChar(n);if(o===59)return!1;let i=t.indents[r]>t.indents[e];if(o===44)return i||t.firstChar(r)===62;switch(t.firstChar(
r)){case 123:return o!==125;case 46:return i||o===125;case 63:case 58:case 61:case 62:case 124:case 38:return!0}return o===61||o===124||o===38?!0:o===43||o===125?
i&&o===43:i&&!vr(t,n,r,Yt)&&!vr(t,n,r,Rt)}var $e=m(()=>{"use strict";Ne();A()});var Lr,iu,xi,wn,Ei=m(()=>{"use strict";A();Lr=1e3,iu=16,xi=/[^\n]{0,200}\n(?:[ \t\r]*\n)*([ \t]*)/y,wn=class{depth=0;indent=0;layout;repairs;offsets=[];groups=[];constructor(e,n){
this.layout=e,this.repairs=n}open(e){this.depth<Lr&&(this.offsets[this.depth]=e),this.depth++}close(e,n,r){if(this.depth<=Lr){let i=this.repairs?this.likelyPartner(
e,n,r):this.depth-1;if(i<0||!this.pairs(i,n)){this.layout.cursor.damaged=!0;return}this.unwind(i+1,r-1)}let o=--this.depth<this.groups.length?this.groups.pop():
void 0;o!==void 0&&(o.close=e,o.endLine=r,o.indent<this.indent&&(this.indent=o.indent))}endLine(e){let n;for(;this.groups.length<this.depth&&this.groups.length<
Lr;){let r=this.offsets[this.groups.length],o={open:r,close:r,line:e,endLine:e,indent:this.indent,inner:void 0};n?n.inner=o:this.layout.groups[e]=o,this.groups.
push(o),n=o}}endFile(){this.depth>0&&(this.layout.cursor.damaged=!0),this.repairs&&this.unwind(0,this.layout.source.count)}unwind(e,n){for(;this.depth>e;)this.abandon(
n)}pairs(e,n){return li(this.layout.text.charCodeAt(this.offsets[e]))===n}likelyPartner(e,n,r){let{layout:o,groups:i}=this,s=e===o.from[r]?o.indents[r]:-1,a=-1;
for(let l=this.depth-1;l>=0&&l>=this.depth-iu;l--)if(this.pairs(l,n)){if(s<0||i[l].indent===s)return l;if(a<0&&(a=l),i[l].indent<s)break}return a<0||n!==125||s<
i[a].indent?a:(xi.lastIndex=e,(xi.exec(o.text)?.[1].replaceAll("	","        ").length??0)>i[a].indent?-1:a)}abandon(e){let n=--this.depth<this.groups.length?this.
groups.pop():void 0;if(n===void 0)return;let{layout:r}=this,o=n.inner?Math.min(e,n.inner.endLine):n.line;n.endLine=Math.max(n.line,r.blockEnd(o,n.indent,e)),n.close=
Math.max(n.open,r.source.starts[n.endLine+1]-2)}}});function Nt(t,e){let n=new Sn(t,e,!1).run();return n.cursor.damaged?new Sn(t,e,!0).run():n}var wi,au,cu,Sn,An=m(()=>{"use strict";A();Ei();se();Ne();yn();wi=8,au=
{text:we,comment:Ot,directive:Vt},cu=/(?:export|async|function|def|class|func|fun|fn|pub|impl|public|private|protected|static|CREATE|create)[ (]|@\w|\w+\(\) *\{|\[\[?[\w.-]+\]/y,
Sn=class{layout;brackets;repairs;inside=we;constructor(e,n,r){this.layout=new xn(e,new bn(e.text,di(n))),this.brackets=new wn(this.layout,r),this.repairs=r}run(){
let{layout:e}=this,{starts:n,count:r}=e.source,o=-1;for(let i=1;i<=r;i++)if(o>=n[i+1]?e.kinds[i]=this.inside:o=this.scanLine(i,o),e.cursor.damaged&&!this.repairs)
return e;return this.brackets.endFile(),e}scanLine(e,n){let{layout:r,brackets:o}=this,{text:i,cursor:s}=r,{classes:a}=s.lexicon,c=r.source.starts[e],l=r.source.
starts[e+1]-1,u=n>=c,d=u&&this.inside===we?we:z,f=u?n:c,h=0;for(;f<l;f++){let N=i.charCodeAt(f);if(N===32)h++;else if(N===9)h+=wi;else if(N>32)break}let b=f;if(r.
from[e]=b,r.indents[e]=h,b===l)return r.kinds[e]=u?this.inside:Yt,r.to[e]=u?n:0,l;for(u||(o.indent=h);f<l;f++){let N=i.charCodeAt(f),$=a[N];if($!==0){if($&1){s.
depth=o.depth;let C=s.literalEnd(f);if(C!==y){if(s.literal?.kind==="directive"&&(d=Rt,o.unwind(s.depth,e-1)),C>l)return this.leave(e,d,f,C);f=C-1;continue}}$&2?
o.open(f):$&4&&o.close(f,N,e)}}return this.record(e,d,s.before(l)),s.heredocs.length===0?l:(this.inside=we,this.repaired(e,s.heredocsEnd(l)))}leave(e,n,r,o){let{
cursor:i}=this.layout;return this.inside=au[i.literal?.kind??"text"],this.record(e,n,this.inside===we?r+1:i.before(o)),this.repaired(e,o)}record(e,n,r){let{layout:o}=this;
o.to[e]=r,o.kinds[e]=n===z&&r<=o.from[e]?Ot:n,this.brackets.endLine(e)}repaired(e,n){if(!this.repairs||this.inside===Vt)return n;let{text:r,source:o,cursor:i}=this.
layout,s=this.brackets.indent;for(let a=e+1;a<=o.count&&o.starts[a]<n;a++){let c=o.starts[a],l=0;for(;r[c]===" "||r[c]==="	";c++)l+=r[c]===" "?1:wi;if(l<=s&&(g(
cu,r,c)||l<s&&r[c]==="}"))return i.cutShort(c,n),o.starts[a]-1}return n}}});function du(t,{signatureEnd:e,end:n}){let r=t.nextCode(e+1,n);if(!(r>n||!g(lu,t.text,t.from[r])))return Nr(r,t.reach(r,n))}function fu({text:t,source:e},n){let r=t.
charCodeAt(e.end(n)-1);return r===123||r===125||r===59}function mu(t,e,n){let{kinds:r,text:o,from:i}=t,s=e,a=e;for(;r[s-1]===Ot;)if(s--,(i[s]>0||s===1?g(uu,o,i[s]):
!1)&&a===s+1)a=s;else if(o.startsWith("/*",i[s])&&i[s]>=t.source.starts[s]){if(g(Si,o,i[s]))return Nr(s,a-1);n==="any"&&a===e&&(a=s);break}let c=Nr(a,e-1),l=c.filter(
u=>g(Si,o,i[u])&&o[i[u]+1]!=="*");return l.length>0||n==="marked"?l:c.some(u=>fu(t,u))?[]:c}function Ai(t,e,n){let r=n==="docstring"?du(t,e):void 0;if(r)return r;
for(let o=e.start;o<=e.line;o++){if(t.kinds[o]!==z||t.kinds[o-1]!==Ot)continue;let i=mu(t,o,n);if(i.length>0)return i}return[]}var lu,Si,uu,Nr,ki=m(()=>{"use st\
rict";Ne();A();lu=/[ru]?["']/iy,Si=/\/\*[*!]|\/\/\/|#'/y,uu=/\/\/|#|--(?!\[)/y,Nr=(t,e)=>Array.from({length:e-t+1},(n,r)=>t+r)});function ne(t,e,n,r=n){return{name:t,depth:e,start:n,line:n,signatureEnd:n,end:r}}var Ie=m(()=>{"use strict"});function Ci(t,e,n){let r=T(pu,t.text,t.from[e]);if(!r)return;let[,o,i="",s]=r;if(s!==void 0&&s!=="(")return;let a=e;for(;(t.kinds[a+1]===Vt||t.source.line(a).endsWith(
"\\"))&&a!==t.source.count;)a++;return{list:o?"imports":s?"definitions":"members",entry:ne(i,n,e,a)}}var pu,Ti=m(()=>{"use strict";Ne();Ie();A();pu=/#[ \t]*(?:(include|import)|define[ \t]+(\w+)(\(|[ \t]*\r?$)?|region[ \t]+\w|pragma[ \t]+mark.*\w)/my});function xu(t,e,n){return Math.max(e,Math.min(t,n))}var Oi,hu,gu,yu,bu,Xe,kn,Ri,Cn,vi=m(()=>{"use strict";Ne();j();Ie();A();Ti();Oi=48,hu=16,gu=6,yu={type:"type",
record:"list",namespace:"top",holder:"top",suite:"local"},bu={type:"members",list:"entries",top:"members",local:"landmarks"},Xe=(t,e,n,r="")=>({kind:t,wants:e,depth:n,
keyword:r}),kn=(t,e)=>e-t>120,Ri=({depth:t})=>t+(t<1e3?1e3:1),Cn=class{definitions=[];members=[];imports=[];layout;grammar;nesting=0;accessors=0;constructor(e,n){
this.layout=e,this.grammar=n,this.walk(1,e.source.count,e.text.length,Xe("top","members",0))}walk(e,n,r,o){if(this.nesting>=Oi)return;this.nesting++;let{layout:i,
grammar:s}=this,a=0,c=0;for(let l=e;l<=n;l++){if(i.kinds[l]===Rt&&o.kind!=="local"&&this.addDirective(l,o),i.kinds[l]!==z||i.from[l]>=r)continue;let u=this.headEnd(
l,n,o),f=s.opensBlock?.(i,l,u)?i.blockEnd(u,i.indents[l],n):u,h=Rr(i,l,i.from[l],Math.min(r,i.to[u]||r));if(h.length>0){let b={layout:i,scope:o,tokens:h,line:l,
end:u},N=s.read(b);if(N.role==="annotation")a||=l,f=u;else{f=Math.min(n,N.end??f);let $=o.wants==="rows"&&f===l&&++c>gu;this.add(b,N,a||l,f,$),a=0}}l=f}this.nesting--}headEnd(e,n,r){
let{layout:o,grammar:i}=this,s=o.reach(e,n);for(;i.continues;){let a=o.nextCode(s+1,n);if(a>n||Tt(o.firstChar(a))||!i.continues(o,e,s,a,r))break;s=o.reach(a,n)}
return s}addDirective(e,{depth:n}){let r=Ci(this.layout,e,n);r&&this[r.list].push(r.entry)}add(e,n,r,o,i){let{scope:s}=e,{role:a,name:c="",line:l=e.line,opener:u}=n,
d=u?this.signatureEnd(u):e.end,f={name:c,depth:s.depth,start:r,line:l,signatureEnd:xu(d,l,o),end:o};if(a==="import")s.kind!=="local"&&this.imports.push(f);else if(a===
"member"||a==="statement"||a==="annotation")!i&&this.isWanted(e,a,o)&&this.addMember(f),this.explore(e,a,o);else if(a==="accessor")this.accessors++;else if(a===
"holder"){let h=this.definitions.length+this.accessors;u?.group?this.enter(e,n,o,Xe("top",s.wants,s.depth,n.keyword)):this.explore(e,a,o),this.definitions.length+
this.accessors>h?this.definitions.push({...f,signatureEnd:l}):(n.keyword||this.isWanted(e,"member",o))&&this.addMember(f)}else{this.definitions.push(f);let{alias:h}=n;
if(h&&this.definitions.push({...f,name:h.text,start:h.line,line:h.line,signatureEnd:h.line}),a!=="function"){let b=yu[a];this.enter(e,n,o,Xe(b,bu[b],s.depth+1))}else
kn(d,o)&&this.enter(e,n,o,Xe("local","landmarks",Ri(s)))}}signatureEnd({at:e,line:n}){return e===this.layout.from[n]&&n>1?this.layout.previousCode(n):n}isWanted({
scope:e,line:n},r,o){return e.wants==="entries"||e.wants==="rows"?!0:r==="member"&&e.wants==="members"||o-n>=hu}addMember(e){let{line:n}=e;for(;n<=e.end&&!(this.
layout.kinds[n]===z&&this.layout.hasWords(n));)n++;n<=e.end&&this.members.push({...e,line:n,signatureEnd:n})}enter({end:e},{opener:n},r,o){let i=(n?.line??e)+1;
n?.group&&this.walkGroup(n.group,o),r>e?this.walk(e+1,r,this.layout.text.length,o):n&&!n.group&&n.text!=="{"&&i<=r&&this.walk(i,r,this.layout.text.length,o)}explore(e,n,r){
if(r!==e.line){for(let{group:o}of e.tokens)o&&o.line<=r&&this.exploreGroup(e,n,o);if(r>e.end){let o=this.scopeWithin(n==="member"?"closure":"block",e.scope,kn(e.
end,r));o&&this.walk(e.end+1,r,this.layout.text.length,o)}}}exploreGroup(e,n,r){let o=this.grammar.contents?.(e,r,n)??this.plainContents(r,n),i=o&&this.scopeWithin(
o,e.scope,kn(r.line,r.endLine));i&&this.walkGroup(r,i,s=>this.exploreGroup(e,n,s))}plainContents(e,n){let r=this.layout.text.charCodeAt(e.open)===123;return n!==
"member"&&(r||e.inner)?r?"block":"data":kn(e.line,e.endLine)?"data":void 0}scopeWithin(e,n,r){switch(e){case"block":return Xe(n.kind==="top"||n.kind==="type"?n.
kind:"local","landmarks",n.depth);case"module":return Xe("top",r?"members":"landmarks",n.depth);case"closure":return r?Xe("local","landmarks",Ri(n)):void 0;case"\
data":return Xe("data",r?"rows":"landmarks",n.depth+1)}}walkGroup(e,n,r=o=>this.walkGroup(o,n)){if(this.nesting>=Oi)return;this.nesting++;let o=e.line;for(let i=e.
inner;i&&i.open<e.close;)r(i),o=i.endLine,i=o>i.line?this.layout.groups[o]:void 0;this.nesting--,this.walk(o+1,e.endLine,e.close,n)}}});function Eu(t,{line:e,signatureEnd:n}){let r=[],o=t.nextCode(e+1,n);for(;o<n;o=t.nextCode(t.reach(o,n)+1,n))Tt(t.firstChar(o))||r.push(o);return r}function v(t){
let e;return n=>{e??=t();let r=e,o=Nt(n,r.syntax),{definitions:i,members:s,imports:a}=new Cn(o,r);return{definitions:i,members:s,imports:a,isCode:c=>o.kinds[c]===
z,docOf:c=>Ai(o,c,r.docs),parametersOf:c=>Eu(o,c)}}}var Z=m(()=>{"use strict";Ne();An();A();ki();vi()});function me(t){return B(t,(e,n)=>e.lineEnd(n))}function Y(t,e,n){let r=t.text.indexOf(n,e);return r<0?t.unclosed():r+n.length}function Zt(t,e){return B(t,(n,r)=>Y(
n,r+t.length,e))}function H(t,e,n,r){let{text:o}=t,{multiline:i,raw:s,hole:a}=r,c=n.charCodeAt(0),l=a?a.charCodeAt(0):-1;for(let u=e;u<o.length;u++){let d=o.charCodeAt(
u);if(d===c&&(n.length===1||o.startsWith(n,u)))return u+n.length;if(d===l&&a&&o.startsWith(a,u))a.length===1&&o.charCodeAt(u+1)===l?u++:u=t.groupEnd(u+a.length-
1)-1;else if(d===92&&!s)u+=o.startsWith(`\r
`,u+1)?2:1;else if(d===10&&!i)return u}return i?t.unclosed():o.length}function w(t,e={}){return x(t,(n,r)=>H(n,r+t.length,t,e))}function Tn(t,e,n){let r=H(t,e+3,
'"""',{multiline:!0,raw:!0,hole:n});for(;t.text[r]==='"';)r++;return r}function et(t,e){let n=e;for(;n>0&&W(t.charCodeAt(n-1));)n--;return t.slice(n,e)}function Ae(t,e){
let n=e-1;for(;n>=0&&t.charCodeAt(n)!==10&&t.charCodeAt(n)<=32;)n--;return n<0||t.charCodeAt(n)===10}function gt(t,e,n,r){let{text:o}=t;for(let i=o.indexOf(n,e);i>=
0;i=o.indexOf(n,i+n.length)){let s=i+n.length;if((r?s===o.length||`\r
`.includes(o[s]):!W(o.charCodeAt(s)))&&Ae(o,i))return s}return t.unclosed()}function _t(t){return x("<<",(e,n)=>{t.lastIndex=n;let r=t.exec(e.text)?.findLast(Boolean);
return r?(e.heredocs.push(o=>gt(e,o,r,!0)),t.lastIndex):y})}function On(t,e){let{text:n}=t,r=!1,o=e+1;for(;o<n.length&&n[o]!==`
`;o++){let i=n[o];if(i==="\\")o++;else if(i==="["||i==="]")r=i==="[";else if(i==="/"&&!r)return o+1}return t.giveUp(e,o)}var x,B,pe,Pe,Li,ae,tt,U=m(()=>{"use st\
rict";A();se();x=(t,e)=>({open:t,kind:"text",end:e}),B=(t,e)=>({open:t,kind:"comment",end:e});pe=[me("//"),Zt("/*","*/")],Pe=[me("//"),B("/*",(t,e)=>{let n=/\/\*|\*\//g;
n.lastIndex=e;let r=0;for(let o=n.exec(t.text);o;o=n.exec(t.text))if(r+=o[0]==="/*"?1:-1,r===0)return n.lastIndex;return t.unclosed()})];Li=/'(?:[^\\\n]|\\[^\n][^'\n]{0,10})'/uy,
ae=x("'",({text:t},e)=>t.charCodeAt(e+2)===39&&t.charCodeAt(e+1)!==92?e+3:g(Li,t,e)?Li.lastIndex:y);tt=x("\\",({text:t},e)=>{let n=t[e+1]==="\r"?e+2:e+1;return Math.
min(t.length,t[n]===`
`?n+1:e+2)})});function Au(t,e){let n=e;for(;;){let r=t.lineEnd(n),o=t.text.slice(n,r),i=o.lastIndexOf("/*");if(i>=0&&!o.includes("*/",i)&&!/"|\/\//.test(o))n=Y(t,n+i+2,"*/");else if(r<
t.text.length&&o.trimEnd().endsWith("\\"))n=r+1;else return r}}function _r(t,e,n){let r=/\n[ \t]*#[ \t]*(if|el|endif)/g;r.lastIndex=e;let o=0;for(let i=r.exec(t.
text);i;i=r.exec(t.text))if(i[1]==="if")o++;else if(i[1]==="endif"?o--===0:n&&o===0)return i.index;return t.giveUp(e,t.text.length),e}var Su,Mt,Rn=m(()=>{"use s\
trict";A();se();U();Su=/#[ \t]*(if(?:n?def)?|el(?:se|if(?:n?def)?|seif)|end(?:if|region)|define|undef|include\w*|import|pragma|region|error|warning|line|nullable)\b[ \t]*((?:0|false)[ \t]*(?=\r?\n|\/))?/y;
Mt={open:"#",kind:"directive",end(t,e){let n=Ae(t.text,e)&&T(Su,t.text,e);if(!n)return y;let[,r,o]=n,i=Au(t,e);if(r.startsWith("if"))return t.branches.push(t.depth),
o?_r(t,i,!0):i;r==="endif"&&t.branches.pop();let s=r.startsWith("el")?t.depth-(t.branches.at(-1)??t.depth):0;if(s===0)return i;let a=t.text.slice(i,_r(t,i,!0));
t.giveUp(0,a.length);let c=s===a.split(/[{(]/).length-a.split(/[})]/).length;return s<0||!c?_r(t,i,!1):(t.depth-=s,i)}}});function _i(t,e,n){return g(Ou,t.text,t.from[n])?!0:t.firstChar(e)!==64||!g(Tu,t.text,t.from[e])?!1:t.firstChar(n)!==123&&!"<:".includes(t.text[t.from[n]])}function Ru({
layout:t,end:e}){let{count:n}=t.source,r=e;for(let o=t.nextCode(e+1,n);o<=n;o=t.nextCode(r+1,n)){if(g(Cu,t.text,t.from[o]))return t.code(o)==="@end"?o:r;r=t.reach(
o,n)}return r}function Mi(t){let{tokens:e,scope:n}=t;if(n.kind==="local"||n.kind==="data")return;let r=()=>L(e,"{");if(e[0].text==="-"||e[0].text==="+")return R(
"function",k(e,p(e,1)==="("?2:1),e[r()]);if(e[0].text==="@")switch(p(e,1)){case"interface":case"implementation":case"protocol":return e[e.length-1].text===";"?q:
{...R("type",k(e,2),e[r()]),end:Ru(t)};case"import":case"class":return q;case"end":return E;default:return R("member",e.findLast(o=>o.isWord)??e[0])}}var Cu,Tu,
Ou,$i=m(()=>{"use strict";V();j();A();Cu=/@(?:end|interface|implementation|protocol)\b/y,Tu=/@(?:end|interface|implementation|protocol|optional|required|p(?:ublic|rivate|rotected|ackage))\b/y,
Ou=/[-+] *\(|@(?:end|interface|implementation|protocol|property|class)\b/y});function Mu(t,e,n,r,o){if(!Me(t,e,n,r,o)||_i(t,e,r))return!1;let{text:i,from:s,indents:a}=t,c=t.lastChar(n);return c===58?!g(Di,i,s[e]):g(Di,i,s[r])?!1:c!==41||
t.firstChar(r)===123||a[r]>a[e]?!0:!W(t.firstChar(r))||!vt(T(Lu,i,s[e])?.[1]??"")}function $u(){let t=Lt({types:{class:"type",struct:"type",union:"type",enum:"r\
ecord",namespace:"namespace"},imports:"using import",isC:!0});return{syntax:{literals:[...pe,_u,ae,Mt]},continues:Mu,read:e=>Mi(e)??t(e),docs:"any"}}var Ii,Di,Lu,
Nu,_u,Mr,Pi,Bi,Fi,Wi=m(()=>{"use strict";En();$e();Z();Rn();U();A();$i();Ii=/R"([^\s()\\"]{0,16})\(/y,Di=/(?:public|private|protected|signals|Q_[A-Z]+)(?: +\w+)? *:(?!:)/y,
Lu=/(\w+) *\(/y,Nu={},_u=x('"',(t,e)=>{let n=t.text[e-1]==="R"&&T(Ii,t.text,e-1);return n?Y(t,Ii.lastIndex,`)${n[1]}"`):H(t,e+1,'"',Nu)});Mr=v($u),Pi={name:"c",
suffixes:"c h",outline:Mr},Bi={name:"cpp",suffixes:"cc cpp cxx c++ hh hpp hxx h++ ipp inl tcc cu cuh ino",outline:Mr},Fi={name:"objc",suffixes:"m mm",outline:Mr}});var Iu,Gi,Ui=m(()=>{"use strict";En();$e();Z();Rn();U();Iu=x('"',(t,e)=>{let{text:n}=t,r=/[$@]*$/.exec(n.slice(Math.max(0,e-2),e))?.[0]??"",o=r.includes("@"),i=e;
for(;n[i]==='"';)i++;if(i-e>=3&&!o)return Y(t,i,n.slice(e,i));let s={multiline:o,raw:o,hole:r.includes("$")?"{":void 0},a=H(t,e+1,'"',s);for(;o&&n[a]==='"';)a=H(
t,a+1,'"',s);return a}),Gi={name:"csharp",suffixes:"cs csx",outline:v(()=>({syntax:{literals:[...pe,Iu,ae,Mt]},continues:Me,read:Lt({types:{class:"type",struct:"\
type",interface:"type",record:"type",enum:"record",namespace:"namespace"},imports:"using global"}),docs:"lines"}))}});function Bu(t,e,n){let r=t.lastChar(n);return r!==59&&r!==125}function Fu({layout:t,tokens:e,line:n,scope:r}){let o=e.find(c=>c.text==="{"),i=t.text.slice(e[0].
at,Math.min(o?.at??t.to[n],e[0].at+200)).trim(),s=e[0].text==="@"&&p(e,2)!==":";if(/^(\$|--)/.test(i)||!s&&i.startsWith("@"))return{role:"member",name:i.split("\
:")[0]};if(!o&&!(s&&r.depth===0&&r.kind==="top"))return{role:"statement"};let a=Pu.exec(i)?.[1];return a?{role:"function",name:a,opener:o}:{role:s||i.startsWith(
":root")?"type":"function",name:i.replace(/,?\s*\n.*/s,""),opener:o}}var ji,Du,Pu,Hi,Ki,zi,qi=m(()=>{"use strict";Z();se();U();j();A();ji=/(?<=url)\([^"'()\n]*\)/iy,
Du=x("(",({text:t},e)=>g(ji,t,e)?ji.lastIndex:y),Pu=/^@(?:mixin|function|keyframes)\s+([\w-]+)/;Hi=(...t)=>({syntax:{literals:[Zt("/*","*/"),Du,tt,...t]},continues:Bu,
read:Fu,docs:"any"}),Ki={name:"css",suffixes:"css pcss",outline:v(()=>Hi(w('"'),w("'")))},zi={name:"scss",suffixes:"scss less",outline:v(()=>Hi(me("//"),w('"',{
hole:"#{"}),w("'",{hole:"#{"}),x("#{",(t,e)=>t.groupEnd(e+1))))}});function vn(t,{at:e}){return T(Wu,t,e)?.[2]}function Ir(t){return $r.has(t)}function Vi(t){return Yi.has(t)}function Ji({layout:t,tokens:e,line:n,end:r}){let o=e[e.
length-1],i=o.text==="{"||o.text==="do"||o.text==="|"&&t.code(r).includes(" do "),s=p(e,1)==="."?2:0,a=p(e,s),c=o.text==="{"?o:k(e,s+1).group?.inner&&e[s];if(a===
'"'&&o.group&&/^(should|must|can|when|in|-|\{)$/.test(p(e,1)))return{role:p(e,e.length-2)==="in"||e.length===2?"function":"suite",name:vn(t.text,e[0]),opener:c};
if(!$r.has(a)&&!Yi.has(a))return;let l=vn(t.text,k(e,s+1));if(!(i?p(e,s+1)==="=":l===void 0||r===n))return{role:$r.has(a)?"suite":"function",name:l??p(e,s+1),opener:c}}
var $r,Yi,Wu,Dr=m(()=>{"use strict";j();A();V();$r=G("describe fdescribe xdescribe context suite feature shared_examples shared_examples_for shared_context RSpe\
c"),Yi=G("it fit xit test specify scenario should bench property Run"),Wu=/\(?\s*(["'`])((?:\\.|(?!\1)[^\\\n]){0,200})/y});function Uu(t,e){return t[e].text==="@"?p(t,e+1)==="["?e+2:mt(t,e):t[e].text==="#"&&p(t,e+1)==="["?e+2:e}function ju(t,e){let n=P(t,e+1);p(t,n)==="&"&&k(t,n+1).
isWord&&n++;let r=p(t,n);for(;;){let o=P(t,n+1),i=p(t,o);if(i!=="."&&i!=="::"&&i!=="\\"||!k(t,o+1).isWord)return{name:r,index:n};n=o+1,r+=`.${t[n].text}`}}function Hu(t,e,n){
for(let r=e;r<t.length;r=Math.max(r+1,P(t,r))){let{text:o}=t[r];if(o==="{")return t[r];if(o==="="&&n){let i=t[L(t,"{",r)];return i?.line===t[r].line?i:t[r]}}}function X(t){
let e=new Map(Gu.flatMap(s=>t[s]?.split(" ").map(a=>[a,s])??[])),n=G(t.modifiers??"-"),r=G(t.nameless??"-");function o(s){let a=0;for(;a<s.length;){let c=Uu(s,a);
if(c===a){let{text:l}=s[a];if(!n.has(l))break;c=a+1,'(["'.includes(p(s,c)||" ")&&k(s,c+1).isWord&&c++;let u=p(s,c),d=p(s,c+1)==="("&&!r.has(u);if(e.has(l)&&(d||
!(e.has(u)||n.has(u))))break}a=c}return a}function i(s,a){let{tokens:c,scope:l}=s,u=l.keyword||p(c,a),d=e.get(u);if(d===void 0)return a<c.length||c[0].isWord?Ji(
s)??E:je;if(d==="import")return q;let{name:f,index:h}=r.has(u)?{name:u,index:a}:ju(c,l.keyword?-1:a);if(f===""||h===a+1&&d!=="function"&&"=.,:".includes(f))return E;
let b=Hu(c,h+1,d==="function"&&t.expressionBodies===!0);return{role:d==="type"&&p(c,a-1)==="enum"?"record":d,name:f,line:c[h].line,opener:b}}return s=>{let a=o(
s.tokens),c=i(s,a);return t.refine?t.refine(s,a,c):c}}function Zi({tokens:t},e){let n=k(t,e),r=p(t,e+1),o=r==="="||r===":"&&e+2<t.length||r===","&&L(t,"=")>0;return n.
isWord&&o?{role:"member",name:n.text,line:n.line}:E}function Ln({tokens:t,scope:e},n){if(n.role!=="member"||!n.opener?.group||e.kind==="local")return n;let r=t[L(
t,"=")];return r&&r.at<n.opener.at?n:{...n,role:"function"}}var Gu,Ke=m(()=>{"use strict";j();V();Dr();Gu=["function","type","record","namespace","member","impo\
rt"]});function zu({tokens:t,layout:e}){let[,n,r]=t;if(n.isWord)return R("function",n,Pr(t));if(!r?.isWord||!"([".includes(p(t,3)||" "))return{role:"statement"};let o=Ku.
exec(e.text.slice(n.at,Math.min(n.end,n.at+200)))?.[1];return{...R("function",r,Pr(t)),name:`${o}.${r.text}`}}function qu(t,e,n){let{tokens:r,scope:o}=t,[i]=r;if(o.
kind==="list"||o.kind==="type"){let a=o.kind==="type"&&p(r,1)==="(";return R(a?"function":"member",i)}if(!o.keyword&&k(r,1).group&&/^(import|const|var|type)$/.test(
i.text))return{role:"holder",opener:r[1],keyword:i.text};if(i.text==="func"&&r.length>1)return zu(t);if(n.role==="record")return L(r,"interface")>0?{...n,role:"\
type"}:n;let s=L(r,"=")+1;return s===0||p(r,s)!=="func"||r.at(-1)?.text==="("?n:{role:"function",name:n.name??i.text,opener:Pr(r)}}var Ku,Pr,Yu,Qi,Xi=m(()=>{"us\
e strict";V();Ke();Z();U();j();Ku=/(\w+)(?:\[.*\])?\s*\)$/,Pr=t=>t.find(({text:e},n)=>e==="{"&&!/^(struct|interface)$/.test(p(t,n-1)));Yu=(t,e,n,r)=>t.indents[r]>
t.indents[e]&&"+|&=.,".includes(t.text[t.to[n]-1]),Qi={name:"go",suffixes:"go",outline:v(()=>({syntax:{literals:[...pe,w('"'),w("`",{multiline:!0,raw:!0}),ae]},
continues:Yu,read:X({function:"func",record:"type",member:"const var",import:"import package",refine:qu}),docs:"any"}))}});function od({layout:t,line:e,scope:n},r){if(!/\(\{?$/.test(r))return!/[(,] *(?:\(.*\)|function.*) *(?:async *)?(?:\{|=>)/.test(r);let{count:o}=t.source,i=t.nextCode(
t.blockEnd(e,t.indents[e],o)+1,o);return i<=o&&(/^\}?\).*(?:\{|=>|:)/.test(t.code(i).slice(0,_n))||n.kind==="type")}function id(t){let{layout:e,line:n,scope:r}=t,
o=e.text.slice(e.from[n],Math.min(e.to[n],e.from[n]+_n)),i=h=>h.exec(o)?.slice(1).find(Boolean),s=i(Ju);if(s)return{role:"type",name:s};let a=i(es)??(ts.test(o)||
!o.match(/[({]|=>/)?void 0:i(Zu));if(a&&(es.test(o)||od(t,o)))return{role:"function",name:a};if(r.kind==="local")return E;let c=r.kind==="type"&&!ts.test(o)&&i(
Qu);if(c)return{role:"function",name:c};if(Xu.test(o))return q;if(ed.test(o))return{role:"member"};let l=e.source.starts[n+1],u=e.indents[n]===0&&(o[0]==="["||e.
text[l]==="	")&&i(td);if(u)return{role:"function",name:u};let d=i(nd),f=e.blockEnd(n,e.indents[n],e.source.count)-n;return d&&(/^(script|style|template)$/.test(
d)?e.indents[n]===0:f>120)?{role:"namespace",name:d}:f>0&&/^[\w$]+: *\{$|^export default /.test(o)?{role:"holder"}:E}function sd(t,e,n,r){if(t.code(r)==="{")return e===
n;let o=t.text.slice(t.from[e],Math.min(t.to[e],t.from[e]+_n));return/\(\{?$/.test(o)&&n-e<40&&!g(rd,t.text,t.from[n])&&t.indents[r]>t.indents[e]&&t.code(n).length<
_n&&/[,({]$/.test(t.code(n))&&(n===e||t.indents[r]===t.indents[n])}var _n,Vu,ns,Ju,es,Zu,Qu,ts,Xu,ed,td,nd,rd,Nn,ad,rs,os=m(()=>{"use strict";V();Z();se();U();Ie();
A();_n=240,Vu="(?:(?:export|default|local|pub|public|private|protected|static|abstract|final|sealed|base|async|override|inline|my|our) )*",ns=t=>new RegExp(`^${Vu}\
(?:${t})`),Ju=ns('(?:class|module|defmodule|defprotocol|defimpl|interface|struct|enum|mixin|extension|trait|namespace|contract|service|message|describe) ("[^"]*\
"|[A-Z_][\\w.:]*)'),es=ns(`\\(?(?:def|defp|defn-?|defun|defmacrop?|defguardp?|defdelegate|function|func|fun|fn|sub|proc|procedure|rpc|typedef|test) +("[^"]*"|[\\w\
.:?!-]+)(?: *(?:[(<[{,:=]|do\\b|when\\b|[A-Z]|$))|([\\w.:[\\]"'$]+) *[=:] *(?:async )?(?:function\\b|sub\\b|\\([^()]*\\) *=>)|(?:const|let|var) +([\\w$]+).*= *(?:\\w+\\()?\
(?:async )?(?:function\\b|\\([^()]*\\)[^=]*=>|\\w+ =>)|(?:resource|data|module|variable|output) (".*") \\{`),Zu=/^(?:[\w<>?,.[\]* ]+ )?(?:get (\w+) *(?:\{|=>|async)|([\w.:$-]+)(?:<[^()]*>)? *\((?:.*\) *(?:async\*? *|: [^=]*)?(?:\{|=>)|\{?$))/,
Qu=/^(?:[\w<>?,.[\] ]+ ([\w.]+)|([A-Z][\w.]*))\(.*\)(?: *:.*|;)?$/,ts=/^(?:if|else|elsif|elseif|elif|for|foreach|while|until|unless|switch|case|catch|try|do|return|await|throw|new|assert)\b/,
Xu=/^(?:import|use|require|alias|include|package|source|part|open) .*[^.]$|^(?:local|const) .*= *require\b/,ed=/^(?:(?:const|final|static|late|local|my|our|export|let|var) [^=(]*[=;]|@(?!doc|moduledoc|impl)\w+ |[A-Z_]+ *[:?+]?=|[A-Z][\w<>?, ]* \w+;|defstruct )/,
td=/^([\w%$][^\s:=]*):(?!=)(?: |$)|^\[([\w .:"-]+)\]$/,nd=/^<([A-Za-z][\w.:-]*)/,rd=/[)\]}]/y;Nn=(t,e)=>B(t,(n,r)=>Ae(n.text,r)?e?Y(n,r+t.length,e):n.lineEnd(r):
y),ad=/=(?:pod|head\d|over|item|begin|encoding)\b/y,rs={name:"other",outline:v(()=>({syntax:{literals:[Nn("--[[","]]"),Nn("/*","*/"),Nn("<!--","-->"),...["//","\
#","--",";;","% "].map(t=>Nn(t)),...['"""',"'''"].map(t=>x(t,(e,n)=>Y(e,n+3,t))),x("[[",(t,e)=>/^\[\[\r?\n/.test(t.text.substr(e,4))?Y(t,e,"]]"):y),B("=",(t,e)=>t.
text[e-1]===`
`&&g(ad,t.text,e)?gt(t,e,"=cut",!1):y),_t(/<<[-~]?["']?([A-Z_]{2,})\b/y)],brackets:""},continues:sd,opensBlock:()=>!0,read:id,docs:"any"}))}});var is,ss=m(()=>{"use strict";En();$e();Z();U();is={name:"java",suffixes:"java",outline:v(()=>({syntax:{literals:[...pe,w('"""',{multiline:!0}),w('"'),ae]},continues:Me,
read:Lt({types:{class:"type",interface:"type",record:"type",enum:"record"},imports:"import package"}),docs:"lines"}))}});function ke(t,e){for(let n=e+1;n<t.length;n=Math.max(n+1,P(t,n))){let{text:r}=t[n];if(r==="{"&&!cd.has(t[n-1].text))return t[n];if(r===";")break}}function ls(t,e){
let n=e+1;if(p(t,n)===":"&&t[e].text==="(")for(;n<t.length&&t[n].text!=="=>"&&t[n].text!==",";)n=Math.max(n+1,P(t,n));if(p(t,n)!=="=>")return;let r=k(t,n+1);return(r.
isWord||r.text==="("?ls(t,n+1):void 0)??(r.text==="{"?r:t[n])}function Qt(t,e,n,r=0){let o=P(e,p(e,n)==="async"&&p(e,n+1)!=="=>"?n+1:n),i=k(e,o);if(i.text==="fu\
nction"){let a=ke(e,o);return a&&as(e,e.indexOf(a)+1)?void 0:a}if(!i.isWord&&i.text!=="(")return;let s=ls(e,o);return s||i.isWord||r>=cs||as(e,o+1)?s:Qt(t,pt(t,
i),0,r+1)}function as(t,e){return p(t,e)==="("||p(t,e)==="."}function Mn(t,e,n,r=0){let o=-1;for(let s=n;s<e.length;s=Math.max(s+1,P(e,s))){let{text:a}=e[s];if(a===
","||a===";"||a==="as")break;a==="("&&s>n&&(o=s)}if(o<0||r>=cs)return;let i=pt(t,e[o]);for(let s=0;s<i.length;s++){if(s>0&&i[s-1].text!==",")continue;let a=Qt(t,
i,s)??Mn(t,i,s,r+1);if(a)return a}}var cs,cd,us=m(()=>{"use strict";j();cs=4,cd=new Set([":","|","&","=>","?","is","keyof","extends","readonly"])});function Br(t,e){let n=e;for(;p(t,n)==="@";)n=mt(t,n);return n}function Xt(t,e,n,r,o){let{layout:i,tokens:s}=t;if(p(s,r)==="class")return{role:"type",name:e,line:n,
opener:ke(s,r)};let a=Qt(i,s,r)??(o&&k(s,r).isWord&&p(s,r)!=="function"?Mn(i,s,r):void 0);return a?{role:"function",name:e,line:n,opener:a}:p(s,r)==="require"?q:
{role:t.end>t.line?"holder":"member",name:e,line:n}}function md(t,e){let{tokens:n,layout:r,scope:o}=t,i=k(n,e),s=e+1;for(;s<n.length&&n[s].text!=="="&&n[s].text!==
",";)s=Math.max(s+1,P(n,s));let a=s;for(;a<n.length&&!(n[a].text===","&&n[a].end===r.to[n[a].line]);)a=Math.max(a+1,P(n,a));let c=k(n,a).line,l=c>0&&c<t.end?{...t,
tokens:n.slice(0,a),end:c}:t,u=o.kind!=="local"||/^(use\w*(Callback|Event)|debounce|throttle|React|memo)$/.test(p(n,s+1)),d=Xt(l,i.isWord?i.text:"",i.line,s+1,u&&
i.isWord);return l===t?d:{...d,end:c}}function pd(t,e){let{tokens:n}=t,r="",o=t.line,i=-1,s="";for(let c=e;c<n.length;c++){let{text:l,isWord:u}=n[c];if(l==="=")
r||=s,o=k(n,c-1).line,i=c+1,s="";else if(l==="."||l==="#"||l==="["||u&&!k(n,c-1).isWord)u&&l!=="prototype"&&(s+=s?`.${l}`:l);else break}if(i<0)return;let a=Xt(t,
r,o,i,!1);return a.role==="member"&&r.startsWith("this.")?E:a}function hd({layout:t,tokens:e,scope:n},r){let o=e.findLastIndex(u=>u.text==="("),i=o>r?vn(t.text,
e[o]):void 0,s=Ir(e[r].text)||Vi(e[r].text);if(o<=r||!s&&(i===void 0||n.kind==="data"||!e[o].group))return E;let a=Mn(t,e,o-1);if(!a)return E;let c=e.some(u=>Ir(
u.text)),l=i===void 0?e[o].line:k(pt(t,e[o]),0).line;return{role:c?"suite":"function",name:i,line:l,opener:a}}function gd(t,e){let n=L(t,"=",P(t,e+2)),r=t.slice(
n).find(o=>o.group&&o.text==="{");return R("record",t[e+1],r?.line===k(t,n).line?r:t[n])}function yd(t){let{tokens:e,layout:n}=t,r=Br(e,0);if(r>=e.length)return je;
for(;ld.has(p(e,r));)r=Br(e,r+1);let o=p(e,r),i=k(e,r+1),s=e[0].text==="export";if(s&&p(e,r-1)!=="default"&&(o==="{"||o==="*"||i.text==="{")&&!/^(const|let|var)$/.
test(o))return q;switch(o){case"import":return i.text==="("||i.text==="."?E:q;case"function":{let a=k(e,i.text==="*"?r+2:r+1);return R("function",a.isWord?a:e[r],
ke(e,r))}case"class":return R("type",i.isWord&&i.text!=="extends"?i:e[r],ke(e,r));case"const":case"let":case"var":return i.text!=="enum"?i.text?md(t,r+1):E:R("r\
ecord",k(e,r+2),ke(e,r));case"global":if(i.text==="{")return R("namespace",e[r],i)}if(i.isWord||i.text==='"'){if(o==="type")return gd(e,r);if(o==="interface")return R(
"type",i,ke(e,r));if(o==="enum")return R("record",i,ke(e,r));if(o==="namespace"||o==="module")return R("namespace",i,ke(e,r))}if(s)return Xt(t,"default",t.line,
r,!0);if(fs.has(o)||o==="")return E;if(o==="require")return q;if(o==="return"&&t.scope.kind==="top"){let a=Qt(n,e,r+1);if(a)return R("function",k(e,r+2),a)}return pd(
t,r)??hd(t,r)}function bd(t){let{tokens:e,scope:n,layout:r}=t,o=Br(e,0);if(o>=e.length)return je;for(;ud.has(p(e,o))&&!"(<:=?;,!".includes(p(e,o+1));)o++;for(;p(
e,o)==="*"||p(e,o)==="#";)o++;let i=k(e,o),s=i.isWord?i.text:r.text.slice(i.at+1,i.end-1),a=p(e,o+1)==="?"||p(e,o+1)==="!"?o+2:o+1,c=p(e,a),l=i.line||t.line;if(n.
kind==="data"){if(c===":")return ds(t,Xt(t,s,l,a+1,!1));let d=(c==="("||c==="<")&&s!=="function"?ke(e,o):void 0;return d&&(i.isWord||i.text==='"'||i.text==="[")&&
L(e,"=>")<0?ds(t,{role:"function",name:s,line:l,opener:d}):E}if(i.text==="{")return E;if(c==="("||c==="<")return{role:"function",name:s,line:l,opener:ke(e,o)};let u=L(
e,"=",a);return u<0?{role:"member",name:s,line:l}:Xt(t,s,l,u+1,!0)}function ds({scope:t,layout:e,tokens:n},r){return r.role==="function"&&t.depth>=1e3&&g(dd,e.text,
n[0].at)?{role:"accessor"}:r}function ms(t){let{kind:e}=t.scope;return e==="list"?R("member",t.tokens[0]):e==="type"||e==="data"?bd(t):yd(t)}function xd({text:t,
cursor:e},n){let r=e.before(n.open);return"(,=:[?|&.".includes(t[r-1])||/\b(return|default|yield)$/.test(t.slice(Math.max(0,r-8),r))}function ps({layout:t,tokens:e,
scope:n},r,o){if(t.text.charCodeAt(r.open)!==123)return"data";let i=e[0].text;return n.kind==="data"&&i==="{"?"data":e.some(c=>c.group===r)&&o==="statement"&&n.
kind!=="data"&&fs.has(i)?"block":xd(t,r)?"data":("(!;".includes(i)||i==="define"||g(fd,t.text,r.close))&&n.kind!=="local"&&n.depth<1e3&&(n.kind!=="data"||i!=="(")?
"module":"closure"}var ld,ud,fs,dd,fd,hs=m(()=>{"use strict";j();Ie();A();V();us();Dr();ld=G("export default declare abstract async"),ud=G("public private prote\
cted static readonly override abstract declare async get set accessor"),fs=G("if else for while do switch try catch finally with case default {"),dd=/(?:get|set|value)(?: *: *(?:function)?)? *\(\w*\)/y,
fd=/\}\s*\)?\s*(?:\(|\.(?:call|apply)\()/y});function Ed(t,e){let{text:n}=t,r=0;for(let o=e+1;o<n.length;o++){let i=n.charCodeAt(o);if(i<=32||W(i))continue;let s=n[o];if(s===">"&&n[o-1]!=="="&&r--===0)return o+
1;if(s==="<")r++;else if(s==="{")o=t.groupEnd(o)-1;else if(s==='"'||s==="'")o=Math.max(o,n.indexOf(s,o+1));else if(s==="/"&&(n[o+1]==="/"||n[o+1]==="*"))o=Math.
max(o,t.literalEnd(o)-1);else if(r===0&&!"-.:=/>".includes(s))return-o}return-n.length}function gs(t,e){let{text:n,damaged:r}=t,o=0,i=e;for(;i>=0&&i<n.length&&n[i]!==
"}"&&n[i]!==">";)if(n[i]==="{")i=t.groupEnd(i);else if(n[i]==="<"){let s=n[i+1]==="/";if(i=Ed(t,i),i>0&&n[i-2]!=="/"&&o++,i>0&&s&&(o-=n[i-2]==="/"?1:2),i>0&&o===
0)return i}else i++;return t.damaged=r,t.giveUp(e,Math.abs(i)),y}var ys=m(()=>{"use strict";se();A()});function bs(t,e){let{text:n}=t,r=t.before(e);if(r===0)return!0;if(W(n.charCodeAt(r-1))){let i=et(n,r);return wd.test(i)&&n[r-i.length-1]!=="."}let o=n[r-1];return o===
")"?n[e]==="/"&&n[e+1]!==" "&&Sd.test(n.slice(Math.max(0,r-120),r)):o==="+"||o==="-"?n[r-2]!==o:o==="!"?!/[\w)\]]/.test(n[r-2]??"")||n.endsWith("return!",r):!"]\
\"'`<".includes(o)}var wd,Sd,Ad,kd,Cd,Td,xs,Es,ws,Ss,As,ks=m(()=>{"use strict";$e();Z();hs();se();U();A();ys();wd=/^(return|typeof|case|default|in|of|do|else|void|delete|throw|yield|await|instanceof)$/,
Sd=/\b(?:if|while|for) *\((?:[^()\n]|\([^()\n]*\))*\)$/;Ad=B("#!",(t,e)=>e===0?t.lineEnd(e):y),kd=x("/",(t,e)=>bs(t,e)?On(t,e):y),Cd=/<[A-Za-z_$>]/y,Td=x("<",(t,e)=>g(
Cd,t.text,e)&&bs(t,e)?gs(t,e):y),xs=(...t)=>({syntax:{literals:[...pe,Ad,w('"'),w("'"),w("`",{multiline:!0,hole:"${"}),kd,...t]},continues:Qe,read:ms,contents:ps,
docs:"lines"}),Es=v(()=>xs(Td)),ws={name:"javascript",suffixes:"js mjs cjs jsx",interpreters:"node nodejs bun",outline:Es},Ss={name:"tsx",suffixes:"tsx",outline:Es},
As={name:"typescript",suffixes:"ts mts cts",interpreters:"deno tsx ts-node",outline:v(()=>xs())}});function $n(t,e,n){let r=[],o=[];function i(c){let l=new Set(e(c[0]).map(({name:d})=>d));return c.filter(d=>{let f=e(d).map(({name:b})=>b),h=f.filter(b=>l.has(b)).
length;return h*2<l.size+f.length-h}).length*2>c.length?c:[]}function s(c,l,u){let d=c.filter(({name:N})=>N===void 0),f=c.filter(({name:N})=>N!==void 0);for(let{
name:N="",line:$,end:C}of f)u?r.push(ne(N,l&&1e3+l,$,C)):o.push(ne(N,l,$,C));if(d.length===0)return f;let h=d.filter(({line:N,end:$})=>$>N),b=h.length<=Cs?h:i(h);
for(let{line:N,end:$}of new Set([d[0],...b]))(l===0?r:o).push(ne("",l,N,$));return[...f,...h.length<=Cs?h.filter((N,$)=>$===0||Fr(N)):[h[0]]]}let a=s(t,0,!0);for(let c=1;c<
Rd&&a.length>0;c++){let l=o.length>Od;a=a.flatMap(u=>u.end>u.line&&(Fr(u)||!l)?s(e(u),c,Fr(u)):[])}return{definitions:r,members:o,imports:[],isCode:n}}var Od,Rd,
Cs,Fr,Wr=m(()=>{"use strict";Ie();Od=2e3,Rd=24,Cs=12,Fr=({line:t,end:e})=>e-t>120});function Os({text:t,from:e},n){let r=T(Ld,t,e[n]);return r?r[1]??r[2]??r[3]:void 0}function Ts(t,e){let n=e;for(;n?.inner;)n=n.inner;if(!n)return[];let{endLine:r}=n,
o=t.text.charCodeAt(n.open)===123,i=[];for(let s=t.nextCode(n.line+1,r);s<=r&&!(s===r&&Tt(t.firstChar(s)));){let a=t.reach(s,r),c=o?Os(t,s):void 0,l=s;for(;!o&&
l<a&&!t.hasWords(l);)l++;(!o||c!==void 0)&&i.push({name:c,line:l,end:a,group:s<a?t.groups[s]:void 0}),s=t.nextCode(a+1,r)}return i}var vd,Ld,Rs,vs=m(()=>{"use s\
trict";Wr();Ne();An();U();A();vd={literals:[...pe,w('"'),w("'")]},Ld=/[,{\s]{0,9}(?:"((?:[^"\\\n]|\\.){0,500})"|'([^'\n]{0,500})'|([\w$]{1,500}))\s*:/y;Rs={name:"\
json",suffixes:"json jsonc json5 geojson webmanifest har",fileNames:"composer.lock pipfile.lock flake.lock deno.lock bun.lock package.resolved .eslintrc .babelr\
c",outline(t){let e=Nt(t,vd),n=e.nextCode(1,t.count),r=Ts(e,e.groups[n]),o=r.length>0?Os(e,n):void 0;return o!==void 0&&r.unshift({name:o,line:n,end:n,group:void 0}),
$n(r,({group:i})=>Ts(e,i),i=>e.kinds[i]===z)}}});function Nd(t,e,n){let{tokens:r,layout:o}=t,i=p(r,e);return i==="object"&&p(r,e-1)==="companion"&&!r[e+1]?.isWord?{...R("type",r[e],r[L(r,"{",e)]),name:"Compani\
on"}:n.name==='"'?{...n,name:o.text.slice(r[e+1].at+1,r[e+1].end-1)}:i==="init"?{role:"member"}:L(r,"by")<0?Ln(t,n):n}var Ls,Ns=m(()=>{"use strict";$e();V();Ke();
Z();U();j();Ls={name:"kotlin",suffixes:"kt kts",interpreters:"kotlin",outline:v(()=>({syntax:{literals:[...Pe,x('"""',(t,e)=>Tn(t,e,t.text[e-1]==="$"?void 0:"${")),
w('"',{hole:"${"}),w("`",{raw:!0}),ae]},continues:Qe,read:X({function:"fun constructor typealias",type:"class interface object",member:"val var",import:"import \
package",modifiers:"public private protected internal open final abstract sealed override data enum annotation inner value inline companion const lateinit suspe\
nd operator infix tailrec external expect actual fun",nameless:"constructor",expressionBodies:!0,refine:Nd}),docs:"lines"}))}});function Gr(t,e,n){let r=e;for(;r<t.count&&!n(t.line(r));)r++;return r}function Wd(t,e){let n=t.starts[e],r=e===1&&T(Dd,t.text,0)?.[1];if(r&&t.text.includes(`
${r}`))return Gr(t,2,u=>u.startsWith(r));let o=T(Id,t.text,n);if(o)return Gr(t,e,u=>u.toLowerCase().includes(o[1]?`</${o[1].toLowerCase()}>`:"-->"));let[,i,s]=T(
$d,t.text,n)??[];if(!s)return;let a=u=>{let d=u.length-u.trimStart().length;return d<i.length+4&&u.startsWith(s,d)&&/^(`+|~+)$/.test(u.trim())},c=u=>i.length>3&&
/^\S/.test(u),l=Gr(t,e+1,u=>a(u)||c(u));return l<=t.count&&!a(t.line(l))&&c(t.line(l))?l-1:l}function Gd(t){let{text:e,starts:n,count:r}=t,o=[],i=new Set,s=0;for(let a=1;a<=
r;a++){let c=n[a],l=Wd(t,a),u=T(_d,e,c),d=T(Md,e,c);u?o.push(ne(t.line(a).slice(u[0].length).trim(),u[1].length,a)):d&&s>0&&o.push(ne(t.line(s).trim(),d[1]?1:2,
s)),l||u||d||g(Pd,e,c)?s=0:g(Bd,e,c)?s=-1:s===0&&!g(Fd,e,c)&&(s=a),s===a&&i.add(a),a=l??a}return{definitions:Ud(o,r),members:[],imports:[],isCode:a=>i.has(a)}}function Ud(t,e){
let n=new Array(7).fill(e);return t.toReversed().map(o=>{let i={...o,end:n[o.depth]};return n.fill(o.line-1,o.depth),i}).reverse()}var _d,Md,$d,Id,Dd,Pd,Bd,Fd,_s,
Ms=m(()=>{"use strict";Ie();A();_d=/ {0,3}(#{1,6})(?=\s|$)/y,Md=/ {0,3}(?:(=+)|-+)[ \t]*(?:\r?\n|$)/y,$d=/([ \t]*(?:[-*+] +|\d+[.)] +)?)(`{3,}(?![^\n]*`)|~{3,})/y,
Id=/ {0,3}<(?:!--|(pre|script|style|textarea)\b)/iy,Dd=/(---|\+\+\+)[ \t]*\r?\n(?![ \t]*\r?\n)/y,Pd=/[ \t]*(?:\r?\n|$)/y,Bd=/ {0,3}(?:[-*+][ \t]|\d+[.)][ \t]|[>|]|<\/?(?:div|p|table|details|h\d)\b|\*\*\*+\s*$|___)/my,
Fd=/ {4}|\t/y;_s={name:"markdown",suffixes:"md markdown mdx mdown",outline:Gd}});function Ds({text:t},e){let n=t.indexOf("<?",e);return n<0?t.length:n+(t.slice(n,n+5).toLowerCase()==="<?php"?5:2)}function Ps({text:t},e){return g(Is,t,e)?Is.lastIndex:
y}function Hd({tokens:t,scope:e},n,r){if(r.role==="function"&&r.name==="(")return E;if(p(t,n)==="case"&&e.kind!=="list")return E;if(r.role!=="statement")return r;
if(p(t,n)==="define")return{role:"member"};let o=t.find(i=>i.text.startsWith("$"));return o&&e.kind==="type"?R("member",o):r}var $s,Is,jd,Kd,Bs,Fs=m(()=>{"use s\
trict";$e();V();Ke();Z();se();U();j();A();$s=/<<<[ \t]*["']?(\w+)["']?(?=\r?\n)/y,Is=/[^\n]*?(?=\?>|\n|$)/y,jd=/(?:function|class|final|abstract) /y;Kd=(t,e,n,r,o)=>Me(
t,e,n,r,o)&&(!g(jd,t.text,t.from[r])||t.lastChar(n)!==58&&r===n+1),Bs={name:"php",suffixes:"php phtml",interpreters:"php",outline:v(()=>({syntax:{literals:[B("/\
/",Ps),B("#",(t,e)=>t.text[e+1]==="["?y:Ps(t,e)),Zt("/*","*/"),B("?>",Ds),x("<<<",(t,e)=>{let n=T($s,t.text,e)?.[1];return n?gt(t,$s.lastIndex,n,!1):y}),B("<",(t,e)=>t.
before(e)===0?Ds(t,e):y),w("'",{multiline:!0}),w('"',{multiline:!0}),w("`",{multiline:!0})]},continues:Kd,read:X({function:"function",type:"class interface trai\
t",record:"enum",namespace:"namespace",member:"const case",import:"use require require_once include include_once",modifiers:"public private protected static abs\
tract final readonly var",refine:Hd}),docs:"lines"}))}});var Ws,zd,Gs,Us=m(()=>{"use strict";Ie();A();Ws={name:"text",suffixes:"txt text csv tsv psv dat jsonl ndjson diff patch rst svg map sum",fileNames:"license lice\
nce copying notice authors contributors readme changelog changes news",outline:()=>({definitions:[],members:[],imports:[],isCode:()=>!1})},zd=/([A-Z][A-Z ]+)\r?$| {4}([\w.-]+) \(/my,
Gs={name:"gemfile-lock",fileNames:"gemfile.lock",outline({text:t,starts:e,count:n}){let r=[];for(let o=1;o<=n;o++){let i=T(zd,t,e[o]);i&&r.push(ne(i[1]??i[2],i[1]?
0:1,o))}return{definitions:r,members:[],imports:[],isCode:()=>!1}}}});function Yd(t){let e={multiline:t.length>1},n={...e,hole:"{"};return x(t,(r,o)=>{let i=o+t.length,s=H(r,i,t,e);if(!/^r?[ft]r?$/i.test(et(r.text,o)))return s;let a=r.
text.slice(i,s).replace(/\{\{|\}\}/g,"");return a.split("{").length>a.split("}").length?H(r,i,t,n):s})}function Vd(t,e,n){let{tokens:r}=t;return r[0].text==="@"?
je:n.role==="function"&&p(r,e)==="type"&&!r[e+1].isWord?E:n.role!=="statement"?{...n,opener:void 0}:p(r,1)==="__name__"?{role:"member"}:qd.has(r[0].text)?E:Zi(t,
0)}var qd,js,Hs=m(()=>{"use strict";V();Ke();Z();U();j();A();qd=G("else try finally except lambda");js={name:"python",suffixes:"py pyi pyw bzl star",fileNames:"\
sconstruct sconscript build.bazel",interpreters:"python pypy uv",outline:v(()=>({syntax:{literals:[me("#"),...['"""',"'''",'"',"'"].map(Yd),tt]},opensBlock:(t,e,n)=>t.
lastChar(n)===58,read:X({function:"def type",type:"class",import:"import from",modifiers:"async",refine:Vd}),docs:"docstring"}))}});function In(t,e){let{text:n}=t;if(Ae(n,e))return!0;let r=t.before(e);if(!W(n.charCodeAt(r-1)))return!`)]}"'.$`.includes(n[r-1])&&!(n[r-1]===":"&&r===e);let o=et(
n,r);return Zd.test(o)||o!=="def"&&r<e&&!" =".includes(n[e+1])}var Ur,Jd,Ks,Zd,Qd,zs,qs=m(()=>{"use strict";se();U();A();Ur={multiline:!0,hole:"#{"},Jd=/%([qQwWiIrsx]?)([^\w\s])/y,
Ks=/\?(?:\\.|[^\w\s])(?!\w)/y,Zd=/^(if|elsif|unless|when|while|until|and|or|not|return|then|in)$/;Qd=x("%",(t,e)=>{let n=T(Jd,t.text,e);if(!n||!In(t,e))return y;
let[{length:r},,o]=n,i=")]}>"["([{<".indexOf(o)]??o,s=1;for(let a=e+r;a<t.text.length;a++){let c=t.text[a];if(c==="\\")a++;else{if(c===i&&--s===0)return a+1;c===
o&&s++}}return t.giveUp(e,t.text.length)}),zs=[me("#"),B("=begin",(t,e)=>Ae(t.text,e)?gt(t,e,"=end",!1):y),B("__END__",({text:t},e)=>Ae(t,e)?t.length:y),x("$",({
text:t},e)=>"\"'`/\\".includes(t[e+1]??" ")?e+2:y),w('"',Ur),w("'",{multiline:!0}),x("`",(t,e)=>In(t,e)?H(t,e+1,"`",Ur):y),x("/",(t,e)=>In(t,e)?H(t,e+1,"/",Ur):
y),x("?",(t,e)=>g(Ks,t.text,e)&&In(t,e)?Ks.lastIndex:y),Qd,_t(/<<(?:[-~]?(?:"([^"\n]+)"|'([^'\n]+)'|`(\w+)`)|[-~](\w+)|(?<![\w)\]]<<)([A-Z_]\w*))/y),tt]});function tf({tokens:t,layout:e,scope:n},r,o){let i=t[0].text;if(o.role==="function")return{role:"function",name:T(Xd,e.text,t[r].at)?.[1]??o.name,line:o.line};if(o.
role!=="statement")return p(t,r+1)===":"?E:{...o,opener:void 0};if(n.kind==="local"||n.kind==="data")return E;let s=L(t,"{"),a=L(t,"do")>0||s>0&&p(t,s-1)!=="=";
return a&&ef.test(i)?{role:i==="namespace"?"namespace":"function",name:p(t,2)}:p(t,1)==="="?{role:a?"holder":"member",name:i}:n.kind==="type"&&t[0].isWord&&!/^(end|if|unless|els\w+|begin|rescue|ensure|case|when)$/.
test(i)?{role:a?"holder":"member",name:i}:E}var Xd,ef,nf,Ys,Vs=m(()=>{"use strict";V();Ke();Z();j();A();qs();Xd=/def\s+((?:\w+\.)?[^\s(;]+)/y,ef=/^(task|namespace|define_method|define_singleton_method)$/;
nf=(t,e)=>!/^(private|protected|public)$/.test(t.code(e)),Ys={name:"ruby",suffixes:"rb rake gemspec ru podspec jbuilder rbi",fileNames:"gemfile rakefile podfile\
 fastfile vagrantfile guardfile brewfile capfile",interpreters:"ruby jruby",outline:v(()=>({syntax:{literals:zs},continues:(t,e,n,r,o)=>t.lastChar(n)===44&&o.kind!==
"data",opensBlock:nf,read:X({function:"def",type:"class module",import:"require require_relative gem",modifiers:"private protected public private_class_method m\
odule_function memoize ruby2_keywords helper_method",refine:tf}),docs:"lines"}))}});function sf(t,e){let n=t[e];for(let r=P(t,e+1);r<t.length;r=P(t,r+1)){let o=t[r];if(o.text==="{"||o.text==="where")break;(o.isWord||o.text==="("||o.text==="[")&&
(n=o)}return n}function af({tokens:t,scope:e},n,r){let o=p(t,n);if(o==="impl")return R("type",sf(t,n),t[L(t,"{",n)]);if(o==="macro_rules")return R("function",k(
t,n+2),t[n+3]);if(o==="#")return q;if(r.role!=="statement"||e.kind==="list"||e.kind==="data")return r;let i=e.kind!=="local"&&L(t,"!",n)>0,s=t.findLast((a,c)=>a.
group&&c>=n);return o==="{"&&n>0?{role:"holder",opener:s}:i?{role:"holder",name:o,line:t[n]?.line,opener:s}:r}var rf,of,Js,Zs=m(()=>{"use strict";$e();V();Ke();
Z();U();j();rf={multiline:!0},of=x('"',(t,e)=>{let n=e;for(;t.text[n-1]==="#";)n--;return/^[bc]?r$/.test(et(t.text,n))?Y(t,e+1,`"${"#".repeat(e-n)}`):H(t,e+1,'"',
rf)});Js={name:"rust",suffixes:"rs",outline:v(()=>({syntax:{literals:[...Pe,of,ae]},continues:Me,read:X({function:"fn type macro",type:"trait",record:"struct en\
um union",namespace:"mod",member:"const static",import:"use crate",modifiers:"pub async unsafe safe extern const default auto",refine:af}),docs:"marked"}))}});function ea(t,e,n){let r=t.text.slice(Math.max(t.from[n],t.to[n]-5),t.to[n]);return/(?:[\w)\]"] ?:|[^=!<>]=|=>| with)$/.test(r)||g(lf,t.text,t.from[e])}function uf(t,e,n,r){
return t.firstChar(r)!==123&&ea(t,e,n)?!1:Qe(t,e,n,r)&&!g(cf,t.text,t.from[r])}function df({tokens:t,scope:e},n,r){let o=p(t,n);if(o==="case"&&e.kind!=="list")return E;
if(o==="given"){let i=t[L(t,"{",n)];return{role:L(t,"=")<0?"type":"function",name:p(t,n+1),opener:i}}return o==="package"?"{:".includes(t[t.length-1].text)?r:{role:"\
import"}:o==="extension"&&!"([".includes(p(t,n+1)||" ")?E:r}var Xs,cf,lf,Qs,ta,na=m(()=>{"use strict";$e();V();Ke();Z();U();j();A();Xs="private protected overri\
de final sealed abstract implicit lazy case inline transparent opaque open infix package",cf=new RegExp(`(?:${Xs.replaceAll(" ","|")}|def|val|var|type|class|tra\
it|object)[ [](?!val )`,"y"),lf=/extension *[([]/y,Qs=(t,e)=>W(t.charCodeAt(e-1))?"${":void 0;ta={name:"scala",suffixes:"scala sc sbt",interpreters:"scala scala\
-cli",outline:v(()=>({syntax:{literals:[...Pe,x('"""',(t,e)=>Tn(t,e,Qs(t.text,e))),x('"',(t,e)=>H(t,e+1,'"',{hole:Qs(t.text,e)})),w("`",{raw:!0}),ae]},continues:uf,
opensBlock:ea,read:X({function:"def type",type:"class trait object extension",record:"enum",namespace:"package",member:"val var case",import:"import export",modifiers:Xs,
nameless:"extension",expressionBodies:!0,refine:df}),docs:"lines"}))}});function ra(t,e,n,r){let{text:o}=t,i=0;for(let s=e+1;s<o.length;s++){let a=o[s];if(a===n&&(n==="("||i===0))i++;else{if(a===r&&--i===0)return s+1;a===`
`&&t.heredocs.length>0?s=t.heredocsEnd(s):(n==="("?"\\\"'`$#<":'\\"$').includes(a)?s=Math.max(s,t.literalEnd(s)-1):a==="'"&&o[s+2]==="'"&&(s+=2)}}return t.unclosed()}
function gf({layout:t,line:e,tokens:n}){let{text:r,from:o}=t,i=T(oa,r,o[e])??T(mf,r,o[e]);if(i){let a=n[L(n,"{")];return{role:"function",name:i[1]??i[2],opener:a??
n[n.length-1]}}let s=t.indents[e]===0&&T(ff,r,o[e]);return s?{role:"member",name:s[1]??s[2]}:g(pf,r,o[e])?q:E}var oa,ff,mf,pf,Dn,hf,yf,jr,ia=m(()=>{"use strict";
V();Z();se();U();j();A();oa=/function[ \t]+([^\s(){}]+)|([^\s()={}$"'<>|&;]+)[ \t]*\([ \t]*\)/y,ff=/(?:(?:export|readonly|declare|typeset)(?: +-\w+)* +)?(\w+)=|alias +([\w.-]+)=/y,
mf=/(?:@test|test_expect_\w+|Describe|It) +(?:\w+ +)?["']([^"'\n]*)/y,pf=/(?:source|\.) /y,Dn=/\(\((?:[^()\n]|\([^()\n]{0,200}\)){0,400}\)\)/y;hf=x('"',(t,e)=>{
let{text:n}=t;for(let r=e+1;r<n.length;r++){let o=n[r];if(o==='"')return r+1;o==="\\"?r++:(o==="`"||o==="$"&&n[r+1]!=="'")&&(r=Math.max(r,t.literalEnd(r)-1))}return t.
unclosed()});yf=(t,e)=>g(oa,t.text,t.from[e]),jr={name:"shell",suffixes:"sh bash zsh ksh bats",fileNames:".bashrc .bash_profile .bash_aliases .profile .zshrc .z\
profile .zshenv pkgbuild",interpreters:"sh bash zsh ksh dash ash bats",outline:v(()=>({syntax:{literals:[B("#",(t,e)=>e===0||/[\s;&]/.test(t.text[e-1])?t.lineEnd(
e):y),x("$((",({text:t},e)=>g(Dn,t,e+1)?Dn.lastIndex:y),x("((",({text:t},e)=>g(Dn,t,e)?Dn.lastIndex:y),x("$(",(t,e)=>ra(t,e,"(",")")),x("${",(t,e)=>ra(t,e,"{","\
}")),x("$'",(t,e)=>H(t,e+2,"'",{multiline:!0})),hf,w("'",{multiline:!0,raw:!0}),w("`",{multiline:!0}),x("<<<",(t,e)=>e+3),_t(/<<-?[ \t]*(?:"([^"\n]+)"|'([^'\n]+)'|\\?([^\s;&|<>()"'$]+))/y),
tt],brackets:"{}"},continues:(t,e,n,r)=>e===n&&"{(".includes(t.text[t.from[r]])&&yf(t,e)&&!t.code(e).endsWith("}"),opensBlock:()=>!0,read:gf,docs:"any"}))}});function vf(t,e,n,r,{kind:o}){let{text:i,from:s,indents:a}=t,c=a[r]>a[e];if(o==="list")return t.lastChar(n)!==44&&c;let l=()=>g(Af,i,s[e]);return t.lastChar(n)!==
59?!g(Sf,i,s[r])||c&&l():(c?a[n]>a[e]:g(Cf,i,s[r]))&&l()}function Lf({tokens:t,layout:e,scope:n}){let r=d=>p(t,d).toLowerCase();if(n.kind!=="top")return E;if(r(
0)==="alter")return r(1)==="table"?{role:"member"}:E;if(r(0)!=="create")return E;let o=1;for(;bf.has(r(o));)o++;r(o+1)==="="&&(o=Math.max(o,t.findIndex(({text:d})=>/^(view|function|procedure|trigger|event)$/i.
test(d))));let i=o+1;for(;xf.has(r(i));)i++;let{at:s,line:a}=k(t,i),c=a?T(kf,e.text,s)?.[0].replace(/["`[\]]/g,""):"",l=t.find(({group:d})=>d);if(l&&/^(table|type)$/.
test(r(o)))return{role:"record",name:c,line:a,opener:l};let u=t.find(({text:d},f)=>f>i&&Ef.has(d.toLowerCase()));return{role:"function",name:c,line:a||void 0,opener:u}}
var bf,xf,Ef,wf,Sf,Af,kf,Cf,Tf,Of,Rf,sa,aa=m(()=>{"use strict";V();Z();se();U();j();A();bf=G("or replace alter unique temp temporary unlogged materialized recur\
sive constraint default foreign event trusted procedural global local virtual clustered nonclustered"),xf=G("if not exists concurrently class family body"),Ef=G(
"as is begin return select"),wf=/\$(?:[A-Za-z_]\w*)?\$/y,Sf=/(?:create\s|alter\s+table|drop\s|go\s*$|delimiter\s|\/\s*$)/imy,Af=/create\b[^\n(;]{0,100}\b(?:function|proc(?:edure)?|trigger|package)\b/iy,
kf=/[^\s(;]{1,200}/y,Cf=/(?:begin|declare|end\b(?!\s*(?:if|loop|while|case)))/iy,Tf=x("'",(t,e)=>{let{text:n}=t,r=/^\We$/i.test(n.slice(Math.max(0,e-2),e));for(let o=e+
1;o<n.length;o++)if(n[o]==="\\"&&(r||n[o+1]==="\\"||/^'(?:\w|'[,)])/.test(n.substr(o+1,3))))o++;else if(n[o]==="'"&&n[++o]!=="'")return o;return t.unclosed()}),
Of=x("$",(t,e)=>{let n=T(wf,t.text,e)?.[0],r=W(t.text.charCodeAt(e-1))||/(delimiter|end|;)\s*$/i.test(t.text.slice(Math.max(0,e-12),e));return n&&!r?Y(t,e+n.length,
n):y}),Rf=B(";",(t,e)=>t.text.endsWith("FROM stdin",e)?Y(t,e,`
\\.`):y);sa={name:"sql",suffixes:"sql psql pgsql ddl",outline:v(()=>({syntax:{literals:[me("--"),Pe[1],...["\\","# "].map(t=>B(t,(e,n)=>Ae(e.text,n)?e.lineEnd(n):
y)),Tf,w('"',{raw:!0}),w("`",{raw:!0}),Of,Rf],brackets:"()"},continues:vf,read:Lf,docs:"any"}))}});function Mf(t,e,n){return p(t.tokens,e)==="case"&&t.scope.kind==="local"?E:Ln(t,n)}var ca,Nf,_f,la,ua=m(()=>{"use strict";$e();V();Ke();Z();se();Rn();U();j();A();
ca=/(#{1,20})("""(?=\s)|"|\/)/y,Nf=x("#",(t,e)=>{let n=T(ca,t.text,e);return n?Y(t,ca.lastIndex,n[2]+n[1]):y}),_f=x("/",(t,e)=>"=(,:".includes(t.text[t.before(e)-
1])&&!" ),".includes(t.text[e+1])?On(t,e):y);la={name:"swift",suffixes:"swift",interpreters:"swift",outline:v(()=>({syntax:{literals:[...Pe,w('"""',{multiline:!0,
hole:"\\("}),w('"',{hole:"\\("}),Nf,_f,Mt]},continues:Qe,read:X({function:"func init deinit subscript typealias associatedtype macro",type:"class struct enum pr\
otocol extension actor",member:"let var case",import:"import",modifiers:"public private fileprivate internal open package final static class override required c\
onvenience mutating nonmutating lazy weak unowned dynamic optional indirect nonisolated isolated distributed prefix postfix infix consuming borrowing __consumin\
g",nameless:"init deinit subscript",refine:Mf}),docs:"lines"}))}});function Df(t){let{count:e}=t.source,n=[{line:0,end:0,keys:[]}];for(let r=t.nextCode(1,e);r<=e;){let o=t.reach(r,e),i=t.firstChar(r)!==91&&T(da,t.text,t.from[r]);
i===!1&&n.push({line:r,end:o,keys:[]});let s=n[n.length-1];i&&s.keys.push(ne(i[1],1,r,o)),s.end=o,r=t.nextCode(o+1,e)}return n}function Pf(t){let e=[],n=[],r=new Set;
for(let{line:o,end:i,keys:s}of Df(t)){let a=o>0?t.code(o):"",c=a.replace(/^\[+\s*|\s*\]+$/g,""),l=a.startsWith("[["),u=r.has(c),d=c.includes(".")&&r.has(c.split(
".")[0]),f=l?s.find(h=>h.name==="name"):void 0;(l||d)&&r.add(c),f&&e.push(ne(T(da,t.text,t.from[f.line])?.[2]??c,0,f.line,i)),o>0&&!(u&&f?.line===o+1)&&e.push(ne(
c,+d,o,i));for(let h of s)!l&&!d&&i-o>120?e.push({...h,depth:1e3}):(!u||l&&h.name==="version")&&n.push(h)}return{definitions:e,members:n,imports:[],isCode:o=>t.
kinds[o]===z}}var If,da,fa,ma=m(()=>{"use strict";Ne();An();U();Ie();A();If={literals:[me("#"),w('"""',{multiline:!0}),w("'''",{multiline:!0,raw:!0}),w('"'),w("\
'",{raw:!0})]},da=/([^=\n]{1,200}?)[ \t]*=[ \t]*(?:["']([^"'\n]{0,200}))?/y;fa={name:"toml",suffixes:"toml",fileNames:"cargo.lock uv.lock poetry.lock pdm.lock g\
opkg.lock pipfile",outline:t=>Pf(Nt(t,If))}});function pa(t){let{text:e,starts:n,count:r}=t,o=new Int32Array(r+2).fill(-1);for(let i=1;i<=r;i++){let s=0;for(let a=n[i];a<n[i+1]-1&&o[i]<0;a++)e.charCodeAt(a)>
32&&(o[i]=s),s++}return o}var ha=m(()=>{"use strict";A()});var Pn,ga,Hr,Bf,Kr,ya,ba=m(()=>{"use strict";Wr();ha();A();Pn=/("[^\n]{0,999}?"|'[^\n]{0,999}?'|[^\s#"'[{][^\n]{0,999}?)[ \t]*:(?=\s|$)/y,ga=/(?:[ \t]+[&!]\S*){0,2}[ \t]*(?:#|\r?\n|$)/y,
Hr=/-(?: +|(?=\s|$))/y,Bf=/(?:---|\.\.\.)(?:\s|$)|%/y,Kr=class{source;indents;constructor(e){this.source=e,this.indents=pa(e);for(let n=1;n<=e.count;n++)e.text[e.
starts[n]+this.indents[n]]==="#"&&(this.indents[n]=-1)}isKey(e){return this.indents[e]>=0&&g(Pn,this.source.text,this.source.starts[e]+this.indents[e])}nodes(e,n,r){
let o=[];for(let i=e;i<=n;i++){let s=(i===e?r:void 0)??this.indents[i];if(s<0||s===0&&g(Bf,this.source.text,this.source.starts[i]))continue;let a=this.nodeAt(i,
s,n);a&&o.push(a),i=a?.end??i}return o}nodeAt(e,n,r){let{text:o,starts:i}=this.source,s=i[e]+n;if(g(Hr,o,s)){let u=Hr.lastIndex,d=this.blockEnd(e,n,r,!1);if(g(ga,
o,s+1))return{name:void 0,line:Math.min(e+1,d),end:d,inside:{line:e+1}};let f=g(Pn,o,u)?{line:e,column:u-i[e]}:void 0;return{name:void 0,line:e,end:d,inside:f}}
let a=T(Pn,o,s);if(!a)return;let c=g(ga,o,Pn.lastIndex),l=this.blockEnd(e,n,r,c);return{name:a[1].replace(/^["']|["']$/g,""),line:e,end:l,inside:c?{line:e+1}:void 0}}blockEnd(e,n,r,o){
let{text:i,starts:s}=this.source,a=e;for(let c=e+1;c<=r;c++){let l=this.indents[c];if(!(l<0)){if(l<n||l===n&&!(o&&g(Hr,i,s[c]+l)))break;a=c}}return a}},ya={name:"\
yaml",suffixes:"yaml yml",fileNames:"yarn.lock pubspec.lock podfile.lock .clang-format citation.cff",outline(t){let e=new Kr(t),n=({inside:r,end:o})=>r?e.nodes(
r.line,o,r.column):[];return $n(e.nodes(1,t.count),n,r=>e.isKey(r))}}});function zr(t,e){return e&&!e.includes(" ")?Ff.find(n=>` ${n[t]??""} `.includes(` ${e} `)):void 0}function $t(t,e){return zr("fileNames",Kt(t).toLowerCase())??zr(
"suffixes",Ve(t))??zr("interpreters",Wf.exec(e.slice(0,200))?.[1])??(Ve(t)===""&&Gf.test(e)?jr:rs)}var Ff,Wf,Gf,Bn=m(()=>{"use strict";Je();Wi();Ui();qi();Xi();
os();ss();ks();vs();Ns();Ms();Fs();Us();Hs();Vs();Zs();na();ia();aa();ua();ma();ba();Ff=[As,Ss,ws,js,Qi,Js,is,Ls,la,ta,Gi,Pi,Bi,Fi,Ys,Bs,Ki,zi,jr,sa,_s,ya,fa,Rs,
Gs,Ws],Wf=/^#!\s*\S*\/(?:env\s+(?:-\S+\s+|\w+=\S*\s+)*)?([a-z-]+)/,Gf=/^(?:function )?[\w:.-]{1,80} ?\(\)\s{0,9}\{/m});function Uf(t){let e=new Map;for(let{depth:n,line:r}of t){let o=e.get(n);o===void 0?e.set(n,[r]):o[o.length-1]!==r&&o.push(r)}return[...e].sort(([n],[r])=>n-r).
map(([,n])=>n)}function xa(t,e,n){let r=t.limit;t.limit=n;let o=e.length<=n.maxLines&&t.show(e);return t.limit=r,o}function jf(t,e){let n=t.limit.maxLines-t.lines,
r=1-Math.min(1,n/e.length),o=Math.max(Math.min(8,Math.ceil(n/3)),Math.ceil(n*.2*r),1),i=e[e.length-1]-e[0]+1,s=Array.from({length:o},()=>[]);for(let a of e)s[Math.
floor((a-e[0])*o/i)].push(a);o>1&&s[o-1].reverse();for(let a=0;s.length>0;a++)s=s.filter(c=>a<c.length&&t.show([c[a]]))}function Ea(t,e,n){let{maxLines:r,maxBytes:o}=t.
limit;if(xa(t,n,t.limit))return!0;let i={maxLines:r*(1-.1),maxBytes:o*(1-.1)},s={maxLines:r-2,maxBytes:o-140},a=Uf(e).find((d,f)=>!xa(t,d,f?i:s))??[],{count:c}=t.
source;t.needsMarker=(d,f)=>t.definitionsIn(d,f)>0||(d===1||f===c)&&!t.isFiller(d,f);let l=(d,f)=>d===1||f===c?1/0:t.definitionsIn(d,f),u=t.gaps().filter(({from:d,
to:f})=>t.needsMarker(d,f));for(let d of u.sort((f,h)=>l(h.from,h.to)-l(f.from,f.to)))t.mark(d);return a.length>0&&jf(t,a),!1}var wa=m(()=>{"use strict"});function tn(t,e){let n=0,r=t.length;for(;n<r;){let o=n+r>>1;t[o]<e?n=o+1:r=o}return n}var qr,en,Hf,Fn,Yr=m(()=>{"use strict";A();St();mn();qr=1,en=2,Hf=/^\s*(?:@?end|fi|done|esac|<\/\w+>|\/\/\/ <\/?\w+>)\W*$/;
Fn=class{bytes=0;lines=0;limit;needsMarker=()=>!1;source;width;flags;shown;definitions;constructor(e,n,r){this.source=e,this.definitions=n,this.limit=r,this.width=
Re(e.count),this.flags=new Uint8Array(e.count+2),this.shown=[0,e.count+1]}has(e){return this.flags[e]===qr}definitionsIn(e,n){return tn(this.definitions,n+1)-tn(
this.definitions,e)}bytesOf(e){return Yo(this.source,e,this.width)}isFiller(e,n){let{source:r}=this;for(let o=e;o<=n;o++){let i=r.starts[o],s=r.end(o);for(;i<s&&
!W(r.text.charCodeAt(i));)i++;if(i<s&&(s-i>20||!Hf.test(r.line(o))))return!1}return!0}gaps(){let{shown:e}=this,n=[];for(let r=1;r<e.length;r++)e[r]>e[r-1]+1&&n.
push({from:e[r-1]+1,to:e[r]-1});return n}show(e){let{bytes:n,lines:r}=this;this.split(e,!1);let o=this.lines<=Math.max(r,this.limit.maxLines)&&this.bytes<=Math.
max(n,this.limit.maxBytes);return o?this.split(e,!0):this.restore(n,r),o}mark({from:e,to:n}){if(this.flags[e]===en)return!0;let r=this.bytes+this.markerBytes(e,
n);return r>this.limit.maxBytes||this.lines>=this.limit.maxLines?!1:(this.flags[e]=en,this.restore(r,this.lines+1),!0)}render(){let{shown:e,source:n,width:r}=this,
o=[];for(let i=1;i<e.length;i++){let s=e[i-1]+1,a=e[i];this.flags[s]===en&&o.push(fn(s,a-1,this.definitionsIn(s,a-1),r)),a<=n.count&&o.push(qo(a,n.line(a),r))}return o.
join(`
`)}restore(e,n){this.bytes=e,this.lines=n}markerBytes(e,n){return Vo(e,n,this.definitionsIn(e,n),this.width)}split(e,n){let{shown:r,flags:o}=this;for(let i=0;i<
e.length;){if(o[e[i]]===qr){i++;continue}let s=tn(r,e[i]),a=r[s-1]+1,c=r[s]-1;for(n?o[a]=0:o[a]===en&&this.restore(this.bytes-this.markerBytes(a,c),this.lines-1);i<
e.length&&e[i]<=c;a=e[i++]+1)this.leaveGap(a,e[i]-1,n),n?(o[e[i]]=qr,r.splice(s++,0,e[i])):this.restore(this.bytes+this.bytesOf(e[i]),this.lines+1);this.leaveGap(
a,c,n)}}leaveGap(e,n,r){e>n||!this.needsMarker(e,n)||(r?this.flags[e]=en:this.restore(this.bytes+this.markerBytes(e,n),this.lines+1))}}});function nt(t,e){let n=0;return()=>n<t.length?e(t[n++]):void 0}function Ca(t,e,n){return new Vr(t,e,n).selection}var Kf,Sa,zf,qf,Aa,Yf,Vf,Jf,ka,Vr,Ta=m(()=>{"us\
e strict";A();wa();Ie();Yr();Kf=10,Sa=.15,zf=2e3,qf=300,Aa=12,Yf=4,Vf=/^\W*(?:<\/?\w+>\W*$|eslint-|biome-ignore|prettier-|@ts-|noinspection|NOLINT|type: ignore|pylint|rubocop|swiftlint|stylelint|shellcheck|\$FlowFixMe|[ru]["']+$)/,
Jf=(t,e)=>t.line-e.line,ka=(t,e)=>t.depth-e.depth||t.line-e.line,Vr=class{selection;source;outline;inSignature;constructor(e,n,r){this.source=e,this.outline=n,this.
inSignature=new Uint8Array(e.count+2);let o=n.definitions.toSorted(Jf),i=[];for(let{line:l}of o)l!==i[i.length-1]&&i.push(l);this.selection=new Fn(e,i,r),Ea(this.
selection,o,i);let s=o.filter(({line:l})=>this.selection.has(l));if(s.length===0&&n.members.length+n.imports.length===0||!this.markLongGaps(s))return;let a=e.printedLength(
r.maxBytes/Sa)*Sa,c=s.length>0&&this.hugeGap()?qf:0;this.selection.limit={...r,maxBytes:Math.min(r.maxBytes,Math.max(zf,a)-c)},this.showDetail(s.sort(ka)),this.
selection.limit=r,s.length>0&&this.showSignposts()}markLongGaps(e){let{selection:n,inSignature:r}=this;for(let{line:i,signatureEnd:s}of e)s>i&&r.fill(1,i+1,s+1);
let o=n.needsMarker;return n.needsMarker=(i,s)=>s-i+1>=Kf||r[i]===1||o(i,s),this.markGaps()}markGaps(e=this.selection.needsMarker){let{selection:n,inSignature:r}=this,
o=n.gaps().filter(({from:i,to:s})=>e(i,s));return o.sort((i,s)=>r[s.from]-r[i.from]||s.to-s.from-(i.to-i.from)),o.every(i=>n.mark(i))}showDetail(e){let{selection:n,
outline:r}=this;this.showSignatures(e);let o=r.members.toSorted(ka),i=[...e,...o];this.inEvenShares([nt(o,({start:c,line:l})=>[...this.linesOf(c,l-1,!0),l]),nt(
i,c=>this.proseOf(c).slice(0,1)),nt(r.imports,({line:c,end:l})=>l>c&&this.hasWords(l)?[c,l]:[c])]);let s=n.needsMarker,a=(c,l)=>s(c,l)||!n.isFiller(c,l);this.markGaps(
a)&&(n.needsMarker=a,this.inEvenShares([nt(i,c=>this.proseOf(c)),nt(r.imports,({line:c,end:l})=>n.has(c)?this.linesOf(c+1,l):[])]))}showSignatures(e){let n=[],r=[];
for(let i of e){let{start:s,line:a,signatureEnd:c}=i;a-s>Aa?n.push([s]):s<a&&n.push(this.linesOf(s,a-1,!0)),c-a>Aa?r.push(i):c>a&&n.push(this.linesOf(a+1,c))}this.
inEvenShares([nt(n.sort((i,s)=>i.length-s.length),i=>i)]);let o=new Map(r.toReversed().map(i=>[i.name,i]));for(let i of[!0,!1]){let a=r.filter(c=>o.get(c.name)===
c===i).map(c=>nt(this.outline.parametersOf?.(c)??[],l=>[l]));this.inEvenShares(a,1)}this.inEvenShares([nt(r,({line:i,signatureEnd:s})=>this.linesOf(i+1,s))])}hugeGap(){
return this.selection.gaps().find(({from:e,to:n})=>n-e>Math.max(120,this.source.count/2))}showSignposts(){let{selection:e,source:n,outline:r}=this,o=this.hugeGap();
for(let i=1;o&&i<4;i++){let s=o.from+Math.floor((o.to-o.from)*(i-.25)/4),a=s+Math.min(120,o.to-o.from>>3),c=this.linesOf(s,a).filter(d=>r.isCode(d)&&this.hasWords(
d)),l=d=>n.line(d).search(/\w/),u=c.sort((d,f)=>l(d)-l(f))[0];u&&e.show([u])}}inEvenShares(e,n=Yf){let{selection:r}=this,o=e.map(i=>({next:i,spent:0,misses:0}));
for(;o.length>0;){let i=o[0],s=i.next(),a=r.bytes;s?.length&&(i.misses=r.show(s)?0:i.misses+1),i.spent+=r.bytes-a,s===void 0||i.misses>=n?o.shift():o.length>1&&
i.spent>o[1].spent&&o.sort((c,l)=>c.spent-l.spent)}}linesOf(e,n,r=!1){let o=[];for(let i=e;i<=n;i++)(!r||this.outline.isCode(i))&&o.push(i);return o}hasWords(e){
return gn(this.source.text,this.source.starts[e],this.source.end(e))}proseOf(e){return(this.selection.has(e.line)&&this.outline.docOf?.(e)||[]).filter(r=>this.hasWords(
r)&&!Vf.test(this.source.line(r)))}}});var Oa={};Ue(Oa,{skeletonOf:()=>Jr});function Jr(t,e,n){let r=$t(t,e.text),o=Ca(e,r.outline(e),n),i=o.definitionsIn(1,e.count),s=e.count,a=0;for(let{from:c,to:l}of o.
gaps())s-=l-c+1,a+=o.definitionsIn(c,l);return{language:r.name,text:o.render(),shown:s,definitions:i,omitted:a}}var Zr=m(()=>{"use strict";Bn();Ta()});function Xf(t){return/^(?:md|mdx|markdown)$/.test(Ve(t))&&(Qf.test(Kt(t))||Ht(t.toLowerCase()).includes(".claude"))}function It(t,e){if(e.disabled)return{pass:"\
CB_DISABLE is set"};let n=e.pass.find(r=>si(t,r));return n?{pass:`it matches ${n} in CB_PASS`}:Zf.test(Ve(t))?{pass:"it is an image, a PDF or a notebook"}:Xf(t)?
{pass:"it instructs the agent"}:void 0}function Qr(t,e){let n=wr(t);return n?{pass:`it ${n}`}:t.size<=e.minLines?Ra(e):It(t.realPath,e)}async function Xr(t,e,n){
if(e.count<=n.minLines)return Ra(n);let{skeletonOf:r}=await Promise.resolve().then(()=>(Zr(),Oa)),o=r(t,e,n);if(o.definitions===o.omitted)return{pass:"it has no\
 definition to show"};let i=ei(t,e.count,o),s=2*Ut(i);return e.printedLength(s)<s?{pass:"its skeleton would save less than half"}:{text:i,skeleton:o,source:e}}async function eo(t,e,n,r){
let o=await dt(t,n);return typeof o=="string"?{pass:`it ${o}`}:Xr(e,o,r)}async function Wn(t,e,n){let r=await t.stat(e),o=It(e,n)??Qr(r,n)??await eo(t,e,r,n);return"\
pass"in o?o:{...o,...r}}var Zf,Qf,Ra,nn=m(()=>{"use strict";yr();ie();Je();pn();ai();kr();Zf=/^(?:png|jpe?g|gif|webp|pdf|ipynb)$/,Qf=/^(?:claude(?:\.local)?|agents|skill)\.md$/i;
Ra=({minLines:t})=>({pass:`it has ${O(t,"line")} or fewer (CB_MIN_LINES)`})});async function to(t,e,n){let{host:r,call:o,facts:i,era:s}=t,a={v:1,agent:o.agent,call:o.id,by:r.nonce,act:e,...s,served:n},c=await r.append(Cr(o.session,i.realPath),
a),[l,...u]=c.filter(f=>f.call===o.id&&f.agent===o.agent);if(!l)throw new Error("the event was not stored");let d=l.by===r.nonce&&!u.some(f=>f.by===r.nonce);return{
memory:Sr(c,o.agent,o.id,s.era),isFirst:d}}async function va({host:t,call:e,facts:n},r,o){let i={at:t.now(),servedAt:r.at,session:e.session,agent:e.agent,path:n.
realPath};await t.project().then(s=>t.record({v:1,...o,...i,project:s,refused:r.refused})).catch(()=>{})}function em({input:t}){return Object.keys(t).filter(n=>n!==
"file_path"&&t[n]!==void 0).length===0?"plain":Number(t.offset??1)<=1&&t.limit==null?"whole":"range"}async function La(t,e,n){let{served:r,outcome:o}=e;if(!r)return;
let i=r.refused?void 0:await dt(t.host,t.facts),{offset:s,limit:a,allow_large:c}=t.call.input,l=Math.max(1,Number(s)||1),u=l+(Number(a)||1/0)-1,d=typeof i=="obj\
ect"?Ee(i,l,u,c?1/0:Gt):0,f=n?Math.max(d,r.baseline):d;await va(t,r,{kind:n?"whole":"range",tokens:f,baseline:0,after:o})}function tm({text:t,skeleton:e,source:n},{
host:r,facts:o}){let i=o.size>lt,s=i?0:Ee(n);return{at:r.now(),baseline:s,refused:i,hidden:n.count-e.shown,markers:t.match(xr)??[]}}async function nm(t){let{host:e,
path:n,facts:r}=t,o=await eo(e,n,r,e.settings);if("pass"in o||!await e.mayRead(n,r.realPath))return t.memory.served?Na(t,"whole"):ze;let i=tm(o,t),{memory:s,isFirst:a}=await to(
t,"plain",i);return jt(s,"plain")==="pass"?(a&&await La(t,s,!0),ze):(a&&await va(t,i,{kind:"skeleton",tokens:Ye(o.text),baseline:i.baseline}),{kind:"answer",text:o.
text,shown:o.skeleton.shown,lines:o.source.count})}async function Na(t,e){let n=t.facts.size>lt&&!t.call.input.allow_large,r=e==="range"||n?"range":"whole";if(!t.
memory.served&&(r==="range"||t.memory.has==="whole"))return ze;let{memory:o,isFirst:i}=await to(t,r);return i&&await La(t,o,r==="whole"),ze}async function rm({host:t,
facts:e,events:n},r){let o=new Set(n.flatMap(a=>a.served?.markers??[])),i=r.match(xr)?.filter(a=>o.has(a))??[],s=i.length>0?await dt(t,e):"";return i.find(a=>typeof s==
"string"||!s.text.includes(a))}async function om(t,e){let n=await rm(t,e);if(n)return{kind:"hold",text:ni(t.path,n)};if(t.call.tool!=="Write"||!t.memory.served)
return ze;let{memory:r}=await to(t,"write");return jt(r,"write")==="pass"?ze:{kind:"hold",text:ti(t.path,t.memory.served.hidden)}}async function im(t,e){let{tool:n,
input:r}=e,o=r.file_path,i=String((n==="Write"?r.content:r.new_string)??"");if(!(n==="Read"||n==="Write"||n==="Edit"&&i.includes("\u22EF"))||typeof o!="string"||
It(o,t.settings))return ze;let a=await t.stat(o);if(Qr(a,t.settings))return ze;let c=await t.events(Cr(e.session,a.realPath)),l=await t.era(e,c.findLast(({agent:f})=>f===
e.agent)),u={host:t,call:e,path:o,facts:a,events:c,era:l,memory:Sr(c,e.agent,e.id,l.era)};if(n!=="Read")return om(u,i);let d=em(e);return jt(u.memory,d)==="skel\
eton"?nm(u):Na(u,d)}function _a(t,e){return im(t,e).catch(()=>ze)}var ze,Ma=m(()=>{"use strict";ut();mn();pn();Ar();kr();kt();nn();ze={kind:"pass"}});function Gn(t,e,n,r){let o=i=>/^\d{1,15}$/.test(i)&&Number(i)>=n?Number(i):void 0;return{variable:t,meaning:r,initial:e,expects:`a whole number from ${n} up`,parse:o}}
function sm(t){return/^(1|true)$/i.test(t)?!0:/^(0|false)$/i.test(t)?!1:void 0}function am(t){return(t.match(/(?:\{[^{}]*\}|[^,])+/g)??[]).map(e=>e.trim()).filter(
Boolean)}function rt(t){let e=[];function n({variable:o,initial:i,expects:s,parse:a}){let c=t[o]?.trim(),l=c?a(c):i;return l===void 0&&e.push(`${o}=${JSON.stringify(
c)} is not ${s}; using ${+i}`),l??i}return{settings:{minLines:n(Be.minLines),maxLines:n(Be.maxLines),maxBytes:n(Be.maxBytes),foldCap:n(Be.foldCap),pass:n(Be.pass),
disabled:n(Be.disabled)},problems:e}}var Be,Dt=m(()=>{"use strict";Be={minLines:Gn("CB_MIN_LINES",350,0,"Files of this many lines or fewer pass."),maxLines:Gn("\
CB_MAX_SKEL_LINES",220,1,"The most lines in a skeleton."),maxBytes:Gn("CB_MAX_SKEL_BYTES",1e4,1,"The most bytes in a skeleton."),foldCap:Gn("CB_FOLD_CAP",300,1,
"The most lines that fold prints."),pass:{variable:"CB_PASS",meaning:"Comma-separated globs of files that always pass.",initial:[],expects:"globs",parse:am},disabled:{
variable:"CB_DISABLE",meaning:"1 lets every Read, Write and Edit pass.",initial:!1,expects:"1 or 0",parse:sm}}});function Un(t,e,n){let r=(0,ce.openSync)(t,ce.constants.O_RDONLY|ce.constants.O_NONBLOCK);try{let o=Buffer.allocUnsafe(n);return o.subarray(0,(0,ce.readSync)(r,
o,0,n,e))}finally{(0,ce.closeSync)(r)}}async function*rn(t){let{size:e}=(0,ce.statSync)(t);for(let n=0;n<e;n+=$a)yield Un(t,n,Math.min($a,e-n))}var ce,he,$a,ot=m(
()=>{"use strict";ce=M(oe(),1);he={async stat(t){let e=(0,ce.statSync)(t);return e.isFile()?{realPath:ce.realpathSync.native(t),kind:"file",size:e.size}:{realPath:t,
kind:e.isDirectory()?"directory":"other",size:0}},read:async(t,e)=>Un(t,0,e)},$a=1024*1024});function no(t){let e=t.startsWith(Ia)&&t.endsWith(Da)?t.slice(Ia.length,-Da.length):"";return/^(?:"[^"`]*"|'[^']*'|[^\s;|&]+)$/.test(e)?e.replace(/^["']|["']$/g,
""):void 0}function on(t=""){return no(t)!==void 0||cm.test(t.trim())}var cm,Ia,Da,ro=m(()=>{"use strict";cm=/^(?:node +)?(?:"[^"`]*\/|'[^']*\/|[^\s"'`;|&]*\/)?cb(?:\.mjs)?["']? +hook$/,
Ia='[ -n "$CB_IN_PROCESS" ] || { export NODE_EXTRA_CA_CERTS=; root=',Da='; node "$root/dist/cb.mjs" hook; rest=$(cat); [ -z "$rest" ] || printf %s "$rest" | nod\
e "$root/dist/fallback/hook/main.mjs"; } 2>/dev/null; exit 0'});function dm(t,e){let n=Ht(Pa(e));return Pa(t).replace(/\{.*\}/s,"*").replace(/^[^/]*:|:\*$/g,"*").split("/").every(o=>{let i=o.trim().split(um);return/^(?:~|\.{0,2}|[a-z])$/.
test(o.trim())?!0:n.some(s=>i.length===1?s===i[0]:i.every(a=>s.includes(a)))})}function fm(t,e){let[,n=t,r=""]=lm.exec(t)??[];return(/^read\b/i.test(n)||n.includes(
"*")&&n.split("*").every(i=>"Read".includes(i)))&&e.some(i=>dm(r,i))}function mm(t=""){if(t.split(/[|,\s]+/).includes("Read")||t==="*")return!0;try{return new RegExp(
t).test("Read")}catch{return!0}}function jn({hooks:t}){return(t?.PreToolUse??[]).flatMap(e=>mm(e.matcher)?e.hooks??[]:[])}function Ba(t,e){let{ask:n=[],deny:r=[]}=t.
permissions??{},o=[n,r].flat().find(i=>fm(i,e));return o?`the rule ${o} could match it`:jn(t).every(({command:i})=>on(i))?void 0:"another PreToolUse hook watche\
s Read"}var lm,um,Pa,oo=m(()=>{"use strict";Je();ro();lm=/^\s*([^(]*?)\s*(?:\((.*)\))?\s*$/s,um=/\[.*\]|\{.*\}|[!@+?*]\(.*\)|[*?\\!]/s,Pa=t=>t.normalize().toLowerCase()});function so(t){return[...new Set(t)].filter(it.existsSync).map(e=>{try{return{path:e,settings:JSON.parse(new TextDecoder().decode((0,it.readFileSync)(e)).trim()||
"{}")??{}}}catch{throw new Error(`${e} cannot be read as JSON`)}})}function Kn(t){let e=pm[process.platform]??"/etc/claude-code",n=(0,re.join)(e,"managed-settin\
gs.d");return so([(0,re.join)(sn(),"settings.json"),...io(t),(0,re.join)(sn(),"remote-settings.json"),(0,re.join)(e,"managed-settings.json"),...((0,it.existsSync)(
n)?(0,it.readdirSync)(n):[]).filter(r=>r.endsWith(".json")).map(r=>(0,re.join)(n,r))])}function Fa(t){return so(ao(t).map(e=>io(e)[1]))}function ao(t){return t===
(0,re.dirname)(t)?[]:[(0,re.dirname)(t),...ao((0,re.dirname)(t))]}function Wa(t){let e=[t,...ao(t)].find(o=>(0,it.existsSync)((0,re.join)(o,".git"))),[n]=so([(0,re.join)(
process.env.CLAUDE_CONFIG_DIR||Hn(),".claude.json")]);return n?.settings.projects?.[(e??t).replaceAll("\\","/")]?.hasTrustDialogAccepted?[]:io(t).slice(0,e?2:1).
filter(o=>o!==(0,re.join)(sn(),"settings.json"))}var it,re,pm,Hn,sn,io,zn=m(()=>{"use strict";it=M(oe(),1),re=M(te(),1),pm={darwin:"/Library/Application Support\
/ClaudeCode",win32:"C:\\Program Files\\ClaudeCode"},Hn=()=>process.env.HOME||process.env.USERPROFILE||"",sn=()=>process.env.CLAUDE_CONFIG_DIR||(0,re.join)(Hn(),
".claude"),io=t=>["settings.json","settings.local.json"].map(e=>(0,re.join)(t,".claude",e))});function hm(t,e){let n=Wa(e);return t.flatMap(({path:r,settings:o})=>n.includes(r)?[]:o.permissions?.additionalDirectories??[]).map(r=>(0,co.resolve)(e,r.replace(
/^~(?=[\\/]|$)/,Hn))).filter(qn.existsSync)}function Ga(t,e,n){let r=t.map(i=>qn.realpathSync.native(i)),o=(i,s)=>s.some(a=>Ct(i,a));return o(n,r)&&o(e,[...t,...r])}
function Yn(t,e,n){let r=Kn(n),o=(0,co.resolve)(t);if(!(Ga([n],o,e)||Ga([n,...hm(r,n)],o,e)))return"it is outside the project and its additional directories";for(let s of[
...r,...Fa(n)]){let a=Ba(s.settings,[t,o,e]);if(a)return`${a} (${s.path})`}}var qn,co,lo=m(()=>{"use strict";qn=M(oe(),1),co=M(te(),1);oo();Je();zn()});function uo(t,e){(0,I.mkdirSync)((0,an.dirname)(t),{recursive:!0,mode:448});let n=(0,I.openSync)(t,"a+",384);try{let{size:r}=(0,I.fstatSync)(n),o=new Uint8Array(
[10]);r>0&&(0,I.readSync)(n,o,0,1,r-1),(0,I.writeSync)(n,`${o[0]===10?"":`
`}${JSON.stringify(e)}
`)}finally{(0,I.closeSync)(n)}}function fo(t){return(0,I.existsSync)(t)?Xo((0,I.readFileSync)(t,"utf8")):[]}function Ua(t,e){let n=e.split("-")[0],r=(0,I.readdirSync)(
t).filter(o=>o!==e);if(!r.some(o=>o.startsWith(n)))for(let o of r)try{(0,I.statSync)((0,an.join)(t,o)).mtimeMs<Date.now()-2592e6&&(0,I.unlinkSync)((0,an.join)(t,
o))}catch{}}var I,an,ja=m(()=>{"use strict";I=M(oe(),1),an=M(te(),1);Ar();kt();A()});function qa(t,e){return e?`${t.replace(/\.jsonl$/,"")}/subagents/agent-${e}.jsonl`:t}function Ya(t,e){let n=(0,za.statSync)(t,{throwIfNoEntry:!1})?.size??0,r=e?.
era??0;for(let o=e?.seen??n;o<n;o+=Ka){let i=Math.max(0,o-Ha.length+1);if(Un(t,i,Math.min(n,o+Ka)-i).includes(Ha))return{era:r+1,seen:n}}return{era:r,seen:n}}var za,
Ha,Ka,Va=m(()=>{"use strict";za=M(oe(),1);ot();Ha='"subtype":"compact_boundary"',Ka=4*1024*1024});var Ja={};Ue(Ja,{run:()=>mo});function ym({cwd:t=".",transcript_path:e=""}){let n=(0,st.resolve)(process.env.CLAUDE_PROJECT_DIR||t),r=At(process.env);return{settings:rt(
process.env).settings,nonce:Math.random().toString(36).slice(2),now:Date.now,project:async()=>n,stat:o=>he.stat((0,st.resolve)(t,o)),read:he.read,mayRead:async(o,i)=>Yn(
(0,st.resolve)(t,o),i,n)===void 0,era:async({agent:o},i)=>Ya(qa(e,o),i),events:async o=>fo((0,st.join)(r.state,o)),async append(o,i){uo((0,st.join)(r.state,o),i);
let s=fo((0,st.join)(r.state,o));return s.length===1&&Ua(r.state,o),s},record:async o=>uo(r.ledger,o)}}async function mo(){try{let t=JSON.parse(new TextDecoder().
decode((0,Vn.readFileSync)(0)));if(process.env.CB_IN_PROCESS)return 0;let e=ym(t),{tool_name:n,tool_use_id:r=e.nonce,session_id:o,agent_id:i=""}=t,s=await _a(e,
{tool:n,input:t.tool_input,id:r,session:o,agent:i});if(s.kind==="pass")return 0;let a={hookEventName:"PreToolUse",permissionDecision:"deny",permissionDecisionReason:s.
text},c=Buffer.from(`${JSON.stringify({hookSpecificOutput:a})}
`);for(let l=0;l<c.length;)l+=(0,Vn.writeSync)(1,c,l)}catch{}return 0}var Vn,st,po=m(()=>{"use strict";Vn=M(oe(),1),st=M(te(),1);Ma();kt();Dt();ot();lo();ja();Va()});var ec=Et((Vx,Xa)=>{"use strict";function bm(t,e){var n=t;e.slice(0,-1).forEach(function(o){n=n[o]||{}});var r=e[e.length-1];return r in n}function Za(t){return typeof t==
"number"||/^0x[0-9a-f]+$/i.test(t)?!0:/^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(e[-+]?\d+)?$/.test(t)}function Qa(t,e){return e==="constructor"&&typeof t[e]=="function"||e===
"__proto__"}Xa.exports=function(t,e){e||(e={});var n={bools:{},strings:{},unknownFn:null};typeof e.unknown=="function"&&(n.unknownFn=e.unknown),typeof e.boolean==
"boolean"&&e.boolean?n.allBools=!0:[].concat(e.boolean).filter(Boolean).forEach(function(S){n.bools[S]=!0});var r={};function o(S){return r[S].some(function(D){
return n.bools[D]})}Object.keys(e.alias||{}).forEach(function(S){r[S]=[].concat(e.alias[S]),r[S].forEach(function(D){r[D]=[S].concat(r[S].filter(function(xe){return D!==
xe}))})}),[].concat(e.string).filter(Boolean).forEach(function(S){n.strings[S]=!0,r[S]&&[].concat(r[S]).forEach(function(D){n.strings[D]=!0})});var i=e.default||
{},s={_:[]};function a(S,D){return n.allBools&&/^--[^=]+$/.test(D)||n.strings[S]||n.bools[S]||r[S]}function c(S,D,xe){for(var _=S,Wt=0;Wt<D.length-1;Wt++){var Oe=D[Wt];
if(Qa(_,Oe))return;_[Oe]===void 0&&(_[Oe]={}),(_[Oe]===Object.prototype||_[Oe]===Number.prototype||_[Oe]===String.prototype)&&(_[Oe]={}),_[Oe]===Array.prototype&&
(_[Oe]=[]),_=_[Oe]}var Ge=D[D.length-1];Qa(_,Ge)||((_===Object.prototype||_===Number.prototype||_===String.prototype)&&(_={}),_===Array.prototype&&(_=[]),_[Ge]===
void 0||n.bools[Ge]||typeof _[Ge]=="boolean"?_[Ge]=xe:Array.isArray(_[Ge])?_[Ge].push(xe):_[Ge]=[_[Ge],xe])}function l(S,D,xe){if(!(xe&&n.unknownFn&&!a(S,xe)&&n.
unknownFn(xe)===!1)){var _=!n.strings[S]&&Za(D)?Number(D):D;c(s,S.split("."),_),(r[S]||[]).forEach(function(Wt){c(s,Wt.split("."),_)})}}Object.keys(n.bools).forEach(
function(S){l(S,i[S]===void 0?!1:i[S])});var u=[];t.indexOf("--")!==-1&&(u=t.slice(t.indexOf("--")+1),t=t.slice(0,t.indexOf("--")));for(var d=0;d<t.length;d++){
var f=t[d],h,b;if(/^--.+=/.test(f)){var N=f.match(/^--([^=]+)=([\s\S]*)$/);h=N[1];var $=N[2];n.bools[h]&&($=$!=="false"),l(h,$,f)}else if(/^--no-.+/.test(f))h=f.
match(/^--no-(.+)/)[1],l(h,!1,f);else if(/^--.+/.test(f))h=f.match(/^--(.+)/)[1],b=t[d+1],b!==void 0&&!/^(-|--)[^-]/.test(b)&&!n.bools[h]&&!n.allBools&&(!r[h]||
!o(h))?(l(h,b,f),d+=1):/^(true|false)$/.test(b)?(l(h,b==="true",f),d+=1):l(h,n.strings[h]?"":!0,f);else if(/^-[^-]+/.test(f)){for(var C=f.slice(1,-1).split(""),
be=!1,ee=0;ee<C.length;ee++){if(b=f.slice(ee+2),b==="-"){l(C[ee],b,f);continue}if(/[A-Za-z]/.test(C[ee])&&b[0]==="="){l(C[ee],b.slice(1),f),be=!0;break}if(/[A-Za-z]/.
test(C[ee])&&/-?\d+(\.\d*)?(e-?\d+)?$/.test(b)){l(C[ee],b,f),be=!0;break}if(C[ee+1]&&C[ee+1].match(/\W/)){l(C[ee],f.slice(ee+2),f),be=!0;break}else l(C[ee],n.strings[C[ee]]?
"":!0,f)}h=f.slice(-1)[0],!be&&h!=="-"&&(t[d+1]&&!/^(-|--)[^-]/.test(t[d+1])&&!n.bools[h]&&(!r[h]||!o(h))?(l(h,t[d+1],f),d+=1):t[d+1]&&/^(true|false)$/.test(t[d+
1])?(l(h,t[d+1]==="true",f),d+=1):l(h,n.strings[h]?"":!0,f))}else if((!n.unknownFn||n.unknownFn(f)!==!1)&&s._.push(n.strings._||!Za(f)?f:Number(f)),e.stopEarly){
s._.push.apply(s._,t.slice(d+1));break}}return Object.keys(i).forEach(function(S){bm(s,S.split("."))||(c(s,S.split("."),i[S]),(r[S]||[]).forEach(function(D){c(s,
D.split("."),i[S])}))}),e["--"]?s["--"]=u.slice():u.forEach(function(S){s._.push(S)}),s}});var nc,tc=m(()=>{nc={name:"context-broker",version:"0.1.0",description:"Answers Claude Code's big Reads with the file's skeleton, so that it reads only the rang\
es it needs.",keywords:["claude-code","plugin","tokens","outline","skeleton"],license:"MIT",type:"module",bin:{cb:"dist/cb.mjs"},files:[".claude-plugin/*.json",
"dist","docs","hooks"],engines:{node:">=20.16"},scripts:{build:"node esbuild.config.mjs",test:"c8 node --import tsx --test --test-reporter=spec test/*.test.ts",
"test:e2e":"node --import tsx --test --test-reporter=spec --test-concurrency=2 test/e2e/*.test.ts",check:"biome ci . && tsc && node esbuild.config.mjs --check",
fuzz:"tsx bench/fuzz.ts",format:"biome check --write ."},c8:{include:["src"],reporter:["text-summary"]},devDependencies:{"@biomejs/biome":"2.6.11","@types/minim\
ist":"1.2.5","@types/node":"20.19.43",c8:"12.0.0",esbuild:"0.28.2","fast-check":"4.11.1",minimist:"1.2.8",tsx:"4.23.16",typescript:"7.1.2"}}});var le,ue,at=m(()=>{"use strict";le=class extends Error{},ue=class extends Error{}});function Zn(t){!process.stderr.isTTY||Date.now()-Jn<100||(Jn=Date.now(),process.stderr.write(`\r\x1B[K${t}`))}function Pt(){Jn>0&&process.stderr.write("\r\x1B[K"),
Jn=0}var Jn,Qn=m(()=>{"use strict";Jn=0});function F(t){process.stdout.write(`${t}
`)}function ge(t){Pt(),process.stderr.write(`cb: ${K(t)}
`)}function cn(t,e){ge(`skipped ${t}: ${ye(e)}`)}function ye(t){let{code:e="",message:n=String(t)}=t;return Em[e]??n}function Bt(t,e){return!process.stdout.isTTY||
process.env.NO_COLOR||process.env.TERM==="dumb"?e:`\x1B[${wm[t]}m${e}\x1B[0m`}var Em,wm,Fe=m(()=>{"use strict";ie();Qn();Em={ENOENT:"no such file or folder",ENOTDIR:"\
no such file or folder",EACCES:"permission denied",EPERM:"permission denied",EISDIR:"is a directory",ELOOP:"is a loop of links",ENAMETOOLONG:"the name is too lo\
ng",ENOSPC:"the disk is full",EROFS:"the file system is read-only"};wm={bold:1,red:31,green:32,yellow:33}});async function qe(t,e){try{return await e()}catch(n){throw new le(`${t}: ${ye(n)}`)}}function Xn(t){return qe(t,async()=>{let e=await dt(he,await he.stat(t));if(typeof e==
"string")throw new le(e);return e})}var yt=m(()=>{"use strict";pn();ot();at();Fe()});var rc={};Ue(rc,{run:()=>Sm});async function Sm({operands:t,flags:e,settings:n}){let r=0;for(let[o,i]of t.entries())try{let s=await Xn(i),{language:a,text:c,definitions:l,
omitted:u}=Jr(i,s,n);if(e.json){F(JSON.stringify({path:i,language:a,lines:s.count,definitions:l,omitted:u,text:c}));continue}t.length>1&&F(`${o>0?`
`:""}${Bt("bold",`==> ${K(i)} <==`)}`),c?F(c):ge(`${i}: has no definition to show`)}catch(s){ge(ye(s)),r=1}return r}var oc=m(()=>{"use strict";Zr();ie();yt();Fe()});function ic({definitions:t,members:e}){let n=[];return[...t,...e].sort((o,i)=>o.line-i.line||i.end-o.end).map(o=>{for(;n.length>0&&n[n.length-1].entry.end<o.line;)
n.pop();let i={entry:o,path:[...n.at(-1)?.path??[],...er(o.name)].slice(-8)};return o.end>o.line&&n.push(i),i})}function Am({entry:t,path:e},n){let r=er(n),o=r.
every((i,s)=>i===e[e.length-r.length+s]);return t.name===n||t.name!==""&&r.length>0&&o}function sc(t,e){let n=ic(t).flatMap(i=>Am(i,e)?i.entry:[]),r=new Set(t.definitions),
o=n.some(i=>r.has(i))?n.filter(i=>r.has(i)):n;return go(o.map(i=>ho(t,i)))}function ho(t,e){return{first:Math.min(e.start,t.docOf?.(e)[0]??e.start),last:e.end}}
function go(t){let e=[];for(let n of t.toSorted((r,o)=>r.first-o.first)){let r=e.at(-1);!r||n.first>r.last+1?e.push(n):e[e.length-1]={first:r.first,last:Math.max(
r.last,n.last)}}return e}function km(t,e){let n=Array.from({length:e.length+1},(r,o)=>o);for(let r=0;r<t.length;r++){let o=[r+1];for(let i=0;i<e.length;i++)o.push(
Math.min(o[i]+1,n[i+1]+1,n[i]+ +(t[r]!==e[i])));n=o}return n[e.length]}function ac(t,e){let n=er(e),r=(n.at(-1)??e).toLowerCase(),o=Math.max(2,r.length/3),i=ic(
t).flatMap(({entry:s,path:a})=>{let c=(er(s.name).at(-1)??"").toLowerCase(),l=Math.abs(c.length-r.length),u=l>o?l:km(c,r);return c!==""&&(u<=o||c.includes(r))?{
distance:u,label:n.length>1?a.slice(-2).join("."):s.name}:[]});return[...new Set(i.sort((s,a)=>s.distance-a.distance).map(({label:s})=>s))].slice(0,8)}var er,yo=m(
()=>{"use strict";er=t=>t.split(/::|[.#]/).filter(Boolean)});var uc={};Ue(uc,{run:()=>Om});function lc(t,e){if(!/^\d+$/.test(t)||Number(t)<1)throw new ue(`${e} is a whole number from 1 up, not ${t}`);return Number(t)}function Cm(t,e,n,r){
if(n>e.count)throw new le(`${t}: has ${O(e.count,"line")}, so no line ${n}`);return[{first:n,last:Math.min(e.count,n+r-1)}]}function Tm(t,e,n){let r=$t(t,e.text).
outline(e),o=sc(r,n);if(o.length>0)return o;if(/^\d+$/.test(n))throw new ue(`give a number of lines too: cb read FILE ${n} N`);let i=ac(r,n),s=i.length>0?`near \
it: ${i.join(", ")}`:"cb skeleton lists what it has";throw new le(`${t}: has no definition named ${n}; ${s}`)}async function Om({operands:[t,e,n]}){let r=n===void 0?
void 0:[lc(e,"START"),lc(n,"N")],o=await Xn(t),i=r?Cm(t,o,...r):Tm(t,o,e),s=Re(o.count);for(let[a,{first:c,last:l}]of i.entries()){a>0&&F(fn(i[a-1].last+1,c-1,0,
s));for(let u=c;u<=l;u+=cc){let d=Math.min(cc,l-u+1);F(Array.from({length:d},(f,h)=>Er(u+h,o.line(u+h),s)).join(`
`))}}return 0}var cc,dc=m(()=>{"use strict";Bn();yo();mn();ie();St();at();yt();Fe();cc=1e4});function Ce(t,e=0){let n=(t[0]??[]).map((o,i)=>Math.max(...t.map(s=>s[i].length))),r=(o,i)=>i<e?o.padStart(n[i]):o.padEnd(n[i]);return t.map(o=>o.map(r).join(" \
 ").trimEnd())}function We(t,e){return e.length>0?["",t,...e.map(n=>`  ${n}`)]:[]}var ln=m(()=>{"use strict"});function pc(t,e){return e.readTokens-e.skeletonTokens-(t.readTokens-t.skeletonTokens)}function fc(t,e){return`${Q(t)} \u2192 ${Q(e)} tokens (${ve(gr(t,e))} save\
d)`}function mc({readTokens:t,skeletonTokens:e}){return[Q(t),"\u2192",Q(e),t>0?ve(gr(t,e)):"-"]}function hc(t,e,n){let{files:r,wholeFile:o,refused:i}=t,s=[`${O(
r,"file")} over ${O(e,"line")}`,fc(t.readTokens,t.skeletonTokens),`scanned in ${Math.round(n)}ms`],a=t.biggest.map(l=>[...mc(l),K(l.path)]),c=Object.entries(t.languages).
sort(([,l],[,u])=>pc(l,u)).map(([l,u])=>[...mc(u),l,O(u.files,"file")]);return[s.join(" \xB7 "),"Tokens are estimates, against what Read would return, and befor\
e any range is read.",`Against whole files: ${fc(o.tokens,o.skeletonTokens)}.`,`${O(t.omittedDefinitions,"definition")} did not fit.`,...i>0?[`Neither gain nor \
loss: ${O(i,"file")} over 256 KB, which Read refuses.`]:[],...We("Biggest savings",Ce(a,4)),...We("By language",Ce(c,4))].join(`
`)}var Rm,tr,gc=m(()=>{"use strict";ln();ie();ut();Rm=10,tr=class{files=0;readTokens=0;skeletonTokens=0;wholeFile={tokens:0,skeletonTokens:0};refused=0;omittedDefinitions=0;biggest=[];languages={};add(e,n,r,o,i){
let s=Ee(r,1,r.count,1/0),a=Ye(i),c=n>lt,l={path:e,readTokens:c?0:Math.min(s,Gt),skeletonTokens:c?0:a};this.languages[o.language]??={files:0,readTokens:0,skeletonTokens:0};
for(let u of[this,this.languages[o.language]])u.files++,u.readTokens+=l.readTokens,u.skeletonTokens+=l.skeletonTokens;this.wholeFile.tokens+=s,this.wholeFile.skeletonTokens+=
a,this.omittedDefinitions+=o.omitted,c?this.refused++:this.biggest=[...this.biggest,l].sort(pc).slice(0,Rm)}}});function*rr(t,e){let n=bt.realpathSync.native(t),r=new Set,o=[];function*i(s,a){r.add(a);try{for(let c of(0,bt.readdirSync)(s,{withFileTypes:!0})){let[l,u]=[s,a].
map(d=>(0,nr.join)(d,c.name));c.name===".git"||r.has(u)||(c.isSymbolicLink()?o.push(l):c.isDirectory()?yield*i(l,u):c.isFile()&&(yield l))}}catch(c){e(s,c)}}yield*i(
t,n);for(let s of o)try{let a=bt.realpathSync.native(s);if(r.has(a)||r.has((0,nr.dirname)(a))||Ct(n,a))continue;(0,bt.statSync)(a).isDirectory()?yield*i(s,a):yield s,
r.add(a)}catch(a){a.code!=="ELOOP"&&e(s,a)}}var bt,nr,bo=m(()=>{"use strict";bt=M(oe(),1),nr=M(te(),1);Je()});var bc={};Ue(bc,{run:()=>vm});async function vm({operands:[t],flags:e,settings:n}){if(!(await qe(t,()=>(0,yc.statSync)(t))).isDirectory())throw new le(`${t}: is\
 not a folder`);n.disabled&&ge("CB_DISABLE is set, so every file passes");let r=Date.now(),o=new tr,i={scanned:0,unreadable:0},s=(c,l)=>{i.unreadable++,cn(c,l)};
for(let c of rr((0,or.resolve)(t),s)){Zn(`${O(++i.scanned,"file")} scanned`);let l=await Wn(he,c,n).catch(u=>s(c,u));!l||"pass"in l||o.add((0,or.relative)(t,c),
l.size,l.source,l.skeleton,l.text)}Pt();let a=Date.now()-r;return e.json?F(JSON.stringify({...o,...i,milliseconds:a})):F(hc(o,n.minLines,a)),0}var yc,or,xc=m(()=>{
"use strict";yc=M(oe(),1),or=M(te(),1);nn();gc();ot();bo();ie();at();yt();Fe();Qn()});function Lm(t){if(t.length===1)return t[0];let e=new Uint8Array(t.reduce((r,{length:o})=>r+o,0)),n=0;for(let r of t)e.set(r,n),n+=r.length;return e}async function*ir(t){
let e=r=>new TextDecoder().decode(Lm(r)).split(`
`).filter(o=>o.trim()!==""),n=[];for await(let r of t){let o=r.lastIndexOf(10)+1;o>0&&(yield e([...n,r.subarray(0,o)]),n=[]),n.push(r.subarray(o))}yield e(n)}var xo=m(
()=>{"use strict";A()});function Ec({name:t,input:e},n){return t==="Write"?[n.text]:(t==="MultiEdit"&&Array.isArray(e.edits)?e.edits:t==="Edit"?[e]:[]).map(o=>o?.old_string).filter(o=>typeof o==
"string"&&o!=="")}function wc(t,e,n){if(n.length===0)return 0;let r=$t(t,e.text).outline(e),o=e.starts.subarray(1,e.count+1),i=a=>{let c=tn(o,a+1),l=r.definitions.
findLast(({start:u,end:d})=>u<=c&&c<=d);return l?ho(r,l):{first:c,last:c}},s=n.flatMap(a=>{let c=e.text.indexOf(a);if(c<0)return[];let[l,u]=[c+a.length-a.trimStart().
length,c+a.trimEnd().length-1].map(i);return{first:Math.min(l.first,u.first),last:Math.max(l.last,u.last)}});return go(s).reduce((a,{first:c,last:l})=>a+Ee(e,c,
l),0)}var Eo=m(()=>{"use strict";Bn();ut();yo();Yr()});function _m({type:t,subtype:e,message:n,uuid:r,...o}){let i=o.isSidechain?`agent ${o.agentId}`:"";if(e==="compact_boundary"||o.isCompactSummary)return{agent:i,kind:"\
compaction"};if(t==="user"){let l=wo(n.content,"tool_result").filter(u=>!u.is_error);return{agent:i,kind:"results",results:l.map(u=>({id:`${u.tool_use_id}`,text:Nm(
u)}))}}if(t!=="assistant")return t==="system"?{agent:i,kind:"notice"}:void 0;let s=n.id??r,a={input:sr(n.usage?.input_tokens),cacheWrite:sr(n.usage?.cache_creation_input_tokens),
cacheRead:sr(n.usage?.cache_read_input_tokens),output:sr(n.usage?.output_tokens)},c=wo(n.content,"tool_use").map(l=>({id:`${l.id}`,name:`${l.name}`,input:l.input??
{}}));return s===void 0?void 0:{agent:i,kind:"reply",id:s,usage:a,calls:c}}function Sc(t){try{return _m(JSON.parse(t))}catch{return}}function Ac(t){let e=[];for(let n of t.
split(`
`)){let[r,o]=Mm.exec(n)??[""];Number(o)===e.length+1&&e.push(n.slice(r.length))}return e.join(`
`)}var sr,wo,Nm,Mm,So=m(()=>{"use strict";sr=t=>typeof t=="number"&&t>0?t:0,wo=(t,e)=>typeof t=="string"?[]:(t??[]).filter(n=>n.type===e),Nm=({content:t})=>typeof t==
"string"?t:wo(t,"text").map(({text:e})=>e).join(`
`);Mm=/^ *(\d+)[→\t]/});var ar,kc=m(()=>{"use strict";St();Eo();So();ar=class{turns=new Map;reads=[];minLines;calls=new Set;waiting=new Map;firstReads=new Map;constructor(e){this.minLines=
e}add(e){if(e.kind==="results")for(let{id:r,text:o}of e.results)this.addResult(r,o);if(e.kind!=="reply")return;let n=this.turns.get(e.id);(n?e.usage.output>=n.output:
Object.values(e.usage).some(Boolean))&&this.turns.set(e.id,e.usage);for(let r of e.calls)this.calls.has(r.id)||this.addCall(r)}addCall(e){let{file_path:n,...r}=e.
input;if(this.calls.add(e.id),typeof n!="string")return;e.name==="Read"&&Object.keys(r).length===0&&this.waiting.set(e.id,n);let o=this.firstReads.get(n);o?.replaced.
push(...Ec(e,o.source))}addResult(e,n){let r=this.waiting.get(e);if(r===void 0)return;this.waiting.delete(e);let o=new wt(Ac(n));if(o.count<=this.minLines)return;
let i={id:e,path:r,source:o,turn:this.turns.size,isRepeat:this.firstReads.has(r),replaced:[]};this.reads.push(i),i.isRepeat||this.firstReads.set(r,i)}}});function Tc({input:t,cacheWrite:e,cacheRead:n,output:r}){return t*de.input+e*de.cacheWrite+n*de.cacheRead+r*de.output}function ko({input:t,cacheWrite:e}){return e>=
t?de.cacheWrite:de.input}function Oc(t,e){return t.cacheRead>0&&t.cacheRead>=Ao(e)/2?de.cacheRead:ko(t)}function Co({carry:t,context:e,resendPrice:n},r,o){return t===
0?0:(e+r)*n+Cc*de.output+(Cc+o)*t}var Cc,Ao,Rc=m(()=>{"use strict";ut();Cc=100,Ao=({input:t,cacheWrite:e,cacheRead:n})=>t+e+n});var $m,cr,vc=m(()=>{"use strict";nn();ut();xo();kc();Eo();Rc();So();$m=100,cr=class{settings;counts={transcripts:0,cost:0,skippedRows:0};turns=new Set;reads=new Map;constructor(e){
this.settings={...e,disabled:!1}}async addTranscript(e){let n=new Map;this.counts.transcripts++;for await(let r of ir(e)){let o=r.map(Sc).filter(i=>i!==void 0);
this.counts.skippedRows+=r.length-o.length;for(let i of o){let s=n.get(i.agent)??new ar(this.settings.minLines);n.set(i.agent,s),s.add(i),i.kind==="compaction"&&
n.delete(i.agent)&&await this.settle(s)}}for(let r of n.values())await this.settle(r)}findings(){let e=[...this.reads.values()].filter(r=>r!==void 0),n=r=>{let o=e.
reduce((i,s)=>i+(s.whole-s.skeleton)*s.carry-r(s),0);return this.counts.cost>0?o/this.counts.cost:0};return{...this.counts,turns:this.turns.size,bigReads:this.reads.
size,skeletons:e.length,best:n(()=>0),likely:n(r=>Co(r,r.skeleton,r.edited||r.sample)),worst:n(r=>Co(r,r.skeleton,r.whole))}}async settle({turns:e,reads:n}){let r=[
...e.values()],o=[...e.keys()].map(s=>!this.turns.has(s));for(let s of e.keys())this.turns.add(s);let i=new Float64Array(r.length+2);for(let s=r.length-1;s>=0;s--)
i[s]=i[s+1]+(o[s]?Oc(r[s],r[s-1]??r[s]):0),o[s]&&(this.counts.cost+=Tc(r[s]));for(let s of n){this.reads.has(s.id)||this.reads.set(s.id,await this.serve(s,r[s.turn-
1]));let a=this.reads.get(s.id),c=r[s.turn];!a||!c||(a.carry+=(o[s.turn]?ko(c):0)+i[s.turn+1],a.resendPrice=c.cacheRead+c.cacheWrite>0?de.cacheRead:de.input,a.edited=
Math.max(a.edited,wc(s.path,s.source,s.replaced)))}}async serve({path:e,source:n,isRepeat:r},o){if(r)return;let i=It(e,this.settings)??await Xr(e,n,this.settings);
if("pass"in i)return;let s=Ee(n),a=s*Math.min(1,$m/n.count),c=o?Ao(o)+o.output:0;return{whole:s,skeleton:Ye(i.text),sample:a,edited:0,carry:0,context:c,resendPrice:0}}}});function Lc(t,e){let{transcripts:n,turns:r,bigReads:o,skeletons:i,skippedRows:s}=t,a=[[ve(t.best,1),"best","the skeleton was enough"],[ve(t.likely,1),"likely","\
one more turn reads the definitions that were later edited, or 100 lines"],[ve(t.worst,1),"worst","every file is read again whole"]],c=`${O(o,"plain Read")} ove\
r ${O(e,"line")}`;return[`${O(n,"transcript")} \xB7 ${O(r,"turn")} \xB7 ${c} \xB7 ${Q(i)} would get a skeleton`,...We("Share of the total cost saved (estimated;\
 below zero is a loss)",Ce(a,1)),...s>0?["",`Skipped: ${O(s,"row")}, broken or of a kind that holds no message.`]:[]].join(`
`)}var Nc=m(()=>{"use strict";ln();ie()});var Mc={};Ue(Mc,{run:()=>Dm});async function Im(t){let{kind:e}=await qe(t,()=>he.stat(t));if(e==="other")throw new le(`${t}: is neither a file nor a folder`);return e===
"file"?[t]:[...rr(t,cn)].filter(n=>Ve(n)==="jsonl")}async function Dm({operands:t,flags:e,settings:n}){let r=t[0]??(0,_c.join)(sn(),"projects"),o=await Im(r);o.
length===0&&ge(`${r}: holds no transcript (*.jsonl)`);let i=new cr(n);for(let[s,a]of o.entries())Zn(`transcript ${s+1} of ${o.length}`),await i.addTranscript(rn(
a)).catch(c=>cn(a,c));return Pt(),F(e.json?JSON.stringify(i.findings()):Lc(i.findings(),n.minLines)),0}var _c,$c=m(()=>{"use strict";_c=M(te(),1);ot();zn();bo();
vc();Nc();Je();at();yt();Fe();Qn()});function Ic(t){return Ce(t.map(({savedTokens:e,reads:n,path:r})=>[Q(e),O(n,"skeleton"),K(r)]),1)}function Fm(t){let e=Math.max(1,...t.map(({savedTokens:r})=>Math.
abs(r))),n=r=>(r<0?"\u2591":"\u2588").repeat(Math.ceil(Math.abs(r)/e*Bm));return Ce(t.map(({day:r,savedTokens:o})=>[hn(r),Q(o),n(o)]),2)}function Dc(t){let{reads:e,
savedTokens:n,baselineTokens:r,refused:o,skippedRows:i}=t,s=ve(r&&Math.abs(n)/r),a=(u,d)=>[Q(u),ve(u/e),d],c=[a(t.enough,"the skeleton was enough"),a(t.ranged,"\
ranges were read"),a(t.whole,"the whole file was read after all")],l=[e===0&&"Nothing is recorded here yet. With the plugin installed, each big Read adds to the\
 ledger; `cb doctor` checks the install.",o>0&&`Counted as neither gain nor loss: ${O(o,"skeleton")} of files over 256 KB, which Read refuses.`,i>0&&`Skipped: ${O(
i,"unreadable row")}.`].filter(u=>u!==!1);return[`${O(e,"skeleton")} \xB7 ${Q(Math.abs(n))} tokens ${n<0?"lost":"saved"}, net (estimated; ${s} of what Read woul\
d have returned)`,...We("What followed",e>0?Ce(c,2):[]),...We("Best files",Ic(t.best)),...We("Worst files",Ic(t.worst)),...We("By day (UTC)",Fm(t.days.slice(-Pm))),
...l.length>0?["",...l]:[]].join(`
`)}var Pm,Bm,Pc=m(()=>{"use strict";ln();ie();Pm=14,Bm=30});function Bc({refused:t,after:e,baseline:n,tokens:r}){return t||e==="whole"?0:n-r}function Fc(t){try{let e=JSON.parse(t),n=[e.tokens,e.baseline].every(Number.isFinite)&&
Math.max(Math.abs(e.at),Math.abs(e.servedAt))<Gm,r=typeof e.path=="string"&&typeof e.project=="string";return e.v===1&&Wm.includes(e.kind)&&n&&r?e:void 0}catch{
return}}var Wm,Gm,Wc=m(()=>{"use strict";Wm=["skeleton","range","whole"],Gm=8e15});var Gc,Uc,To,lr,jc=m(()=>{"use strict";xo();Je();Wc();Gc=864e5,Uc=5,To=5e4,lr=class{filter;counts={reads:0,savedTokens:0,baselineTokens:0,refused:0,skippedRows:0,
lastAt:0};outcomes={skeleton:0,range:0,whole:0};files=new Map;days=new Map;constructor(e={}){this.filter=e}async addFile(e){let{since:n=-1/0,project:r}=this.filter;
for await(let o of ir(e))for(let i of o.map(Fc))i?i.servedAt>=n&&(r===void 0||Ct(i.project,r))&&this.add(i):this.counts.skippedRows++}stats(){let e=this.ranked(),
{skeleton:n,range:r,whole:o}=this.outcomes;return{...this.counts,enough:Math.max(0,n),ranged:Math.max(0,r),whole:o,best:e.slice(0,Uc).filter(({savedTokens:i})=>i>
0),worst:e.slice(-Uc).filter(({savedTokens:i})=>i<0).reverse(),days:[...this.days].sort(([i],[s])=>i-s).map(([i,s])=>({day:i,savedTokens:s}))}}add(e){let{counts:n,
outcomes:r}=this,o=Bc(e),i=e.kind==="skeleton"?1:0;if(n.lastAt=Math.max(n.lastAt,e.at),n.reads+=i,n.savedTokens+=o,e.after!=="whole"&&(r[e.kind]++,e.after&&r[e.
after]--),e.refused){n.refused+=i;return}n.baselineTokens+=e.baseline;let s=Math.floor(e.servedAt/Gc)*Gc;this.days.set(s,(this.days.get(s)??0)+o);let a=this.files.
get(e.path)??this.track(e.path);a.reads+=i,a.savedTokens+=o}track(e){if(this.files.size>=To){let r=this.ranked().toSpliced(To/4,To/2);this.files=new Map(r.map(o=>[
o.path,o]))}let n={path:e,reads:0,savedTokens:0};return this.files.set(e,n),n}ranked(){return[...this.files.values()].sort((e,n)=>n.savedTokens-e.savedTokens)}}});async function ur({ledger:t,ledgerParts:e},n){let r=((0,un.existsSync)(e)?(0,un.readdirSync)(e):[]).filter(i=>i.endsWith(".jsonl")),o=new lr(n);(0,un.existsSync)(
t)&&await o.addFile(rn(t));for(let i of r)await o.addFile(rn((0,Hc.join)(e,i)));return o.stats()}var un,Hc,Oo=m(()=>{"use strict";un=M(oe(),1),Hc=M(te(),1);jc();
ot()});var zc={};Ue(zc,{run:()=>Km});function jm(t){let[,e,n]=/^(\d+)([hdw])$/.exec(t.toLowerCase())??[];if(n)return Date.now()-Number(e)*Um[n]*36e5;let r=/^\d{4}-\d\d-\d\d/.
test(t)?Date.parse(t):NaN;if(Number.isNaN(r))throw new ue(`--since takes a date (2026-01-31) or a span (12h, 7d, 2w), not ${t}`);return r}async function Km({flags:{
since:t,project:e,json:n}}){let r={since:typeof t=="string"?jm(t):void 0,project:typeof e=="string"?Hm(e):void 0},o=At(process.env),i=await qe(o.ledger,()=>ur(o,
r)),s=i.days.map(({day:a,savedTokens:c})=>({day:hn(a),savedTokens:c}));return F(n?JSON.stringify({...i,days:s}):Dc(i)),0}var dr,Kc,Um,Hm,qc=m(()=>{"use strict";
dr=M(oe(),1),Kc=M(te(),1);kt();Pc();Oo();ie();at();yt();Fe();Um={h:1,d:24,w:168};Hm=t=>(0,dr.existsSync)(t)?dr.realpathSync.native(t):(0,Kc.resolve)(t)});var Vc=Et((Iw,Yc)=>{Yc.exports=process.getBuiltinModule("node:url")});async function Zc(t,e,n){let r=await qe(t,()=>Wn(he,(0,Jc.resolve)(t),n));if("pass"in r)return K(`A Read of ${t} passes: ${r.pass}.`);let{source:o,skeleton:i,realPath:s,
size:a}=r,c=a>lt?"a refusal (over 256 KB)":Q(Ee(o)),l=Yn(t,s,e);return[`A first plain Read of ${t} gets its skeleton: it has ${O(o.count,"line")}, over ${n.minLines}\
 (CB_MIN_LINES).`,`As ${i.language}: ${O(i.definitions,"definition")}, about ${Q(Ye(r.text))} tokens in place of ${c}.`,...l?[`Where the command hook serves, an\
d not the module, it passes: ${l}.`]:[]].map(K).join(`
`)}var Jc,Qc=m(()=>{"use strict";Jc=M(te(),1);nn();ut();ot();lo();ie();yt()});function Ro(t){return/^[\w@%+:,./-]+$/.test(t)?t:new RegExp("\\p{Cc}","u").test(t)?`$'${t.replace(/['\\]/g,"\\$&").replaceAll(`
`,"\\n").replace(new RegExp("\\p{Cc}","gu"),n=>encodeURIComponent(n).replaceAll("%","\\x"))}'`:`'${t.replaceAll("'","'\\''")}'`}var Xc=m(()=>{"use strict"});function vo(t){return t.flatMap(({path:n,settings:r})=>Object.entries(r.enabledPlugins??{}).map(([o,i])=>({id:o,isOn:i!==!1,path:n}))).findLast(({id:n})=>n.startsWith(
"context-broker@"))}function zm({path:t,settings:e}){return jn(e).flatMap(({command:n=""})=>{if(!on(n))return[];let r=no(n);if(!r||!(0,fr.isAbsolute)(r)||(0,el.existsSync)(
(0,fr.join)(r,"dist")))return{topic:xt,text:`a manual hook, in ${t}`};let o=`the manual hook in ${t} points at ${r}, which has no dist folder`;return{topic:xt,text:o,
fix:"Set root= in that hook to context-broker's folder."}})}function tl(t,e,n){let r=vo(t),o=t.flatMap(zm);if(r?.isOn&&o.unshift({topic:xt,text:`the plugin, ena\
bled in ${r.path}`}),o.length===0){let a=`claude plugin marketplace add ${Ro(e)} && claude plugin install context-broker@context-broker`;return r?[{topic:xt,text:`\
the plugin is disabled in ${r.path}`,fix:`claude plugin enable ${Ro(r.id)}`}]:[{topic:xt,text:"neither the plugin nor a manual hook is in the settings",fix:a}]}
let i=t.findLast(({settings:a})=>a.disableAllHooks!==void 0);i?.settings.disableAllHooks&&o.push({topic:xt,text:`disableAllHooks is set in ${i.path}`,fix:"Remov\
e that setting."});let s=t.find(({settings:a})=>jn(a).some(({command:c})=>!on(c)));if(s&&!n){let a=`another PreToolUse hook in ${s.path} watches Read, so the co\
mmand hook lets every Read pass`;o.push({topic:xt,text:a,fix:"Take Read out of that hook's matcher, or use the plugin on a newer Claude Code."})}return o}var el,
fr,xt,nl=m(()=>{"use strict";el=M(oe(),1),fr=M(te(),1);ro();oo();Xc();xt="Install"});var ol=Et((Yw,rl)=>{rl.exports=process.getBuiltinModule("node:child_process")});var sl=Et((Vw,il)=>{il.exports=process.getBuiltinModule("node:os")});function No(t,e){let[n,r]=[t,e].map(i=>/(\d+)\.(\d+)\.(\d+)/.exec(i)?.slice(1).map(Number)??[]),o=r.findIndex((i,s)=>i!==n[s]);return o<0||n[o]>r[o]}var Lo,al=m(
()=>{"use strict";Lo="2.1.345"});function dl(t){let e={encoding:"utf8",timeout:ul,shell:process.platform==="win32"};return(0,Mo.spawnSync)(t,["--version"],e).stdout?.match(/\d+\.\d+\.\d+/)?.[0]}
function fl(){let t=dl("node"),e=`Put Node ${cl} or later on the PATH. The command hook needs it; the module does not.`;return t?{topic:"Node",text:t,fix:No(t,cl)?
void 0:e}:{topic:"Node",text:"not on the PATH",fix:e}}function ml(t){let e=dl("claude"),n=t&&e!==void 0&&No(e,Lo),r=n?"the in-process module serves, or the comm\
and hook where modules are turned off":`the command hook serves (the module needs the plugin and ${Lo} or later)`;return{topic:"Claude Code",text:e?`${e}: ${r}`:
"no `claude` on the PATH, so its version and the way that serves are unknown",moduleServes:n}}function Ym(t){let e=(0,ct.mkdtempSync)((0,_o.join)((0,ll.tmpdir)(),
"cb-doctor-"));try{let n=(0,_o.join)(e,"sample.js");(0,ct.writeFileSync)(n,qm);let o={input:JSON.stringify({session_id:"doctor",cwd:e,tool_name:"Read",tool_input:{
file_path:n}}),env:{HOME:e},encoding:"utf8",timeout:ul};return(0,Mo.spawnSync)(process.execPath,[t,"hook"],o).stdout.includes("\u2502function sample() {")}finally{
(0,ct.rmSync)(e,{recursive:!0,force:!0})}}function $o(t,e){if(Ym(e))return{topic:t,text:`answered a test Read (${e})`};let n=`${(0,ct.existsSync)(e)?"did not an\
swer a test Read":"is missing"} (${e})`;return{topic:t,text:n,fix:"Install context-broker again, or in a checkout run: npm install && npm run build"}}var Mo,ct,
ll,_o,cl,ul,qm,pl=m(()=>{"use strict";Mo=M(ol(),1),ct=M(oe(),1),ll=M(sl(),1),_o=M(te(),1);al();cl="20.16.0",ul=1e4,qm=`function sample() {
${`  console.log("a line of the body");
`.repeat(400)}}
`});function hl(t){let{settings:e,problems:n}=rt(t),r=Object.entries(Be).map(([s,{variable:a}])=>{let c=e[s];return`${a}=${typeof c=="object"?c.join():Number(c)}`}),
o="Change or unset it, in your shell or in the env block of Claude Code's settings.",i=[...n,...e.disabled?["CB_DISABLE is set, so every Read passes"]:[]];return[
{topic:"Settings",text:r.join(" ")},...i.map(s=>({topic:"Settings",text:s,fix:o}))]}function gl(t){if(!(0,Te.existsSync)(t)&&t!==(0,Io.dirname)(t))gl((0,Io.dirname)(
t));else if((0,Te.statSync)(t).isDirectory())(0,Te.accessSync)(t,Te.constants.W_OK);else throw new le(`${t} is not a folder`)}async function yl(t){try{let e=At(
t);gl(e.state),(0,Te.existsSync)(e.ledger)&&(0,Te.accessSync)(e.ledger,Te.constants.W_OK);let{reads:n,lastAt:r}=await ur(e);return{topic:"Ledger",text:`${r?`${O(
n,"skeleton")}, last entry ${new Date(r).toISOString()}`:"no entry yet"} (${e.ledger})`}}catch(e){return{topic:"Ledger",text:`the cache folder cannot be used: ${ye(
e)}`,fix:"Make ~/.cache/context-broker writable, or point XDG_CACHE_HOME at a folder that is."}}}var Te,Io,bl=m(()=>{"use strict";Te=M(oe(),1),Io=M(te(),1);kt();
Dt();Oo();ie();at();Fe()});var wl={};Ue(wl,{run:()=>Qm});function Vm(t){let e=t.flatMap(({settings:n})=>Object.entries(n.env??{}));return{...process.env,...Object.fromEntries(e.map(([n,r])=>[
n,String(r)]))}}function Jm(t){try{return{files:Kn(t),faults:[]}}catch(e){return{files:[],faults:[{topic:"Install",text:ye(e),fix:"Mend that file. Until then th\
e command hook lets every Read pass."}]}}}function Zm({topic:t,text:e,fix:n}){F(`${n?Bt("red","\u2717"):Bt("green","\u2713")} ${t.padEnd(xl)} ${K(e)}`),n&&F(`  ${"".
padEnd(xl)} ${Bt("bold","Fix:")} ${K(n)}`)}async function Qm({operands:[t]}){let e=process.env.CLAUDE_PROJECT_DIR||process.cwd(),{files:n,faults:r}=Jm(e),o=Vm(n);
if(t!==void 0)return F(await Zc(t,e,rt(o).settings)),0;let i=(0,Ft.dirname)((0,El.fileURLToPath)(import.meta.url)),s=ml(vo(n)?.isOn??!1),a=[fl(),$o("Bundle",(0,Ft.join)(
i,"cb.mjs")),$o("Fallback",(0,Ft.join)(i,"fallback","hook","main.mjs")),s,...r.length>0?r:tl(n,(0,Ft.dirname)(i),s.moduleServes),...hl(o),await yl(o)];a.forEach(
Zm);let c=a.filter(({fix:l})=>l).length;return F(c>0?`
${O(c,"problem")}.`:`
No problem found.`),c>0?1:0}var Ft,El,xl,Sl=m(()=>{"use strict";Ft=M(te(),1),El=M(Vc(),1);Dt();zn();ie();Qc();nl();pl();bl();Fe();xl=12});var Do,dn,Po=m(()=>{"use strict";Do={meaning:"Print JSON."},dn={skeleton:{usage:["FILE..."],summary:"Print the skeleton of each file, short or long.",operands:[
1,1/0],flags:{json:{meaning:"Print a line of JSON for each file."}},load:()=>Promise.resolve().then(()=>(oc(),rc))},read:{usage:["FILE START N","FILE NAME"],summary:"\
Print N exact lines from START, or the definitions of a name.",operands:[2,3],load:()=>Promise.resolve().then(()=>(dc(),uc))},bench:{usage:["DIR"],summary:"Show\
 what skeletons would save across a folder.",operands:[1,1],flags:{json:Do},load:()=>Promise.resolve().then(()=>(xc(),bc))},replay:{usage:["[PATH]"],summary:"Sh\
ow what they would have saved in recorded Claude Code sessions.",operands:[0,1],flags:{json:Do},load:()=>Promise.resolve().then(()=>($c(),Mc))},stats:{usage:[""],
summary:"Show what they did save, from the ledger.",operands:[0,0],flags:{since:{value:"WHEN",meaning:"Count from a date (2026-01-31), or for a span (12h, 7d, 2\
w)."},project:{value:"DIR",meaning:"Count the sessions that ran in this folder or below it."},json:Do},load:()=>Promise.resolve().then(()=>(qc(),zc))},doctor:{usage:[
"[FILE]"],summary:"Check the install, or say what a Read of FILE would get and why.",operands:[0,1],load:()=>Promise.resolve().then(()=>(Sl(),wl))},hook:{usage:[
""],summary:"Answer Claude Code's PreToolUse JSON on standard input. Always exits 0.",operands:[0,0],load:()=>Promise.resolve().then(()=>(po(),Ja))}}});function Fo(){let t=Object.entries(dn).map(([n,{summary:r}])=>[n,r]),e=Object.values(Be).map(({variable:n,meaning:r,initial:o})=>[n,typeof o=="number"?`${r} Def\
ault: ${o}.`:r]);return["Usage: cb COMMAND [ARGUMENTS]","       cb COMMAND --help","       cb --version",`
Commands:`,...Bo(t),`
Environment:`,...Bo(e)].join(`
`)}function Al(t,{usage:e,summary:n,flags:r={}}){let o=e.map((s,a)=>`${a?"      ":"Usage:"} cb ${t} ${s}`.trimEnd()),i=Object.entries(r).map(([s,{value:a="",meaning:c}])=>[
`--${s} ${a}`,c]);return[...o,`
${n}
`,...Bo([...i,["--help","Print this page."]])].join(`
`)}var Bo,kl=m(()=>{"use strict";Dt();ln();Po();Bo=t=>Ce(t).map(e=>`  ${e}`)});var Ol={};Ue(Ol,{dispatch:()=>ep});function Xm(t,e,n){let r={...e.flags,help:{value:void 0},h:{value:void 0}},o=l=>Object.entries(r).flatMap(([u,{value:d}])=>!!d===
l?u:[]);for(let l of n.includes("--")?n.slice(0,n.indexOf("--")):n)if(/^-./.test(l)&&!Object.hasOwn(r,l.replace(/^--?|=.*/gs,"")))throw new ue(`unknown flag ${l}\
; see cb ${t} --help, or put -- before a name that starts with -`);let i={string:["_",...o(!0)],boolean:o(!1),alias:{h:"help"},"--":!0},{_:s,"--":a=[],...c}=(0,Cl.default)(
n,i);for(let l of o(!0))if(c[l]===""||Array.isArray(c[l]))throw new ue(`--${l} takes one value`);return e.runsCommand?{operands:s,rest:a,flags:c}:{operands:[...s,
...a],rest:[],flags:c}}function Wo(t){return F(t),0}async function Tl([t,...e]){if(t==="--version"||t==="-v")return Wo(nc.version);if(t==="help"&&e.length>0)return Tl(
[e[0],"--help"]);if(t==="--help"||t==="-h"||t==="help")return Wo(Fo());if(t===void 0)return process.stderr.write(`${Fo()}
`),2;if(!Object.hasOwn(dn,t))throw new ue(`unknown ${t.startsWith("-")?"flag":"command"} ${t}; see cb --help`);let n=dn[t],r=Xm(t,n,e);if(r.flags.help)return Wo(
Al(t,n));let[o,i]=n.operands;if(r.operands.length<o||r.operands.length>i)throw new ue(`usage: ${n.usage.map(c=>`cb ${t} ${c}`.trimEnd()).join(", or ")}`);let{settings:s,
problems:a}=rt(process.env);return a.forEach(ge),(await n.load()).run({...r,settings:s})}async function ep(t){process.stdout.on("error",e=>{e.code!=="EPIPE"&&(ge(
`cannot write the output: ${ye(e)}`),process.exit(1))});try{return await Tl(t)}catch(e){return ge(ye(e)),e instanceof ue?2:1}}var Cl,Rl=m(()=>{"use strict";Cl=M(ec(),1);
tc();Dt();at();Po();kl();Fe()});po();var mr=process.argv.slice(2);mr[0]==="hook"&&mr[1]!=="--help"&&mr[1]!=="-h"?await mo():process.exitCode=await(await Promise.resolve().then(()=>(Rl(),Ol))).
dispatch(mr);
// source ee9d4a07a099c9c5f638b2d93e908e76950469cf535a7eda8bd7e78b1505549f
