#!/usr/bin/env node
var El=Object.create;var dr=Object.defineProperty;var wl=Object.getOwnPropertyDescriptor;var Sl=Object.getOwnPropertyNames;var Al=Object.getPrototypeOf,kl=Object.prototype.hasOwnProperty;var m=(t,e,n)=>()=>{if(n)throw n[0];try{return t&&(e=t(t=0)),e}catch(r){throw n=[r],r}};var wt=(t,e)=>()=>{try{return e||t((e={exports:{}}).exports,e),e.exports}catch(n){throw e=0,n}},je=(t,e)=>{for(var n in e)dr(t,n,{get:e[n],enumerable:!0})},Cl=(t,e,n,r)=>{
if(e&&typeof e=="object"||typeof e=="function")for(let o of Sl(e))!kl.call(t,o)&&o!==n&&dr(t,o,{get:()=>e[o],enumerable:!(r=wl(e,o))||r.enumerable});return t};var _=(t,e,n)=>(n=t!=null?El(Al(t)):{},Cl(e||!t||!t.__esModule?dr(n,"default",{value:t,enumerable:!0}):n,t));var le=wt((qm,Mo)=>{Mo.exports=process.getBuiltinModule("node:fs")});var re=wt((Ym,$o)=>{$o.exports=process.getBuiltinModule("node:path")});function vl(t){return t>=97&&t<=122?0:t<=32?t===10?4:3:t>=65&&t<=90?1:t>=48&&t<=57?2:t<128?5:6}function fr(t,e=0,n=t.length){let r=0,o=4;for(let i=e;i<n;i++){let s=vl(
t.charCodeAt(i));r+=s===o||s===0&&o===1?Tl[s]:Ol[s],o=s}return r}var Ol,Tl,Io,Do=m(()=>{"use strict";Ol=[1,1,1,0,1,1,1],Tl=[0,0,0,0,0,0,0],Io=2});function Ve(t){return Math.round(fr(t))}function xe(t,e=1,n=t.count,r=Wt){let o=0;for(let i=e;i<=Math.min(n,t.count)&&o<r;i++)o+=Io+fr(t.text,t.starts[i],t.end(
i));return Math.min(r,Math.round(o))}function mr(t,e){return t===0?0:1-e/t}var Wt,lt,fe,ut=m(()=>{"use strict";Do();Wt=25e3,lt=256*1024,fe={input:1,cacheWrite:1.25,
cacheRead:.1,output:5}});function Ut(t,e=0,n=t.length){let r=n-e;for(let o=e;o<n;o++){let i=t.charCodeAt(o);i>127&&(r+=i<2048||i>=55296&&i<57344?1:2)}return r}var pr=m(()=>{"use strict"});function Te(t){let e=1;for(let n=10;n<=t;n*=10)e++;return e}var St,At=m(()=>{"use strict";St=class{text;count;starts;constructor(e){let n=new Int32Array((e.length>>
4)+4),r=0,o=0;for(;o<e.length;o=e.indexOf(`
`,o)+1||e.length+1){if(r+3>n.length){let i=new Int32Array(n.length*2);i.set(n),n=i}n[++r]=o}n[r+1]=o,this.text=e,this.count=r,this.starts=n}end(e){let n=this.starts[e+
1]-1;return n>0&&this.text.charCodeAt(n-1)===13?n-1:n}line(e){return this.text.slice(this.starts[e],this.end(e))}printedLength(e){let n=0;for(let r=1;r<=this.count&&
n<e;r++)n+=this.end(r)-this.starts[r]+Te(r)+2;return Math.min(n,e)}}});function Bo(t){if(t.length<=Po)return t;let n=(t.charCodeAt(hr)&64512)===56320?hr-1:hr;return`${t.slice(0,n)} \u22EF +${t.length-n} chars`}function yr(t,e,n){return`${String(
t).padStart(n)}\u2502${e}`}function Fo(t,e,n){return yr(t,Bo(e),n)}function fn(t,e,n,r){let o=t===e?`1 line (${t})`:`${e-t+1} lines (${t}-${e})`,i=n===0?"":`, ${n}\
 definition${n===1?"":"s"}`;return`${" ".repeat(r)}\u2502 \u22EF ${o}${i}`}function Wo(t,e,n){let r=t.starts[e],o=t.end(e);return n+4+(o-r>Po?Ut(Bo(t.line(e))):
Ut(t.text,r,o))}function Uo(t,e,n,r){let o=Te(t)+(t===e?9:Te(e-t+1)+Te(e)+10);return r+9+o+(n===0?0:Te(n)+(n===1?13:14))}var Po,hr,gr,mn=m(()=>{"use strict";pr();
At();Po=300,hr=240,gr=/⋯ (?:\d+ lines? \(\d+(?:-\d+)?\)|\+\d+ chars)/g});function br({kind:t,size:e}){return t!=="file"?t==="directory"?"is a directory":"is not a regular file (a pipe, a socket or a device)":e>Rl?"is over the limit o\
f 64 MB":void 0}function Go(t){return t[0]+t[1]===509?"is UTF-16; save it as UTF-8":t.subarray(0,jo).includes(0)?"is binary, or UTF-16 with no byte order mark":
void 0}async function dt(t,e){let{realPath:n,size:r}=e,o=br(e)??(r>Ll?Go(await t.read(n,jo)):void 0);if(o)return o;let i=await t.read(n,r);return Go(i)??new St(
new TextDecoder().decode(i))}var Rl,jo,Ll,pn=m(()=>{"use strict";At();Rl=64*1024*1024,jo=8192,Ll=1024*1024});function Ho(t,e){return e>t.era?{...t,has:Nl[t.has],warned:!1,era:e}:t}function Gt({has:t,warned:e},n){return n==="plain"?t==="nothing"||t==="forgotten"?"skelet\
on":"pass":n==="write"&&!e&&(t==="outlined"||t==="forgotten")?"hold":"pass"}function _l(t,{act:e,served:n}){let r=Gt(t,e);return r==="skeleton"&&n?{...t,has:"ou\
tlined",warned:!1,served:n,outcome:"skeleton"}:r==="hold"?{...t,warned:!0}:e==="write"?t.warned?{...t,has:"whole"}:t:e==="range"?t.outcome==="skeleton"?{...t,outcome:"\
range"}:t:{...t,has:"whole",outcome:t.served&&"whole"}}function xr(t,e,n,r){let o={has:"nothing",warned:!1,era:0},i=new Set;for(let s of t)if(!(s.agent!==e||i.has(
s.call))){if(o=Ho(o,s.era),s.call===n)return o;i.add(s.call),o=_l(o,s)}return Ho(o,r)}function Ko(t){return t.split(`
`).flatMap(e=>{try{let n=e?JSON.parse(e):void 0;return n?.v===1?n:[]}catch{return[]}})}var Nl,Er=m(()=>{"use strict";Nl={nothing:"nothing",outlined:"forgotten",
forgotten:"forgotten",whole:"nothing"}});function Z(t){return String(Math.round(t)).replace(/\B(?=(\d{3})+$)/g,",")}function v(t,e){return`${Z(t)} ${e}${t===1?"":"s"}`}function ve(t,e=0){return`${Number(
(t*100).toFixed(e)).toFixed(e)}%`}function K(t){let e=/[\x00-\x1f\x7f-\x9f\u2028\u2029]/g;return t.replace(e,n=>`\\u${n.charCodeAt(0).toString(16).padStart(4,"0")}`)}
function hn(t){return new Date(t).toISOString().slice(0,10)}var oe=m(()=>{"use strict"});function zo(t,e,{text:n,omitted:r}){let o=r>0?` ${v(r,"definition")} did not fit.`:"";return`This is the skeleton of ${K(t)} (${v(e,"line")}), not a failure: ex\
act lines with their real numbers, the rest left out.${o} Read the ranges you need with offset and limit; several fit in one turn. Read with offset: 1 gets any \
file in full, or page by page if it is past Read's cap.

${n}`}function qo(t,e){return`This Write was held, once: you have seen only the skeleton of ${K(t)}, so replacing the file would lose the ${v(e,"line")} that it\
 hid, bodies included. Use Edit, or Read the whole file first with offset: 1. If you do mean to replace it all, repeat the Write.`}function Yo(t,e){return`This \
change was held: it would put the skeleton's marker "${e}" into ${K(t)}. A marker stands for text that you were not shown, which would be lost. Read those lines\
, then use Edit with the real text.`}var wr=m(()=>{"use strict";oe()});function kt({XDG_CACHE_HOME:t,HOME:e,USERPROFILE:n}){let r=e||n,o=t!==void 0&&/^(?:[A-Za-z]:)?[\\/]/.test(t);if(!o&&!r)throw new Error("neither HOME nor XDG_CAC\
HE_HOME is set");let i=`${o?t:`${r}/.cache`}/context-broker`;return{ledger:`${i}/ledger.jsonl`,ledgerParts:`${i}/ledger.d`,state:`${i}/state`}}function Vo(t){let e=2166136261,
n=2654435769;for(let r=0;r<t.length;r++)e=Math.imul(e^t.charCodeAt(r),16777619),n=Math.imul(n^t.charCodeAt(r),1540483477)^e>>>15;return[e,n].map(r=>(r>>>0).toString(
16).padStart(8,"0")).join("")}function Sr(t,e){return`${Vo(t)}-${Vo(e)}.jsonl`}var Ct=m(()=>{"use strict"});function jt(t){return t.split(/[\\/]/).filter(Boolean)}function Ht(t){return jt(t).at(-1)??""}function Je(t){let e=Ht(t);return e.includes(".")?e.slice(e.lastIndexOf(
".")+1).toLowerCase():""}function ft(t,e){let n=e.replace(/[\\/]+$/,"");return t.startsWith(n)&&(t.length===n.length||"\\/".includes(t[n.length]))}var Qe=m(()=>{
"use strict"});function Qo(t){return t.replace(/\*\*\/|\*\*|\{[^{}]*\}|\[!?[\w-]+\]|[^\w/]/g,e=>e.length>1&&e[0]==="{"?`(?:${e.slice(1,-1).split(",").map(Qo).join("|")})`:e.length>
1&&e[0]==="["?e.replace("!","^").replace(/\w-\w/g,n=>n[0]>n[2]?"":n):Ml[e]??`\\${e}`)}function Xo(t,e){let n=Qo(Jo(e).replace(/^(?:[.~]?\/)+|\/+$/g,""));return new RegExp(
`(?:^|/)${n}(?:/|$)`,"is").test(Jo(t))}var Ml,Jo,Zo=m(()=>{"use strict";Ml={"**/":"(?:.*/)?","**":".*","*":"[^/]*","?":"[^/]"};Jo=t=>t.normalize().replaceAll("\\",
"/")});function $l(t){return t>=48&&t<=57}function ei(t){return(t|32)>=97&&(t|32)<=122||t>191}function U(t){return ei(t)||$l(t)||t===95||t===36}function Ot(t){return t===
125||t===41||t===93}function ti(t){return t===40?41:t+2}function gn(t,e,n){for(let r=e;r<n;r++)if(ei(t.charCodeAt(r)))return!0;return!1}function g(t,e,n){return t.
lastIndex=n,t.test(e)}function A(t,e,n){return t.lastIndex=n,t.exec(e)}var k=m(()=>{"use strict"});function ri(t){let e=ni.get(t);if(e)return e;let n=new Uint8Array(65536),r=Array.from({length:128},()=>[]);for(let s of t.literals){let a=s.open.charCodeAt(0);n[a]=
1,r[a].push(s)}let{brackets:o="(){}[]"}=t;for(let s=0;s<o.length;s++)n[o.charCodeAt(s)]|=s%2?4:2;let i={classes:n,literals:r};return ni.set(t,i),i}var ni,yn=m(()=>{
"use strict";ni=new Map});var y,Il,bn,ie=m(()=>{"use strict";k();yn();y=-1,Il=100,bn=class{text;lexicon;literal;damaged=!1;heredocs=[];depth=0;branches=[];nesting=0;patience;codeEnd=0;commentEnd=-1;constructor(e,n){
this.text=e,this.lexicon=n,this.patience=8*e.length+1e4}literalEnd(e){if(this.patience<0||this.nesting>Il)return y;let{text:n}=this,r=this.lexicon.literals[n.charCodeAt(
e)];for(let o=0;o<r.length;o++){let i=r[o],{open:s}=i,a=1;for(;a<s.length&&n.charCodeAt(e+a)===s.charCodeAt(a);)a++;if(a<s.length)continue;this.nesting++;let c=i.
end(this,e);if(this.nesting--,c!==y)return this.literal=i,i.kind!=="text"&&(this.codeEnd=this.before(e),this.commentEnd=this.trim(c)),c}return y}groupEnd(e,n=this.
text.length){let{text:r}=this,{classes:o}=this.lexicon,i=1;for(let s=e+1;s<n;s++){let a=r.charCodeAt(s);a===10&&this.heredocs.length>0&&(s=this.heredocsEnd(s));
let c=o[a];if(c===0)continue;let l=c&1?this.literalEnd(s):y;if(l!==y)s=l-1;else if(c&2)i++;else if(c&4&&--i===0)return s+1}return this.damaged=!0,n}heredocsEnd(e){
return this.heredocs.splice(0).reduce((n,r)=>r(n),e)}before(e){let n=this.trim(e);return n===this.commentEnd?this.codeEnd:n}lineEnd(e){let n=this.text.indexOf(`\

`,e);return n<0?this.text.length:n}unclosed(){return this.damaged=!0,this.text.length}giveUp(e,n){return this.patience-=n-e,y}trim(e){let n=e;for(;n>0&&this.text.
charCodeAt(n-1)<=32;)n--;return n}}});var qt,z,Ee,Tt,vt,Yt,xn,Le=m(()=>{"use strict";k();qt=0,z=1,Ee=2,Tt=3,vt=4,Yt=5,xn=class{source;text;cursor;kinds;indents;from;to;groups;constructor(e,n){let r=e.
count+2,o=new ArrayBuffer(r*13);this.source=e,this.text=e.text,this.cursor=n,this.indents=new Int32Array(o,0,r),this.from=new Int32Array(o,r*4,r),this.to=new Int32Array(
o,r*8,r),this.kinds=new Uint8Array(o,r*12,r),this.groups=new Array(r)}firstChar(e){return this.text.charCodeAt(this.from[e])}lastChar(e){return this.text.charCodeAt(
this.to[e]-1)}code(e){return this.text.slice(this.from[e],this.to[e])}hasWords(e){return gn(this.text,this.from[e],this.to[e])}nextCode(e,n){let r=e;for(;r<=n&&
this.kinds[r]!==z;)r++;return r}previousCode(e){let n=e-1;for(;n>1&&this.kinds[n]!==z&&this.kinds[n]!==Ee;)n--;return n}reach(e,n){let r=e;for(;r<n;){let o=this.
groups[r];if(o!==void 0&&o.endLine>r)r=o.endLine;else if(this.kinds[r+1]===Ee)r++;else return r}return n}blockEnd(e,n,r){let o=e,i=this.nextCode(o+1,r);for(;i<=
r&&this.indents[i]>n;)o=this.reach(i,r),i=this.nextCode(o+1,r);return o}}});function S(t,e){return e>=0&&e<t.length?t[e]:Fl}function p(t,e){return S(t,e).text}function N(t,e,n=0){for(let r=n;r<t.length;r++)if(t[r].text===e)return r;return-1}
function P(t,e){if(p(t,e)!=="<")return e;let n=0;for(let r=e;r<t.length;r++)if(t[r].text==="<")n++;else if(t[r].text===">"&&--n===0)return r+1;return e+1}function pt(t,e){
let n=e+2,r=()=>S(t,n).at===S(t,n-1).end;for(;r()&&(p(t,n)==="."||p(t,n)===":");)n+=2;for(r()&&(n=P(t,n));r()&&(p(t,n)==="("||p(t,n)==="[");)n++;return Math.min(
n,t.length)}function Ul(t,e){return e===62?t===61||t===45?2:1:e===61?t===61||t===33||t===60?2:1:t===58&&e===58?2:1}function kr(t,e,n,r){let{text:o,cursor:i,kinds:s}=t,
{starts:a,count:c}=t.source,{classes:l}=i.lexicon,u=[],d=e,f=n;for(;f<r&&u.length<Wl;){if(f>=t.to[d]||s[d]!==z&&s[d]!==Ee){if(++d>c||a[d]>=r)break;f<t.from[d]&&
(f=t.from[d]);continue}let h=o.charCodeAt(f),b=f+1;if(h<=32){f=b;continue}let O=l[h],$=O&1?i.literalEnd(f):y,T;if($!==y)b=$,b>r&&i.giveUp(r,b),i.literal?.kind===
"text"&&u.push({text:'"',at:f,end:b,line:d,isWord:!1,group:T});else if(O&2){for(T=t.groups[d];T!==void 0&&T.open<f;)T=T.inner;T?.open!==f&&(T=void 0),b=T?T.close+
1:i.groupEnd(f,t.to[d]),u.push({text:o[f],at:f,end:b,line:d,isWord:!1,group:T}),T&&(d=T.endLine)}else{let de=U(h);if(de)for(;b<r&&U(o.charCodeAt(b));)b++;else b=
f+Ul(h,o.charCodeAt(b));u.push({text:o.slice(f,b),at:f,end:b,line:d,isWord:de,group:T})}f=b}return i.heredocs.length>0&&(i.heredocs.length=0),u}function ht(t,{line:e,
at:n,end:r}){return kr(t,e,n+1,r-1)}var Fl,Wl,j=m(()=>{"use strict";k();ie();Le();yn();Fl={text:"",at:0,end:0,line:0,isWord:!1,group:void 0},Wl=4e3});function R(t,e,n){return{role:t,name:e.text,line:e.line||void 0,opener:n}}function B(t){return new Set(t.split(" "))}var E,q,He,V=m(()=>{"use strict";E={role:"s\
tatement"},q={role:"import"},He={role:"annotation"}});function Hl(t){let e=0;for(;;){let n=p(t,e);if(n==="@"&&p(t,e+1)!=="interface")e=pt(t,e);else if(n==="template")e=P(t,e+1);else if(n==="["||n===";")e++;else if(p(
t,e+1)===":"&&/^(public|private|protected)$/.test(n)&&e+2<t.length)e+=2;else return e}}function Kl(t,e){let n=t[e].text,r=e-1;for(p(t,r)==="~"&&(n=`${t[r--].text}${n}`);p(
t,r)==="::";){if(p(t,--r)===">")for(;r>=0&&t[r--].text!=="<";);n=`${p(t,r--)}.${n}`}return n}function zl(t,e){for(let n=e;n<t.length;n++){let{text:r}=t[n],o=p(t,
n+1);if(r==="=>"||r==="{"&&o!==","&&o!=="{")return t[n];if(r===";"&&o!=="{")break}}function ql(t,e,{types:n,isC:r}){let{tokens:o}=t,i={keyword:-1,callable:-1,macro:-1,
lastWord:-1,stop:e};for(let s=e;s<o.length;i.stop=++s){let{text:a,isWord:c}=o[s];if(a==="="||a==="{"||a===";"||a==="=>"||a===":"&&i.keyword>=0)break;if(a==="@"&&
p(o,s+1)!=="interface"?s=pt(o,s)-1:a==="<"&&(s=P(o,s)-1),!c)continue;let l=P(o,s+1);if(Object.hasOwn(n,a)&&i.keyword<0&&(r||S(o,s+1).isWord)){if(i.keyword=s,!r)
break}else if(a==="operator"&&N(o,"(",s)>0){i.callable=s;break}else if(p(o,l)!=="("||oi.has(a)||Yl(t,l))oi.has(a)||(i.lastWord=s);else if(r&&Jt(a))i.macro=s;else{
i.callable=s;break}}return i}function Yl({tokens:t,layout:e},n){let r=p(t,n+1);return(r==="("||r==="[")&&/^\(\s*(\w+\s*)?[*^&)]/.test(e.text.substr(t[n].at,80))}
function Vl(t,e,n,{types:r,isC:o}){let i=e+1;Object.hasOwn(r,p(t,i))&&i++;for(let s=i+1;o&&s<n&&!":<".includes(t[s].text);s++)t[s].isWord&&t[s].text!=="final"&&
!Jt(t[s].text)&&(i=s);return i===n?t[e]:S(t,i)}function ii({layout:t,tokens:e},n){let r=e[N(e,"(",n)];return r&&ht(t,r).findLast(o=>o.isWord)}function si(t,e,n){
let{tokens:r,scope:o}=t,i=zl(r,n+1),s=n===e||".->".includes(p(r,n-1))||p(r,n-1)==="new";if(o.kind==="local"||o.kind==="data"){if(!i||s&&p(r,n-1)!==">")return E}else if(n===
e&&Jt(r[n].text)&&(o.kind==="list"||!i))return R("member",r[n]);return{role:"function",name:Kl(r,n),line:r[n].line,opener:i}}function Rt(t){let e=B(t.imports);return n=>{
let{tokens:r,scope:o}=n,i=Hl(r);if(i>=r.length)return He;let s=r[i].text;if(Gl.has(s)||s==="{")return E;if(e.has(s))return t.isC&&p(r,i+2)==="="?R("function",r[i+
1]):o.kind==="local"?E:q;let{keyword:a,callable:c,macro:l,lastWord:u,stop:d}=ql(n,i,t),f=N(r,"{",d),h=t.isC&&(s==="typedef"||p(r,i+1)==="typedef");if(a>=0&&c<0&&
(!t.isC||f>=0&&p(r,d)!=="=")){let de=t.types[r[a].text],X=Vl(r,a,f,t),C=h?r.slice(f).find(I=>I.isWord&&!/^__/.test(I.text)):void 0;return{...R(de,X,r[f]),alias:C}}
if(h){let de=c>=0?r[c]:ii(n,i)??S(r,u);return R(f<0?"function":"record",de,r[f])}if(s==="extern"&&p(r,i+2)==="{")return{role:"holder",opener:r[i+2]};if(s==="fri\
end"&&f<0)return E;if(c>=0)return si(n,i,c);let b=p(r,d);if(l>=0&&b!=="="&&(b==="{"||u<l))return si(n,i,l);let O=N(r,"(",i),$=O>=0&&O<d&&p(r,O+1)==="("&&ii(n,i);
return $?R(/[*^]/.test(n.layout.text.slice(r[O].at,$.at))?"member":"function",$,r[f]):u<0||b==="{"&&s==="static"&&d===i+1?E:b==="{"&&!t.isC&&o.kind==="type"&&r[d].
group!==void 0?R("function",r[u],r[d]):R("member",r[u])}}var Gl,oi,jl,Jt,En=m(()=>{"use strict";j();V();Gl=B("if else for foreach while do switch case return th\
row try catch finally goto break continue yield await assert lock static_assert _Static_assert"),oi=B("__attribute__ __attribute __declspec alignas _Alignas dec\
ltype typeof __typeof__ noexcept throw requires explicit asm __asm__ __asm _Atomic sizeof public private protected internal static async readonly override virtu\
al abstract sealed unsafe new void int char const"),jl=/^(?:_*[A-Z][A-Z\d_]*|__\w+|_[A-Z]\w*_)$/,Jt=t=>jl.test(t)});function Cr(t,e,n,r){for(let o=e+1;o<n;o++)if(t.kinds[o]===r)return!0;return!1}function _e(t,e,n,r,o){let i=t.lastChar(n);if(i===59||i===123)return!1;let s=t.firstChar(
r),a=t.indents[r]>t.indents[e];return i===44?a||s===62||o.kind!=="list"&&o.kind!=="data":s===123?i!==125||t.groups[r]!==void 0:i===125?s===44||s===46||s===61:a||
!Cr(t,n,r,qt)}function Ze(t,e,n,r){let o=t.lastChar(n);if(o===59)return!1;let i=t.indents[r]>t.indents[e];if(o===44)return i||t.firstChar(r)===62;switch(t.firstChar(
r)){case 123:return o!==125;case 46:return i||o===125;case 63:case 58:case 61:case 62:case 124:case 38:return!0}return o===61||o===124||o===38?!0:o===43||o===125?
i&&o===43:i&&!Cr(t,n,r,qt)&&!Cr(t,n,r,vt)}var Me=m(()=>{"use strict";Le();k()});var Or,Ql,di,wn,fi=m(()=>{"use strict";k();Or=1e3,Ql=16,di=/[^\n]{0,200}\n(?:[ \t\r]*\n)*([ \t]*)/y,wn=class{depth=0;indent=0;layout;repairs;offsets=[];groups=[];constructor(e,n){
this.layout=e,this.repairs=n}open(e){this.depth<Or&&(this.offsets[this.depth]=e),this.depth++}close(e,n,r){if(this.depth<=Or){let i=this.repairs?this.likelyPartner(
e,n,r):this.depth-1;if(i<0||!this.pairs(i,n)){this.layout.cursor.damaged=!0;return}this.unwind(i+1,r-1)}let o=--this.depth<this.groups.length?this.groups.pop():
void 0;o!==void 0&&(o.close=e,o.endLine=r,o.indent<this.indent&&(this.indent=o.indent))}endLine(e){let n;for(;this.groups.length<this.depth&&this.groups.length<
Or;){let r=this.offsets[this.groups.length],o={open:r,close:r,line:e,endLine:e,indent:this.indent,inner:void 0};n?n.inner=o:this.layout.groups[e]=o,this.groups.
push(o),n=o}}endFile(){this.depth>0&&(this.layout.cursor.damaged=!0),this.repairs&&this.unwind(0,this.layout.source.count)}unwind(e,n){for(;this.depth>e;)this.abandon(
n)}pairs(e,n){return ti(this.layout.text.charCodeAt(this.offsets[e]))===n}likelyPartner(e,n,r){let{layout:o,groups:i}=this,s=e===o.from[r]?o.indents[r]:-1,a=-1;
for(let l=this.depth-1;l>=0&&l>=this.depth-Ql;l--)if(this.pairs(l,n)){if(s<0||i[l].indent===s)return l;if(a<0&&(a=l),i[l].indent<s)break}return a<0||n!==125||s<
i[a].indent?a:(di.lastIndex=e,(di.exec(o.text)?.[1].replaceAll("	","        ").length??0)>i[a].indent?-1:a)}abandon(e){let n=--this.depth<this.groups.length?this.
groups.pop():void 0;if(n===void 0)return;let{layout:r}=this,o=n.inner?Math.min(e,n.inner.endLine):n.line;n.endLine=Math.max(n.line,r.blockEnd(o,n.indent,e)),n.close=
Math.max(n.open,r.source.starts[n.endLine+1]-2)}}});function Lt(t,e){let n=new Sn(t,e,!1).run();return n.cursor.damaged?new Sn(t,e,!0).run():n}var mi,Zl,eu,Sn,An=m(()=>{"use strict";k();fi();ie();Le();yn();mi=8,Zl=
{text:Ee,comment:Tt,directive:Yt},eu=/(?:export|async|function|def|class|func|fun|fn|pub|impl|public|private|protected|static|CREATE|create)[ (]|@\w|\w+\(\) *\{|\[\[?[\w.-]+\]/y,
Sn=class{layout;brackets;repairs;inside=Ee;constructor(e,n,r){this.layout=new xn(e,new bn(e.text,ri(n))),this.brackets=new wn(this.layout,r),this.repairs=r}run(){
let{layout:e}=this,{starts:n,count:r}=e.source,o=-1;for(let i=1;i<=r;i++)if(o>=n[i+1]?e.kinds[i]=this.inside:o=this.scanLine(i,o),e.cursor.damaged&&!this.repairs)
return e;return this.brackets.endFile(),e}scanLine(e,n){let{layout:r,brackets:o}=this,{text:i,cursor:s}=r,{classes:a}=s.lexicon,c=r.source.starts[e],l=r.source.
starts[e+1]-1,u=n>=c,d=u&&this.inside===Ee?Ee:z,f=u?n:c,h=0;for(;f<l;f++){let O=i.charCodeAt(f);if(O===32)h++;else if(O===9)h+=mi;else if(O>32)break}let b=f;if(r.
from[e]=b,r.indents[e]=h,b===l)return r.kinds[e]=u?this.inside:qt,r.to[e]=u?n:0,l;for(u||(o.indent=h);f<l;f++){let O=i.charCodeAt(f),$=a[O];if($!==0){if($&1){s.
depth=o.depth;let T=s.literalEnd(f);if(T!==y){if(s.literal?.kind==="directive"&&(d=vt,o.unwind(s.depth,e-1)),T>l)return this.leave(e,d,f,T);f=T-1;continue}}$&2?
o.open(f):$&4&&o.close(f,O,e)}}return this.record(e,d,s.before(l)),s.heredocs.length===0?l:(this.inside=Ee,this.repaired(e,s.heredocsEnd(l)))}leave(e,n,r,o){let{
cursor:i}=this.layout;return this.inside=Zl[i.literal?.kind??"text"],this.record(e,n,this.inside===Ee?r+1:i.before(o)),this.repaired(e,o)}record(e,n,r){let{layout:o}=this;
o.to[e]=r,o.kinds[e]=n===z&&r<=o.from[e]?Tt:n,this.brackets.endLine(e)}repaired(e,n){if(!this.repairs||this.inside===Yt)return n;let{text:r,source:o,cursor:i}=this.
layout,s=this.brackets.indent;for(let a=e+1;a<=o.count&&o.starts[a]<n;a++){let c=o.starts[a],l=0;for(;r[c]===" "||r[c]==="	";c++)l+=r[c]===" "?1:mi;if(l<=s&&(g(
eu,r,c)||l<s&&r[c]==="}"))return i.giveUp(c,n),o.starts[a]-1}return n}}});function ru(t,{signatureEnd:e,end:n}){let r=t.nextCode(e+1,n);if(!(r>n||!g(tu,t.text,t.from[r])))return Tr(r,t.reach(r,n))}function ou({text:t,source:e},n){let r=t.
charCodeAt(e.end(n)-1);return r===123||r===125||r===59}function iu(t,e,n){let{kinds:r,text:o,from:i}=t,s=e,a=e;for(;r[s-1]===Tt;)if(s--,(i[s]>0||s===1?g(nu,o,i[s]):
!1)&&a===s+1)a=s;else if(o.startsWith("/*",i[s])&&i[s]>=t.source.starts[s]){if(g(pi,o,i[s]))return Tr(s,a-1);n==="any"&&a===e&&(a=s);break}let c=Tr(a,e-1),l=c.filter(
u=>g(pi,o,i[u])&&o[i[u]+1]!=="*");return l.length>0||n==="marked"?l:c.some(u=>ou(t,u))?[]:c}function hi(t,e,n){let r=n==="docstring"?ru(t,e):void 0;if(r)return r;
for(let o=e.start;o<=e.line;o++){if(t.kinds[o]!==z||t.kinds[o-1]!==Tt)continue;let i=iu(t,o,n);if(i.length>0)return i}return[]}var tu,pi,nu,Tr,gi=m(()=>{"use st\
rict";Le();k();tu=/[ru]?["']/iy,pi=/\/\*[*!]|\/\/\/|#'/y,nu=/\/\/|#|--(?!\[)/y,Tr=(t,e)=>Array.from({length:e-t+1},(n,r)=>t+r)});function te(t,e,n,r=n){return{name:t,depth:e,start:n,line:n,signatureEnd:n,end:r}}var $e=m(()=>{"use strict"});function yi(t,e,n){let r=A(su,t.text,t.from[e]);if(!r)return;let[,o,i="",s]=r;if(s!==void 0&&s!=="(")return;let a=e;for(;(t.kinds[a+1]===Yt||t.source.line(a).endsWith(
"\\"))&&a!==t.source.count;)a++;return{list:o?"imports":s?"definitions":"members",entry:te(i,n,e,a)}}var su,bi=m(()=>{"use strict";Le();$e();k();su=/#[ \t]*(?:(include|import)|define[ \t]+(\w+)(\(|[ \t]*\r?$)?|region[ \t]+\w|pragma[ \t]+mark.*\w)/my});function du(t,e,n){return Math.max(e,Math.min(t,n))}var xi,au,cu,lu,uu,et,kn,Ei,Cn,wi=m(()=>{"use strict";Le();j();$e();k();bi();xi=48,au=16,cu=6,lu={type:"type",
record:"list",namespace:"top",holder:"top",suite:"local"},uu={type:"members",list:"entries",top:"members",local:"landmarks"},et=(t,e,n,r="")=>({kind:t,wants:e,depth:n,
keyword:r}),kn=(t,e)=>e-t>120,Ei=({depth:t})=>t+(t<1e3?1e3:1),Cn=class{definitions=[];members=[];imports=[];layout;grammar;nesting=0;accessors=0;constructor(e,n){
this.layout=e,this.grammar=n,this.walk(1,e.source.count,e.text.length,et("top","members",0))}walk(e,n,r,o){if(this.nesting>=xi)return;this.nesting++;let{layout:i,
grammar:s}=this,a=0,c=0;for(let l=e;l<=n;l++){if(i.kinds[l]===vt&&o.kind!=="local"&&this.addDirective(l,o),i.kinds[l]!==z||i.from[l]>=r)continue;let u=this.headEnd(
l,n,o),f=s.opensBlock?.(i,l,u)?i.blockEnd(u,i.indents[l],n):u,h=kr(i,l,i.from[l],Math.min(r,i.to[u]||r));if(h.length>0){let b={layout:i,scope:o,tokens:h,line:l,
end:u},O=s.read(b);if(O.role==="annotation")a||=l,f=u;else{f=Math.min(n,O.end??f);let $=o.wants==="rows"&&f===l&&++c>cu;this.add(b,O,a||l,f,$),a=0}}l=f}this.nesting--}headEnd(e,n,r){
let{layout:o,grammar:i}=this,s=o.reach(e,n);for(;i.continues;){let a=o.nextCode(s+1,n);if(a>n||Ot(o.firstChar(a))||!i.continues(o,e,s,a,r))break;s=o.reach(a,n)}
return s}addDirective(e,{depth:n}){let r=yi(this.layout,e,n);r&&this[r.list].push(r.entry)}add(e,n,r,o,i){let{scope:s}=e,{role:a,name:c="",line:l=e.line,opener:u}=n,
d=u?this.signatureEnd(u):e.end,f={name:c,depth:s.depth,start:r,line:l,signatureEnd:du(d,l,o),end:o};if(a==="import")s.kind!=="local"&&this.imports.push(f);else if(a===
"member"||a==="statement"||a==="annotation")!i&&this.isWanted(e,a,o)&&this.addMember(f),this.explore(e,a,o);else if(a==="accessor")this.accessors++;else if(a===
"holder"){let h=this.definitions.length+this.accessors;u?.group?this.enter(e,n,o,et("top",s.wants,s.depth,n.keyword)):this.explore(e,a,o),this.definitions.length+
this.accessors>h?this.definitions.push({...f,signatureEnd:l}):(n.keyword||this.isWanted(e,"member",o))&&this.addMember(f)}else{this.definitions.push(f);let{alias:h}=n;
if(h&&this.definitions.push({...f,name:h.text,start:h.line,line:h.line,signatureEnd:h.line}),a!=="function"){let b=lu[a];this.enter(e,n,o,et(b,uu[b],s.depth+1))}else
kn(d,o)&&this.enter(e,n,o,et("local","landmarks",Ei(s)))}}signatureEnd({at:e,line:n}){return e===this.layout.from[n]&&n>1?this.layout.previousCode(n):n}isWanted({
scope:e,line:n},r,o){return e.wants==="entries"||e.wants==="rows"?!0:r==="member"&&e.wants==="members"||o-n>=au}addMember(e){let{line:n}=e;for(;n<=e.end&&!(this.
layout.kinds[n]===z&&this.layout.hasWords(n));)n++;n<=e.end&&this.members.push({...e,line:n,signatureEnd:n})}enter({end:e},{opener:n},r,o){let i=(n?.line??e)+1;
n?.group&&this.walkGroup(n.group,o),r>e?this.walk(e+1,r,this.layout.text.length,o):n&&!n.group&&n.text!=="{"&&i<=r&&this.walk(i,r,this.layout.text.length,o)}explore(e,n,r){
if(r!==e.line){for(let{group:o}of e.tokens)o&&o.line<=r&&this.exploreGroup(e,n,o);if(r>e.end){let o=this.scopeWithin(n==="member"?"closure":"block",e.scope,kn(e.
end,r));o&&this.walk(e.end+1,r,this.layout.text.length,o)}}}exploreGroup(e,n,r){let o=this.grammar.contents?.(e,r,n)??this.plainContents(r,n),i=o&&this.scopeWithin(
o,e.scope,kn(r.line,r.endLine));i&&this.walkGroup(r,i,s=>this.exploreGroup(e,n,s))}plainContents(e,n){let r=this.layout.text.charCodeAt(e.open)===123;return n!==
"member"&&(r||e.inner)?r?"block":"data":kn(e.line,e.endLine)?"data":void 0}scopeWithin(e,n,r){switch(e){case"block":return et(n.kind==="top"||n.kind==="type"?n.
kind:"local","landmarks",n.depth);case"module":return et("top",r?"members":"landmarks",n.depth);case"closure":return r?et("local","landmarks",Ei(n)):void 0;case"\
data":return et("data",r?"rows":"landmarks",n.depth+1)}}walkGroup(e,n,r=o=>this.walkGroup(o,n)){if(this.nesting>=xi)return;this.nesting++;let o=e.line;for(let i=e.
inner;i&&i.open<e.close;)r(i),o=i.endLine,i=o>i.line?this.layout.groups[o]:void 0;this.nesting--,this.walk(o+1,e.endLine,e.close,n)}}});function fu(t,{line:e,signatureEnd:n}){let r=[],o=t.nextCode(e+1,n);for(;o<n;o=t.nextCode(t.reach(o,n)+1,n))Ot(t.firstChar(o))||r.push(o);return r}function L(t){
let e;return n=>{e??=t();let r=e,o=Lt(n,r.syntax),{definitions:i,members:s,imports:a}=new Cn(o,r);return{definitions:i,members:s,imports:a,isCode:c=>o.kinds[c]===
z,docOf:c=>hi(o,c,r.docs),parametersOf:c=>fu(o,c)}}}var Q=m(()=>{"use strict";Le();An();k();gi();wi()});function pe(t){return F(t,(e,n)=>e.lineEnd(n))}function Y(t,e,n){let r=t.text.indexOf(n,e);return r<0?t.unclosed():r+n.length}function Qt(t,e){return F(t,(n,r)=>Y(
n,r+t.length,e))}function H(t,e,n,r){let{text:o}=t,{multiline:i,raw:s,hole:a}=r,c=n.charCodeAt(0),l=a?a.charCodeAt(0):-1;for(let u=e;u<o.length;u++){let d=o.charCodeAt(
u);if(d===c&&(n.length===1||o.startsWith(n,u)))return u+n.length;if(d===l&&a&&o.startsWith(a,u))a.length===1&&o.charCodeAt(u+1)===l?u++:u=t.groupEnd(u+a.length-
1)-1;else if(d===92&&!s)u+=o.startsWith(`\r
`,u+1)?2:1;else if(d===10&&!i)return u}return i?t.unclosed():o.length}function w(t,e={}){return x(t,(n,r)=>H(n,r+t.length,t,e))}function On(t,e,n){let r=H(t,e+3,
'"""',{multiline:!0,raw:!0,hole:n});for(;t.text[r]==='"';)r++;return r}function tt(t,e){let n=e;for(;n>0&&U(t.charCodeAt(n-1));)n--;return t.slice(n,e)}function Se(t,e){
let n=e-1;for(;n>=0&&t.charCodeAt(n)!==10&&t.charCodeAt(n)<=32;)n--;return n<0||t.charCodeAt(n)===10}function yt(t,e,n,r){let{text:o}=t;for(let i=o.indexOf(n,e);i>=
0;i=o.indexOf(n,i+n.length)){let s=i+n.length;if((r?s===o.length||`\r
`.includes(o[s]):!U(o.charCodeAt(s)))&&Se(o,i))return s}return t.unclosed()}function Nt(t){return x("<<",(e,n)=>{t.lastIndex=n;let r=t.exec(e.text)?.findLast(Boolean);
return r?(e.heredocs.push(o=>yt(e,o,r,!0)),t.lastIndex):y})}function Tn(t,e){let{text:n}=t,r=!1,o=e+1;for(;o<n.length&&n[o]!==`
`;o++){let i=n[o];if(i==="\\")o++;else if(i==="["||i==="]")r=i==="[";else if(i==="/"&&!r)return o+1}return t.giveUp(e,o)}var x,F,he,De,Si,se,nt,G=m(()=>{"use st\
rict";k();ie();x=(t,e)=>({open:t,kind:"text",end:e}),F=(t,e)=>({open:t,kind:"comment",end:e});he=[pe("//"),Qt("/*","*/")],De=[pe("//"),F("/*",(t,e)=>{let n=/\/\*|\*\//g;
n.lastIndex=e;let r=0;for(let o=n.exec(t.text);o;o=n.exec(t.text))if(r+=o[0]==="/*"?1:-1,r===0)return n.lastIndex;return t.unclosed()})];Si=/'(?:[^\\\n]|\\[^\n][^'\n]{0,10})'/uy,
se=x("'",({text:t},e)=>t.charCodeAt(e+2)===39&&t.charCodeAt(e+1)!==92?e+3:g(Si,t,e)?Si.lastIndex:y);nt=x("\\",({text:t},e)=>{let n=t[e+1]==="\r"?e+2:e+1;return Math.
min(t.length,t[n]===`
`?n+1:e+2)})});function hu(t,e){let n=e;for(;;){let r=t.lineEnd(n),o=t.text.slice(n,r),i=o.lastIndexOf("/*");if(i>=0&&!o.includes("*/",i)&&!/"|\/\//.test(o))n=Y(t,n+i+2,"*/");else if(r<
t.text.length&&o.trimEnd().endsWith("\\"))n=r+1;else return r}}function vr(t,e,n){let r=/\n[ \t]*#[ \t]*(if|el|endif)/g;r.lastIndex=e;let o=0;for(let i=r.exec(t.
text);i;i=r.exec(t.text))if(i[1]==="if")o++;else if(i[1]==="endif"?o--===0:n&&o===0)return i.index;return t.giveUp(e,t.text.length),e}var pu,_t,vn=m(()=>{"use s\
trict";k();ie();G();pu=/#[ \t]*(if(?:n?def)?|el(?:se|if(?:n?def)?|seif)|end(?:if|region)|define|undef|include\w*|import|pragma|region|error|warning|line|nullable)\b[ \t]*((?:0|false)[ \t]*(?=\r?\n|\/))?/y;
_t={open:"#",kind:"directive",end(t,e){let n=Se(t.text,e)&&A(pu,t.text,e);if(!n)return y;let[,r,o]=n,i=hu(t,e);if(r.startsWith("if"))return t.branches.push(t.depth),
o?vr(t,i,!0):i;r==="endif"&&t.branches.pop();let s=r.startsWith("el")?t.depth-(t.branches.at(-1)??t.depth):0;if(s===0)return i;let a=t.text.slice(i,vr(t,i,!0));
t.giveUp(0,a.length);let c=s===a.split(/[{(]/).length-a.split(/[})]/).length;return s<0||!c?vr(t,i,!1):(t.depth-=s,i)}}});function ki(t,e,n){return g(xu,t.text,t.from[n])?!0:t.firstChar(e)!==64||!g(bu,t.text,t.from[e])?!1:t.firstChar(n)!==123&&!"<:".includes(t.text[t.from[n]])}function Eu({
layout:t,end:e}){let{count:n}=t.source,r=e;for(let o=t.nextCode(e+1,n);o<=n;o=t.nextCode(r+1,n)){if(g(yu,t.text,t.from[o]))return t.code(o)==="@end"?o:r;r=t.reach(
o,n)}return r}function Ci(t){let{tokens:e,scope:n}=t;if(n.kind==="local"||n.kind==="data")return;let r=()=>N(e,"{");if(e[0].text==="-"||e[0].text==="+")return R(
"function",S(e,p(e,1)==="("?2:1),e[r()]);if(e[0].text==="@")switch(p(e,1)){case"interface":case"implementation":case"protocol":return e[e.length-1].text===";"?q:
{...R("type",S(e,2),e[r()]),end:Eu(t)};case"import":case"class":return q;case"end":return E;default:return R("member",e.findLast(o=>o.isWord)??e[0])}}var yu,bu,
xu,Oi=m(()=>{"use strict";V();j();k();yu=/@(?:end|interface|implementation|protocol)\b/y,bu=/@(?:end|interface|implementation|protocol|optional|required|p(?:ublic|rivate|rotected|ackage))\b/y,
xu=/[-+] *\(|@(?:end|interface|implementation|protocol|property|class)\b/y});function Cu(t,e,n,r,o){if(!_e(t,e,n,r,o)||ki(t,e,r))return!1;let{text:i,from:s,indents:a}=t,c=t.lastChar(n);return c===58?!g(vi,i,s[e]):g(vi,i,s[r])?!1:c!==41||
t.firstChar(r)===123||a[r]>a[e]?!0:!U(t.firstChar(r))||!Jt(A(Su,i,s[e])?.[1]??"")}function Ou(){let t=Rt({types:{class:"type",struct:"type",union:"type",enum:"r\
ecord",namespace:"namespace"},imports:"using import",isC:!0});return{syntax:{literals:[...he,ku,se,_t]},continues:Cu,read:e=>Ci(e)??t(e),docs:"any"}}var Ti,vi,Su,
Au,ku,Rr,Ri,Li,Ni,_i=m(()=>{"use strict";En();Me();Q();vn();G();k();Oi();Ti=/R"([^\s()\\"]{0,16})\(/y,vi=/(?:public|private|protected|signals|Q_[A-Z]+)(?: +\w+)? *:/y,
Su=/(\w+) *\(/y,Au={},ku=x('"',(t,e)=>{let n=t.text[e-1]==="R"&&A(Ti,t.text,e-1);return n?Y(t,Ti.lastIndex,`)${n[1]}"`):H(t,e+1,'"',Au)});Rr=L(Ou),Ri={name:"c",
suffixes:"c h",outline:Rr},Li={name:"cpp",suffixes:"cc cpp cxx c++ hh hpp hxx h++ ipp inl tcc cu cuh ino",outline:Rr},Ni={name:"objc",suffixes:"m mm",outline:Rr}});var Tu,Mi,$i=m(()=>{"use strict";En();Me();Q();vn();G();Tu=x('"',(t,e)=>{let{text:n}=t,r=/[$@]*$/.exec(n.slice(Math.max(0,e-2),e))?.[0]??"",o=r.includes("@"),i=e;
for(;n[i]==='"';)i++;if(i-e>=3&&!o)return Y(t,i,n.slice(e,i));let s={multiline:o,raw:o,hole:r.includes("$")?"{":void 0},a=H(t,e+1,'"',s);for(;o&&n[a]==='"';)a=H(
t,a+1,'"',s);return a}),Mi={name:"csharp",suffixes:"cs csx",outline:L(()=>({syntax:{literals:[...he,Tu,se,_t]},continues:_e,read:Rt({types:{class:"type",struct:"\
type",interface:"type",record:"type",enum:"record",namespace:"namespace"},imports:"using global"}),docs:"lines"}))}});function Lu(t,e,n){let r=t.lastChar(n);return r!==59&&r!==125}function Nu({layout:t,tokens:e,line:n,scope:r}){let o=e.find(c=>c.text==="{"),i=t.text.slice(e[0].
at,Math.min(o?.at??t.to[n],e[0].at+200)).trim(),s=e[0].text==="@"&&p(e,2)!==":";if(/^(\$|--)/.test(i)||!s&&i.startsWith("@"))return{role:"member",name:i.split("\
:")[0]};if(!o&&!(s&&r.depth===0&&r.kind==="top"))return{role:"statement"};let a=Ru.exec(i)?.[1];return a?{role:"function",name:a,opener:o}:{role:s||i.startsWith(
":root")?"type":"function",name:i.replace(/,?\s*\n.*/s,""),opener:o}}var Ii,vu,Ru,Di,Pi,Bi,Fi=m(()=>{"use strict";Q();ie();G();j();k();Ii=/(?<=url)\([^"'()\n]*\)/iy,
vu=x("(",({text:t},e)=>g(Ii,t,e)?Ii.lastIndex:y),Ru=/^@(?:mixin|function|keyframes)\s+([\w-]+)/;Di=(...t)=>({syntax:{literals:[Qt("/*","*/"),vu,nt,...t]},continues:Lu,
read:Nu,docs:"any"}),Pi={name:"css",suffixes:"css pcss",outline:L(()=>Di(w('"'),w("'")))},Bi={name:"scss",suffixes:"scss less",outline:L(()=>Di(pe("//"),w('"',{
hole:"#{"}),w("'",{hole:"#{"}),x("#{",(t,e)=>t.groupEnd(e+1))))}});function Rn(t,{at:e}){return A(_u,t,e)?.[2]}function Nr(t){return Lr.has(t)}function Ui(t){return Wi.has(t)}function Gi({layout:t,tokens:e,line:n,end:r}){let o=e[e.
length-1],i=o.text==="{"||o.text==="do"||o.text==="|"&&t.code(r).includes(" do "),s=p(e,1)==="."?2:0,a=p(e,s),c=o.text==="{"?o:S(e,s+1).group?.inner&&e[s];if(a===
'"'&&o.group&&/^(should|must|can|when|in|-|\{)$/.test(p(e,1)))return{role:p(e,e.length-2)==="in"||e.length===2?"function":"suite",name:Rn(t.text,e[0]),opener:c};
if(!Lr.has(a)&&!Wi.has(a))return;let l=Rn(t.text,S(e,s+1));if(!(i?p(e,s+1)==="=":l===void 0||r===n))return{role:Lr.has(a)?"suite":"function",name:l??p(e,s+1),opener:c}}
var Lr,Wi,_u,_r=m(()=>{"use strict";j();k();V();Lr=B("describe fdescribe xdescribe context suite feature shared_examples shared_examples_for shared_context RSpe\
c"),Wi=B("it fit xit test specify scenario should bench property Run"),_u=/\(?\s*(["'`])((?:\\.|(?!\1)[^\\\n]){0,200})/y});function $u(t,e){return t[e].text==="@"?p(t,e+1)==="["?e+2:pt(t,e):t[e].text==="#"&&p(t,e+1)==="["?e+2:e}function Iu(t,e){let n=P(t,e+1);p(t,n)==="&"&&S(t,n+1).
isWord&&n++;let r=p(t,n);for(;;){let o=P(t,n+1),i=p(t,o);if(i!=="."&&i!=="::"&&i!=="\\"||!S(t,o+1).isWord)return{name:r,index:n};n=o+1,r+=`.${t[n].text}`}}function Du(t,e,n){
for(let r=e;r<t.length;r=Math.max(r+1,P(t,r))){let{text:o}=t[r];if(o==="{")return t[r];if(o==="="&&n){let i=t[N(t,"{",r)];return i?.line===t[r].line?i:t[r]}}}function ee(t){
let e=new Map(Mu.flatMap(s=>t[s]?.split(" ").map(a=>[a,s])??[])),n=B(t.modifiers??"-"),r=B(t.nameless??"-");function o(s){let a=0;for(;a<s.length;){let c=$u(s,a);
if(c===a){let{text:l}=s[a];if(!n.has(l))break;c=a+1,'(["'.includes(p(s,c)||" ")&&S(s,c+1).isWord&&c++;let u=p(s,c),d=p(s,c+1)==="("&&!r.has(u);if(e.has(l)&&(d||
!(e.has(u)||n.has(u))))break}a=c}return a}function i(s,a){let{tokens:c,scope:l}=s,u=l.keyword||p(c,a),d=e.get(u);if(d===void 0)return a<c.length||c[0].isWord?Gi(
s)??E:He;if(d==="import")return q;let{name:f,index:h}=r.has(u)?{name:u,index:a}:Iu(c,l.keyword?-1:a);if(f===""||h===a+1&&d!=="function"&&"=.,:".includes(f))return E;
let b=Du(c,h+1,d==="function"&&t.expressionBodies===!0);return{role:d==="type"&&p(c,a-1)==="enum"?"record":d,name:f,line:c[h].line,opener:b}}return s=>{let a=o(
s.tokens),c=i(s,a);return t.refine?t.refine(s,a,c):c}}function ji({tokens:t},e){let n=S(t,e),r=p(t,e+1),o=r==="="||r===":"&&e+2<t.length||r===","&&N(t,"=")>0;return n.
isWord&&o?{role:"member",name:n.text,line:n.line}:E}function Ln({tokens:t,scope:e},n){if(n.role!=="member"||!n.opener?.group||e.kind==="local")return n;let r=t[N(
t,"=")];return r&&r.at<n.opener.at?n:{...n,role:"function"}}var Mu,ze=m(()=>{"use strict";j();V();_r();Mu=["function","type","record","namespace","member","impo\
rt"]});function Bu({tokens:t,layout:e}){let[,n,r]=t;if(n.isWord)return R("function",n,Mr(t));if(!r?.isWord||!"([".includes(p(t,3)||" "))return{role:"statement"};let o=Pu.
exec(e.text.slice(n.at,Math.min(n.end,n.at+200)))?.[1];return{...R("function",r,Mr(t)),name:`${o}.${r.text}`}}function Fu(t,e,n){let{tokens:r,scope:o}=t,[i]=r;if(o.
kind==="list"||o.kind==="type"){let a=o.kind==="type"&&p(r,1)==="(";return R(a?"function":"member",i)}if(!o.keyword&&S(r,1).group&&/^(import|const|var|type)$/.test(
i.text))return{role:"holder",opener:r[1],keyword:i.text};if(i.text==="func"&&r.length>1)return Bu(t);if(n.role==="record")return N(r,"interface")>0?{...n,role:"\
type"}:n;let s=N(r,"=")+1;return s===0||p(r,s)!=="func"||r.at(-1)?.text==="("?n:{role:"function",name:n.name??i.text,opener:Mr(r)}}var Pu,Mr,Wu,Hi,Ki=m(()=>{"us\
e strict";V();ze();Q();G();j();Pu=/(\w+)(?:\[.*\])?\s*\)$/,Mr=t=>t.find(({text:e},n)=>e==="{"&&!/^(struct|interface)$/.test(p(t,n-1)));Wu=(t,e,n,r)=>t.indents[r]>
t.indents[e]&&"+|&=.,".includes(t.text[t.to[n]-1]),Hi={name:"go",suffixes:"go",outline:L(()=>({syntax:{literals:[...he,w('"'),w("`",{multiline:!0,raw:!0}),se]},
continues:Wu,read:ee({function:"func",record:"type",member:"const var",import:"import package",refine:Fu}),docs:"any"}))}});function Ju({layout:t,line:e,scope:n},r){if(!/\(\{?$/.test(r))return!/[(,] *(?:\(.*\)|function.*) *(?:async *)?(?:\{|=>)/.test(r);let{count:o}=t.source,i=t.nextCode(
t.blockEnd(e,t.indents[e],o)+1,o);return i<=o&&(/^\}?\).*(?:\{|=>|:)/.test(t.code(i).slice(0,_n))||n.kind==="type")}function Qu(t){let{layout:e,line:n,scope:r}=t,
o=e.text.slice(e.from[n],Math.min(e.to[n],e.from[n]+_n)),i=f=>f.exec(o)?.slice(1).find(Boolean),s=i(Gu);if(s)return{role:"type",name:s};let a=i(zi)??(Hu.test(o)||
!o.match(/[({]|=>/)?void 0:i(ju));if(a&&(zi.test(o)||Ju(t,o)))return{role:"function",name:a};if(r.kind==="local")return E;if(Ku.test(o))return q;if(zu.test(o))return{
role:"member"};let c=e.source.starts[n+1],l=e.indents[n]===0&&(o[0]==="["||e.text[c]==="	")&&i(qu);if(l)return{role:"function",name:l};let u=i(Yu),d=e.blockEnd(
n,e.indents[n],e.source.count)-n;return u&&(/^(script|style|template)$/.test(u)?e.indents[n]===0:d>120)?{role:"namespace",name:u}:d>0&&/^[\w$]+: *\{$|^export default /.
test(o)?{role:"holder"}:E}function Xu(t,e,n,r){if(t.code(r)==="{")return e===n;let o=t.text.slice(t.from[e],Math.min(t.to[e],t.from[e]+_n));return/\(\{?$/.test(
o)&&n-e<40&&!g(Vu,t.text,t.from[n])&&t.indents[r]>t.indents[e]&&t.code(n).length<_n&&/[,({]$/.test(t.code(n))&&(n===e||t.indents[r]===t.indents[n])}var _n,Uu,qi,
Gu,zi,ju,Hu,Ku,zu,qu,Yu,Vu,Nn,Zu,Yi,Vi=m(()=>{"use strict";V();Q();ie();G();$e();k();_n=240,Uu="(?:(?:export|default|local|pub|public|private|protected|static|a\
bstract|final|sealed|base|async|override|inline|my|our) )*",qi=t=>new RegExp(`^${Uu}(?:${t})`),Gu=qi('(?:class|module|defmodule|defprotocol|defimpl|interface|st\
ruct|enum|mixin|extension|trait|namespace|contract|service|message|describe) ("[^"]*"|[A-Z_][\\w.:]*)'),zi=qi(`\\(?(?:def|defp|defn-?|defun|defmacrop?|defguardp?\
|defdelegate|function|func|fun|fn|sub|proc|procedure|rpc|typedef|test) +("[^"]*"|[\\w.:?!-]+)(?: *(?:[(<[{,:=]|do\\b|when\\b|[A-Z]|$))|([\\w.:[\\]"'$]+) *[=:] *(?:as\
ync )?(?:function\\b|sub\\b|\\([^()]*\\) *=>)|(?:const|let|var) +([\\w$]+).*= *(?:\\w+\\()?(?:async )?(?:function\\b|\\([^()]*\\)[^=]*=>|\\w+ =>)|(?:resource|data|module|v\
ariable|output) (".*") \\{`),ju=/^(?:[\w<>?,.[\]* ]+ )?(?:get (\w+) *(?:\{|=>|async)|([\w.:$-]+)(?:<[^()]*>)? *\((?:.*\) *(?:async\*? *|: [^=]*)?(?:\{|=>)|\{?$))/,
Hu=/^(?:if|else|elsif|elseif|elif|for|foreach|while|until|unless|switch|case|catch|try|do|return|await|throw|new|assert)\b/,Ku=/^(?:import|use|require|alias|include|package|source|part|open) .*[^.]$|^(?:local|const) .*= *require\b/,
zu=/^(?:(?:const|final|static|late|local|my|our|export|let|var) [^=(]*[=;]|@(?!doc|moduledoc|impl)\w+ |[A-Z_]+ *[:?+]?=|[A-Z][\w<>?, ]* \w+;|defstruct )/,qu=/^([\w%$][^\s:=]*):(?!=)(?: |$)|^\[([\w .:"-]+)\]$/,
Yu=/^<([A-Za-z][\w.:-]*)/,Vu=/[)\]}]/y;Nn=(t,e)=>F(t,(n,r)=>Se(n.text,r)?e?Y(n,r+t.length,e):n.lineEnd(r):y),Zu=/=(?:pod|head\d|over|item|begin|encoding)\b/y,Yi=
{name:"other",outline:L(()=>({syntax:{literals:[Nn("--[[","]]"),Nn("/*","*/"),Nn("<!--","-->"),...["//","#","--",";;","% "].map(t=>Nn(t)),...['"""',"'''"].map(t=>x(
t,(e,n)=>Y(e,n+3,t))),x("[[",(t,e)=>/^\[\[\r?\n/.test(t.text.substr(e,4))?Y(t,e,"]]"):y),F("=",(t,e)=>t.text[e-1]===`
`&&g(Zu,t.text,e)?yt(t,e,"=cut",!1):y),Nt(/<<[-~]?["']?([A-Z_]{2,})\b/y)],brackets:""},continues:Xu,opensBlock:()=>!0,read:Qu,docs:"any"}))}});var Ji,Qi=m(()=>{"use strict";En();Me();Q();G();Ji={name:"java",suffixes:"java",outline:L(()=>({syntax:{literals:[...he,w('"""',{multiline:!0}),w('"'),se]},continues:_e,
read:Rt({types:{class:"type",interface:"type",record:"type",enum:"record"},imports:"import package"}),docs:"lines"}))}});function Ae(t,e){for(let n=e+1;n<t.length;n=Math.max(n+1,P(t,n))){let{text:r}=t[n];if(r==="{"&&!ed.has(t[n-1].text))return t[n];if(r===";")break}}function es(t,e){
let n=e+1;if(p(t,n)===":"&&t[e].text==="(")for(;n<t.length&&t[n].text!=="=>"&&t[n].text!==",";)n=Math.max(n+1,P(t,n));if(p(t,n)!=="=>")return;let r=S(t,n+1);return(r.
isWord||r.text==="("?es(t,n+1):void 0)??(r.text==="{"?r:t[n])}function Xt(t,e,n,r=0){let o=P(e,p(e,n)==="async"&&p(e,n+1)!=="=>"?n+1:n),i=S(e,o);if(i.text==="fu\
nction"){let a=Ae(e,o);return a&&Xi(e,e.indexOf(a)+1)?void 0:a}if(!i.isWord&&i.text!=="(")return;let s=es(e,o);return s||i.isWord||r>=Zi||Xi(e,o+1)?s:Xt(t,ht(t,
i),0,r+1)}function Xi(t,e){return p(t,e)==="("||p(t,e)==="."}function Mn(t,e,n,r=0){let o=-1;for(let s=n;s<e.length;s=Math.max(s+1,P(e,s))){let{text:a}=e[s];if(a===
","||a===";"||a==="as")break;a==="("&&s>n&&(o=s)}if(o<0||r>=Zi)return;let i=ht(t,e[o]);for(let s=0;s<i.length;s++){if(s>0&&i[s-1].text!==",")continue;let a=Xt(t,
i,s)??Mn(t,i,s,r+1);if(a)return a}}var Zi,ed,ts=m(()=>{"use strict";j();Zi=4,ed=new Set([":","|","&","=>","?","is","keyof","extends","readonly"])});function $r(t,e){let n=e;for(;p(t,n)==="@";)n=pt(t,n);return n}function Zt(t,e,n,r,o){let{layout:i,tokens:s}=t;if(p(s,r)==="class")return{role:"type",name:e,line:n,
opener:Ae(s,r)};let a=Xt(i,s,r)??(o&&S(s,r).isWord&&p(s,r)!=="function"?Mn(i,s,r):void 0);return a?{role:"function",name:e,line:n,opener:a}:p(s,r)==="require"?q:
{role:t.end>t.line?"holder":"member",name:e,line:n}}function id(t,e){let{tokens:n,layout:r,scope:o}=t,i=S(n,e),s=e+1;for(;s<n.length&&n[s].text!=="="&&n[s].text!==
",";)s=Math.max(s+1,P(n,s));let a=s;for(;a<n.length&&!(n[a].text===","&&n[a].end===r.to[n[a].line]);)a=Math.max(a+1,P(n,a));let c=S(n,a).line,l=c>0&&c<t.end?{...t,
tokens:n.slice(0,a),end:c}:t,u=o.kind!=="local"||/^(use\w*(Callback|Event)|debounce|throttle|React|memo)$/.test(p(n,s+1)),d=Zt(l,i.isWord?i.text:"",i.line,s+1,u&&
i.isWord);return l===t?d:{...d,end:c}}function sd(t,e){let{tokens:n}=t,r="",o=t.line,i=-1,s="";for(let c=e;c<n.length;c++){let{text:l,isWord:u}=n[c];if(l==="=")
r||=s,o=S(n,c-1).line,i=c+1,s="";else if(l==="."||l==="#"||l==="["||u&&!S(n,c-1).isWord)u&&l!=="prototype"&&(s+=s?`.${l}`:l);else break}if(i<0)return;let a=Zt(t,
r,o,i,!1);return a.role==="member"&&r.startsWith("this.")?E:a}function ad({layout:t,tokens:e,scope:n},r){let o=e.findLastIndex(u=>u.text==="("),i=o>r?Rn(t.text,
e[o]):void 0,s=Nr(e[r].text)||Ui(e[r].text);if(o<=r||!s&&(i===void 0||n.kind==="data"||!e[o].group))return E;let a=Mn(t,e,o-1);if(!a)return E;let c=e.some(u=>Nr(
u.text)),l=i===void 0?e[o].line:S(ht(t,e[o]),0).line;return{role:c?"suite":"function",name:i,line:l,opener:a}}function cd(t,e){let n=N(t,"=",P(t,e+2)),r=t.slice(
n).find(o=>o.group&&o.text==="{");return R("record",t[e+1],r?.line===S(t,n).line?r:t[n])}function ld(t){let{tokens:e,layout:n}=t,r=$r(e,0);if(r>=e.length)return He;
for(;td.has(p(e,r));)r=$r(e,r+1);let o=p(e,r),i=S(e,r+1),s=e[0].text==="export";if(s&&p(e,r-1)!=="default"&&(o==="{"||o==="*"||i.text==="{")&&!/^(const|let|var)$/.
test(o))return q;switch(o){case"import":return i.text==="("||i.text==="."?E:q;case"function":{let a=S(e,i.text==="*"?r+2:r+1);return R("function",a.isWord?a:e[r],
Ae(e,r))}case"class":return R("type",i.isWord&&i.text!=="extends"?i:e[r],Ae(e,r));case"const":case"let":case"var":return i.text!=="enum"?i.text?id(t,r+1):E:R("r\
ecord",S(e,r+2),Ae(e,r));case"global":if(i.text==="{")return R("namespace",e[r],i)}if(i.isWord||i.text==='"'){if(o==="type")return cd(e,r);if(o==="interface")return R(
"type",i,Ae(e,r));if(o==="enum")return R("record",i,Ae(e,r));if(o==="namespace"||o==="module")return R("namespace",i,Ae(e,r))}if(s)return Zt(t,"default",t.line,
r,!0);if(rs.has(o)||o==="")return E;if(o==="require")return q;if(o==="return"&&t.scope.kind==="top"){let a=Xt(n,e,r+1);if(a)return R("function",S(e,r+2),a)}return sd(
t,r)??ad(t,r)}function ud(t){let{tokens:e,scope:n,layout:r}=t,o=$r(e,0);if(o>=e.length)return He;for(;nd.has(p(e,o))&&!"(<:=?;,!".includes(p(e,o+1));)o++;for(;p(
e,o)==="*"||p(e,o)==="#";)o++;let i=S(e,o),s=i.isWord?i.text:r.text.slice(i.at+1,i.end-1),a=p(e,o+1)==="?"||p(e,o+1)==="!"?o+2:o+1,c=p(e,a),l=i.line||t.line;if(n.
kind==="data"){if(c===":")return ns(n,Zt(t,s,l,a+1,!1));let d=(c==="("||c==="<")&&s!=="function"?Ae(e,o):void 0;return d&&(i.isWord||i.text==='"'||i.text==="[")&&
N(e,"=>")<0?ns(n,{role:"function",name:s,line:l,opener:d}):E}if(i.text==="{")return E;if(c==="("||c==="<")return{role:"function",name:s,line:l,opener:Ae(e,o)};let u=N(
e,"=",a);return u<0?{role:"member",name:s,line:l}:Zt(t,s,l,u+1,!0)}function ns(t,e){return e.role==="function"&&t.depth>=1e3&&rd.has(e.name??"")?{role:"accessor"}:
e}function os(t){let{kind:e}=t.scope;return e==="list"?R("member",t.tokens[0]):e==="type"||e==="data"?ud(t):ld(t)}function dd({text:t,cursor:e},n){let r=e.before(
n.open);return"(,=:[?|&.".includes(t[r-1])||/\b(return|default|yield)$/.test(t.slice(Math.max(0,r-8),r))}function is({layout:t,tokens:e,scope:n},r,o){if(t.text.
charCodeAt(r.open)!==123)return"data";let i=e[0].text;return n.kind==="data"&&i==="{"?"data":e.some(c=>c.group===r)&&o==="statement"&&n.kind!=="data"&&rs.has(i)?
"block":dd(t,r)?"data":("(!;".includes(i)||i==="define"||g(od,t.text,r.close))&&n.kind!=="local"&&n.depth<1e3&&(n.kind!=="data"||i!=="(")?"module":"closure"}var td,
nd,rs,rd,od,ss=m(()=>{"use strict";j();$e();k();V();ts();_r();td=B("export default declare abstract async"),nd=B("public private protected static readonly overr\
ide abstract declare async get set accessor"),rs=B("if else for while do switch try catch finally with case default {"),rd=B("get set value"),od=/\}\s*\)?\s*(?:\(|\.(?:call|apply)\()/y});function fd(t,e){let{text:n}=t,r=0;for(let o=e+1;o<n.length;o++){let i=n.charCodeAt(o);if(i<=32||U(i))continue;let s=n[o];if(s===">"&&n[o-1]!=="="&&r--===0)return o+
1;if(s==="<")r++;else if(s==="{")o=t.groupEnd(o)-1;else if(s==='"'||s==="'")o=Math.max(o,n.indexOf(s,o+1));else if(s==="/"&&(n[o+1]==="/"||n[o+1]==="*"))o=Math.
max(o,t.literalEnd(o)-1);else if(r===0&&!"-.:=/>".includes(s))return-o}return-n.length}function as(t,e){let{text:n,damaged:r}=t,o=0,i=e;for(;i>=0&&i<n.length&&n[i]!==
"}"&&n[i]!==">";)if(n[i]==="{")i=t.groupEnd(i);else if(n[i]==="<"){let s=n[i+1]==="/";if(i=fd(t,i),i>0&&n[i-2]!=="/"&&o++,i>0&&s&&(o-=n[i-2]==="/"?1:2),i>0&&o===
0)return i}else i++;return t.damaged=r,t.giveUp(e,Math.abs(i)),y}var cs=m(()=>{"use strict";ie();k()});function ls(t,e){let{text:n}=t,r=t.before(e);if(r===0)return!0;if(U(n.charCodeAt(r-1))){let i=tt(n,r);return md.test(i)&&n[r-i.length-1]!=="."}let o=n[r-1];return o===
")"?n[e]==="/"&&n[e+1]!==" "&&pd.test(n.slice(Math.max(0,r-120),r)):o==="+"||o==="-"?n[r-2]!==o:o==="!"?!/[\w)\]]/.test(n[r-2]??"")||n.endsWith("return!",r):!"]\
\"'`<".includes(o)}var md,pd,hd,gd,yd,bd,us,ds,fs,ms,ps,hs=m(()=>{"use strict";Me();Q();ss();ie();G();k();cs();md=/^(return|typeof|case|default|in|of|do|else|void|delete|throw|yield|await|instanceof)$/,
pd=/\b(?:if|while|for) *\((?:[^()\n]|\([^()\n]*\))*\)$/;hd=F("#!",(t,e)=>e===0?t.lineEnd(e):y),gd=x("/",(t,e)=>ls(t,e)?Tn(t,e):y),yd=/<[A-Za-z_$>]/y,bd=x("<",(t,e)=>g(
yd,t.text,e)&&ls(t,e)?as(t,e):y),us=(...t)=>({syntax:{literals:[...he,hd,w('"'),w("'"),w("`",{multiline:!0,hole:"${"}),gd,...t]},continues:Ze,read:os,contents:is,
docs:"lines"}),ds=L(()=>us(bd)),fs={name:"javascript",suffixes:"js mjs cjs jsx",interpreters:"node nodejs bun",outline:ds},ms={name:"tsx",suffixes:"tsx",outline:ds},
ps={name:"typescript",suffixes:"ts mts cts",interpreters:"deno tsx ts-node",outline:L(()=>us())}});function $n(t,e,n){let r=[],o=[];function i(c){let l=new Set(e(c[0]).map(({name:d})=>d));return c.filter(d=>{let f=e(d).map(({name:b})=>b),h=f.filter(b=>l.has(b)).
length;return h*2<l.size+f.length-h}).length*2>c.length?c:[]}function s(c,l,u){let d=c.filter(({name:O})=>O===void 0),f=c.filter(({name:O})=>O!==void 0);for(let{
name:O="",line:$,end:T}of f)u?r.push(te(O,l&&1e3+l,$,T)):o.push(te(O,l,$,T));if(d.length===0)return f;let h=d.filter(({line:O,end:$})=>$>O),b=h.length<=gs?h:i(h);
for(let{line:O,end:$}of new Set([d[0],...b]))(l===0?r:o).push(te("",l,O,$));return[...f,...h.length<=gs?h.filter((O,$)=>$===0||Ir(O)):[h[0]]]}let a=s(t,0,!0);for(let c=1;c<
Ed&&a.length>0;c++){let l=o.length>xd;a=a.flatMap(u=>u.end>u.line&&(Ir(u)||!l)?s(e(u),c,Ir(u)):[])}return{definitions:r,members:o,imports:[],isCode:n}}var xd,Ed,
gs,Ir,Dr=m(()=>{"use strict";$e();xd=2e3,Ed=24,gs=12,Ir=({line:t,end:e})=>e-t>120});function bs({text:t,from:e},n){let r=A(Sd,t,e[n]);return r?r[1]??r[2]??r[3]:void 0}function ys(t,e){let n=e;for(;n?.inner;)n=n.inner;if(!n)return[];let{endLine:r}=n,
o=t.text.charCodeAt(n.open)===123,i=[];for(let s=t.nextCode(n.line+1,r);s<=r&&!(s===r&&Ot(t.firstChar(s)));){let a=t.reach(s,r),c=o?bs(t,s):void 0,l=s;for(;!o&&
l<a&&!t.hasWords(l);)l++;(!o||c!==void 0)&&i.push({name:c,line:l,end:a,group:s<a?t.groups[s]:void 0}),s=t.nextCode(a+1,r)}return i}var wd,Sd,xs,Es=m(()=>{"use s\
trict";Dr();Le();An();G();k();wd={literals:[...he,w('"'),w("'")]},Sd=/[,{\s]{0,9}(?:"((?:[^"\\\n]|\\.){0,500})"|'([^'\n]{0,500})'|([\w$]{1,500}))\s*:/y;xs={name:"\
json",suffixes:"json jsonc json5 geojson webmanifest har",fileNames:"composer.lock pipfile.lock flake.lock deno.lock bun.lock package.resolved .eslintrc .babelr\
c",outline(t){let e=Lt(t,wd),n=e.nextCode(1,t.count),r=ys(e,e.groups[n]),o=r.length>0?bs(e,n):void 0;return o!==void 0&&r.unshift({name:o,line:n,end:n,group:void 0}),
$n(r,({group:i})=>ys(e,i),i=>e.kinds[i]===z)}}});function Ad(t,e,n){let{tokens:r,layout:o}=t,i=p(r,e);return i==="object"&&p(r,e-1)==="companion"&&!r[e+1]?.isWord?{...R("type",r[e],r[N(r,"{",e)]),name:"Compani\
on"}:n.name==='"'?{...n,name:o.text.slice(r[e+1].at+1,r[e+1].end-1)}:i==="init"?{role:"member"}:N(r,"by")<0?Ln(t,n):n}var ws,Ss=m(()=>{"use strict";Me();V();ze();
Q();G();j();ws={name:"kotlin",suffixes:"kt kts",interpreters:"kotlin",outline:L(()=>({syntax:{literals:[...De,x('"""',(t,e)=>On(t,e,t.text[e-1]==="$"?void 0:"${")),
w('"',{hole:"${"}),w("`",{raw:!0}),se]},continues:Ze,read:ee({function:"fun constructor typealias",type:"class interface object",member:"val var",import:"import\
 package",modifiers:"public private protected internal open final abstract sealed override data enum annotation inner value inline companion const lateinit susp\
end operator infix tailrec external expect actual fun",nameless:"constructor",expressionBodies:!0,refine:Ad}),docs:"lines"}))}});function Pr(t,e,n){let r=e;for(;r<t.count&&!n(t.line(r));)r++;return r}function _d(t,e){let n=t.starts[e],r=e===1&&A(vd,t.text,0)?.[1];if(r&&t.text.includes(`
${r}`))return Pr(t,2,u=>u.startsWith(r));let o=A(Td,t.text,n);if(o)return Pr(t,e,u=>u.toLowerCase().includes(o[1]?`</${o[1].toLowerCase()}>`:"-->"));let[,i,s]=A(
Od,t.text,n)??[];if(!s)return;let a=u=>{let d=u.length-u.trimStart().length;return d<i.length+4&&u.startsWith(s,d)&&/^(`+|~+)$/.test(u.trim())},c=u=>i.length>3&&
/^\S/.test(u),l=Pr(t,e+1,u=>a(u)||c(u));return l<=t.count&&!a(t.line(l))&&c(t.line(l))?l-1:l}function Md(t){let{text:e,starts:n,count:r}=t,o=[],i=new Set,s=0;for(let a=1;a<=
r;a++){let c=n[a],l=_d(t,a),u=A(kd,e,c),d=A(Cd,e,c);u?o.push(te(t.line(a).slice(u[0].length).trim(),u[1].length,a)):d&&s>0&&o.push(te(t.line(s).trim(),d[1]?1:2,
s)),l||u||d||g(Rd,e,c)?s=0:g(Ld,e,c)?s=-1:s===0&&!g(Nd,e,c)&&(s=a),s===a&&i.add(a),a=l??a}return{definitions:$d(o,r),members:[],imports:[],isCode:a=>i.has(a)}}function $d(t,e){
let n=new Array(7).fill(e);return t.toReversed().map(o=>{let i={...o,end:n[o.depth]};return n.fill(o.line-1,o.depth),i}).reverse()}var kd,Cd,Od,Td,vd,Rd,Ld,Nd,As,
ks=m(()=>{"use strict";$e();k();kd=/ {0,3}(#{1,6})(?=\s|$)/y,Cd=/ {0,3}(?:(=+)|-+)[ \t]*(?:\r?\n|$)/y,Od=/([ \t]*(?:[-*+] +|\d+[.)] +)?)(`{3,}(?![^\n]*`)|~{3,})/y,
Td=/ {0,3}<(?:!--|(pre|script|style|textarea)\b)/iy,vd=/(---|\+\+\+)[ \t]*\r?\n(?![ \t]*\r?\n)/y,Rd=/[ \t]*(?:\r?\n|$)/y,Ld=/ {0,3}(?:[-*+][ \t]|\d+[.)][ \t]|[>|]|<\/?(?:div|p|table|details|h\d)\b|\*\*\*+\s*$|___)/my,
Nd=/ {4}|\t/y;As={name:"markdown",suffixes:"md markdown mdx mdown",outline:Md}});function Ts({text:t},e){let n=t.indexOf("<?",e);return n<0?t.length:n+(t.slice(n,n+5).toLowerCase()==="<?php"?5:2)}function vs({text:t},e){return g(Os,t,e)?Os.lastIndex:
y}function Dd({tokens:t,scope:e},n,r){if(r.role==="function"&&r.name==="(")return E;if(p(t,n)==="case"&&e.kind!=="list")return E;if(r.role!=="statement")return r;
if(p(t,n)==="define")return{role:"member"};let o=t.find(i=>i.text.startsWith("$"));return o&&e.kind==="type"?R("member",o):r}var Cs,Os,Id,Pd,Rs,Ls=m(()=>{"use s\
trict";Me();V();ze();Q();ie();G();j();k();Cs=/<<<[ \t]*["']?(\w+)["']?(?=\r?\n)/y,Os=/[^\n]*?(?=\?>|\n|$)/y,Id=/(?:function|class|final|abstract) /y;Pd=(t,e,n,r,o)=>_e(
t,e,n,r,o)&&(!g(Id,t.text,t.from[r])||t.lastChar(n)!==58&&r===n+1),Rs={name:"php",suffixes:"php phtml",interpreters:"php",outline:L(()=>({syntax:{literals:[F("/\
/",vs),F("#",(t,e)=>t.text[e+1]==="["?y:vs(t,e)),Qt("/*","*/"),F("?>",Ts),x("<<<",(t,e)=>{let n=A(Cs,t.text,e)?.[1];return n?yt(t,Cs.lastIndex,n,!1):y}),F("<",(t,e)=>t.
before(e)===0?Ts(t,e):y),w("'",{multiline:!0}),w('"',{multiline:!0}),w("`",{multiline:!0})]},continues:Pd,read:ee({function:"function",type:"class interface tra\
it",record:"enum",namespace:"namespace",member:"const case",import:"use require require_once include include_once",modifiers:"public private protected static ab\
stract final readonly var",refine:Dd}),docs:"lines"}))}});var Ns,Bd,_s,Ms=m(()=>{"use strict";$e();k();Ns={name:"text",suffixes:"txt text csv tsv psv dat jsonl ndjson diff patch rst svg map sum",fileNames:"license lice\
nce copying notice authors contributors readme changelog changes news",outline:()=>({definitions:[],members:[],imports:[],isCode:()=>!1})},Bd=/([A-Z][A-Z ]+)\r?$| {4}([\w.-]+) \(/my,
_s={name:"gemfile-lock",fileNames:"gemfile.lock",outline({text:t,starts:e,count:n}){let r=[];for(let o=1;o<=n;o++){let i=A(Bd,t,e[o]);i&&r.push(te(i[1]??i[2],i[1]?
0:1,o))}return{definitions:r,members:[],imports:[],isCode:()=>!1}}}});function Wd(t){let e={multiline:t.length>1},n={...e,hole:"{"};return x(t,(r,o)=>{let i=o+t.length,s=H(r,i,t,e);if(!/^r?[ft]r?$/i.test(tt(r.text,o)))return s;let a=r.
text.slice(i,s).replace(/\{\{|\}\}/g,"");return a.split("{").length>a.split("}").length?H(r,i,t,n):s})}function Ud(t,e,n){let{tokens:r}=t;return r[0].text==="@"?
He:n.role==="function"&&p(r,e)==="type"&&!r[e+1].isWord?E:n.role!=="statement"?{...n,opener:void 0}:p(r,1)==="__name__"?{role:"member"}:Fd.has(r[0].text)?E:ji(t,
0)}var Fd,$s,Is=m(()=>{"use strict";V();ze();Q();G();j();k();Fd=B("else try finally except lambda");$s={name:"python",suffixes:"py pyi pyw bzl star",fileNames:"\
sconstruct sconscript build.bazel",interpreters:"python pypy uv",outline:L(()=>({syntax:{literals:[pe("#"),...['"""',"'''",'"',"'"].map(Wd),nt]},opensBlock:(t,e,n)=>t.
lastChar(n)===58,read:ee({function:"def type",type:"class",import:"import from",modifiers:"async",refine:Ud}),docs:"docstring"}))}});function In(t,e){let{text:n}=t;if(Se(n,e))return!0;let r=t.before(e);if(!U(n.charCodeAt(r-1)))return!`)]}"'.$`.includes(n[r-1])&&!(n[r-1]===":"&&r===e);let o=tt(
n,r);return jd.test(o)||o!=="def"&&r<e&&!" =".includes(n[e+1])}var Br,Gd,Ds,jd,Hd,Ps,Bs=m(()=>{"use strict";ie();G();k();Br={multiline:!0,hole:"#{"},Gd=/%([qQwWiIrsx]?)([^\w\s])/y,
Ds=/\?(?:\\.|[^\w\s])(?!\w)/y,jd=/^(if|elsif|unless|when|while|until|and|or|not|return|then|in)$/;Hd=x("%",(t,e)=>{let n=A(Gd,t.text,e);if(!n||!In(t,e))return y;
let[{length:r},,o]=n,i=")]}>"["([{<".indexOf(o)]??o,s=1;for(let a=e+r;a<t.text.length;a++){let c=t.text[a];if(c==="\\")a++;else{if(c===i&&--s===0)return a+1;c===
o&&s++}}return t.giveUp(e,t.text.length)}),Ps=[pe("#"),F("=begin",(t,e)=>Se(t.text,e)?yt(t,e,"=end",!1):y),F("__END__",({text:t},e)=>Se(t,e)?t.length:y),x("$",({
text:t},e)=>"\"'`/\\".includes(t[e+1]??" ")?e+2:y),w('"',Br),w("'",{multiline:!0}),x("`",(t,e)=>In(t,e)?H(t,e+1,"`",Br):y),x("/",(t,e)=>In(t,e)?H(t,e+1,"/",Br):
y),x("?",(t,e)=>g(Ds,t.text,e)&&In(t,e)?Ds.lastIndex:y),Hd,Nt(/<<(?:[-~]?(?:"([^"\n]+)"|'([^'\n]+)'|`(\w+)`)|[-~](\w+)|(?<![\w)\]]<<)([A-Z_]\w*))/y),nt]});function qd({tokens:t,layout:e,scope:n},r,o){let i=t[0].text;if(o.role==="function")return{role:"function",name:A(Kd,e.text,t[r].at)?.[1]??o.name,line:o.line};if(o.
role!=="statement")return p(t,r+1)===":"?E:{...o,opener:void 0};if(n.kind==="local"||n.kind==="data")return E;let s=N(t,"{"),a=N(t,"do")>0||s>0&&p(t,s-1)!=="=";
return a&&zd.test(i)?{role:i==="namespace"?"namespace":"function",name:p(t,2)}:p(t,1)==="="?{role:a?"holder":"member",name:i}:n.kind==="type"&&t[0].isWord&&!/^(end|if|unless|els\w+|begin|rescue|ensure|case|when)$/.
test(i)?{role:a?"holder":"member",name:i}:E}var Kd,zd,Yd,Fs,Ws=m(()=>{"use strict";V();ze();Q();j();k();Bs();Kd=/def\s+((?:\w+\.)?[^\s(;]+)/y,zd=/^(task|namespace|define_method|define_singleton_method)$/;
Yd=(t,e)=>!/^(private|protected|public)$/.test(t.code(e)),Fs={name:"ruby",suffixes:"rb rake gemspec ru podspec jbuilder rbi",fileNames:"gemfile rakefile podfile\
 fastfile vagrantfile guardfile brewfile capfile",interpreters:"ruby jruby",outline:L(()=>({syntax:{literals:Ps},continues:(t,e,n,r,o)=>t.lastChar(n)===44&&o.kind!==
"data",opensBlock:Yd,read:ee({function:"def",type:"class module",import:"require require_relative gem",modifiers:"private protected public private_class_method \
module_function memoize ruby2_keywords helper_method",refine:qd}),docs:"lines"}))}});function Qd(t,e){let n=t[e];for(let r=P(t,e+1);r<t.length;r=P(t,r+1)){let o=t[r];if(o.text==="{"||o.text==="where")break;(o.isWord||o.text==="("||o.text==="[")&&
(n=o)}return n}function Xd({tokens:t,scope:e},n,r){let o=p(t,n);if(o==="impl")return R("type",Qd(t,n),t[N(t,"{",n)]);if(o==="macro_rules")return R("function",S(
t,n+2),t[n+3]);if(o==="#")return q;if(r.role!=="statement"||e.kind==="list"||e.kind==="data")return r;let i=e.kind!=="local"&&N(t,"!",n)>0,s=t.findLast((a,c)=>a.
group&&c>=n);return o==="{"&&n>0?{role:"holder",opener:s}:i?{role:"holder",name:o,line:t[n]?.line,opener:s}:r}var Vd,Jd,Us,Gs=m(()=>{"use strict";Me();V();ze();
Q();G();j();Vd={multiline:!0},Jd=x('"',(t,e)=>{let n=e;for(;t.text[n-1]==="#";)n--;return/^[bc]?r$/.test(tt(t.text,n))?Y(t,e+1,`"${"#".repeat(e-n)}`):H(t,e+1,'"',
Vd)});Us={name:"rust",suffixes:"rs",outline:L(()=>({syntax:{literals:[...De,Jd,se]},continues:_e,read:ee({function:"fn type macro",type:"trait",record:"struct e\
num union",namespace:"mod",member:"const static",import:"use crate",modifiers:"pub async unsafe safe extern const default auto",refine:Xd}),docs:"marked"}))}});function Ks(t,e,n){let r=t.text.slice(Math.max(t.from[n],t.to[n]-5),t.to[n]);return/(?:[\w)\]"] ?:|[^=!<>]=|=>| with)$/.test(r)||g(ef,t.text,t.from[e])}function tf(t,e,n,r){
return t.firstChar(r)!==123&&Ks(t,e,n)?!1:Ze(t,e,n,r)&&!g(Zd,t.text,t.from[r])}function nf({tokens:t,scope:e},n,r){let o=p(t,n);if(o==="case"&&e.kind!=="list")return E;
if(o==="given"){let i=t[N(t,"{",n)];return{role:N(t,"=")<0?"type":"function",name:p(t,n+1),opener:i}}return o==="package"?"{:".includes(t[t.length-1].text)?r:{role:"\
import"}:o==="extension"&&!"([".includes(p(t,n+1)||" ")?E:r}var Hs,Zd,ef,js,zs,qs=m(()=>{"use strict";Me();V();ze();Q();G();j();k();Hs="private protected overri\
de final sealed abstract implicit lazy case inline transparent opaque open infix package",Zd=new RegExp(`(?:${Hs.replaceAll(" ","|")}|def|val|var|type|class|tra\
it|object)[ [](?!val )`,"y"),ef=/extension *[([]/y,js=(t,e)=>U(t.charCodeAt(e-1))?"${":void 0;zs={name:"scala",suffixes:"scala sc sbt",interpreters:"scala scala\
-cli",outline:L(()=>({syntax:{literals:[...De,x('"""',(t,e)=>On(t,e,js(t.text,e))),x('"',(t,e)=>H(t,e+1,'"',{hole:js(t.text,e)})),w("`",{raw:!0}),se]},continues:tf,
opensBlock:Ks,read:ee({function:"def type",type:"class trait object extension",record:"enum",namespace:"package",member:"val var case",import:"import export",modifiers:Hs,
nameless:"extension",expressionBodies:!0,refine:nf}),docs:"lines"}))}});function Ys(t,e,n,r){let{text:o}=t,i=0;for(let s=e+1;s<o.length;s++){let a=o[s];if(a===n&&(n==="("||i===0))i++;else{if(a===r&&--i===0)return s+1;a===`
`&&t.heredocs.length>0?s=t.heredocsEnd(s):(n==="("?"\\\"'`$#<":'\\"$').includes(a)?s=Math.max(s,t.literalEnd(s)-1):a==="'"&&o[s+2]==="'"&&(s+=2)}}return t.unclosed()}
function cf({layout:t,line:e,tokens:n}){let{text:r,from:o}=t,i=A(Vs,r,o[e])??A(of,r,o[e]);if(i){let a=n[N(n,"{")];return{role:"function",name:i[1]??i[2],opener:a??
n[n.length-1]}}let s=t.indents[e]===0&&A(rf,r,o[e]);return s?{role:"member",name:s[1]??s[2]}:g(sf,r,o[e])?q:E}var Vs,rf,of,sf,Dn,af,lf,Fr,Js=m(()=>{"use strict";
V();Q();ie();G();j();k();Vs=/function[ \t]+([^\s(){}]+)|([^\s()={}$"'<>|&;]+)[ \t]*\([ \t]*\)/y,rf=/(?:(?:export|readonly|declare|typeset)(?: +-\w+)* +)?(\w+)=|alias +([\w.-]+)=/y,
of=/(?:@test|test_expect_\w+|Describe|It) +(?:\w+ +)?["']([^"'\n]*)/y,sf=/(?:source|\.) /y,Dn=/\(\((?:[^()\n]|\([^()\n]{0,200}\)){0,400}\)\)/y;af=x('"',(t,e)=>{
let{text:n}=t;for(let r=e+1;r<n.length;r++){let o=n[r];if(o==='"')return r+1;o==="\\"?r++:(o==="`"||o==="$"&&n[r+1]!=="'")&&(r=Math.max(r,t.literalEnd(r)-1))}return t.
unclosed()});lf=(t,e)=>g(Vs,t.text,t.from[e]),Fr={name:"shell",suffixes:"sh bash zsh ksh bats",fileNames:".bashrc .bash_profile .bash_aliases .profile .zshrc .z\
profile .zshenv pkgbuild",interpreters:"sh bash zsh ksh dash ash bats",outline:L(()=>({syntax:{literals:[F("#",(t,e)=>e===0||/[\s;&]/.test(t.text[e-1])?t.lineEnd(
e):y),x("$((",({text:t},e)=>g(Dn,t,e+1)?Dn.lastIndex:y),x("((",({text:t},e)=>g(Dn,t,e)?Dn.lastIndex:y),x("$(",(t,e)=>Ys(t,e,"(",")")),x("${",(t,e)=>Ys(t,e,"{","\
}")),x("$'",(t,e)=>H(t,e+2,"'",{multiline:!0})),af,w("'",{multiline:!0,raw:!0}),w("`",{multiline:!0}),x("<<<",(t,e)=>e+3),Nt(/<<-?[ \t]*(?:"([^"\n]+)"|'([^'\n]+)'|\\?([^\s;&|<>()"'$]+))/y),
nt],brackets:"{}"},continues:(t,e,n,r)=>e===n&&"{(".includes(t.text[t.from[r]])&&lf(t,e)&&!t.code(e).endsWith("}"),opensBlock:()=>!0,read:cf,docs:"any"}))}});function wf(t,e,n,r,{kind:o}){let{text:i,from:s,indents:a}=t,c=a[r]>a[e];if(o==="list")return t.lastChar(n)!==44&&c;let l=()=>g(hf,i,s[e]);return t.lastChar(n)!==
59?!g(pf,i,s[r])||c&&l():(c?a[n]>a[e]:g(yf,i,s[r]))&&l()}function Sf({tokens:t,layout:e,scope:n}){let r=d=>p(t,d).toLowerCase();if(n.kind!=="top")return E;if(r(
0)==="alter")return r(1)==="table"?{role:"member"}:E;if(r(0)!=="create")return E;let o=1;for(;uf.has(r(o));)o++;r(o+1)==="="&&(o=Math.max(o,t.findIndex(({text:d})=>/^(view|function|procedure|trigger|event)$/i.
test(d))));let i=o+1;for(;df.has(r(i));)i++;let{at:s,line:a}=S(t,i),c=a?A(gf,e.text,s)?.[0].replace(/["`[\]]/g,""):"",l=t.find(({group:d})=>d);if(l&&/^(table|type)$/.
test(r(o)))return{role:"record",name:c,line:a,opener:l};let u=t.find(({text:d},f)=>f>i&&ff.has(d.toLowerCase()));return{role:"function",name:c,line:a||void 0,opener:u}}
var uf,df,ff,mf,pf,hf,gf,yf,bf,xf,Ef,Qs,Xs=m(()=>{"use strict";V();Q();ie();G();j();k();uf=B("or replace alter unique temp temporary unlogged materialized recur\
sive constraint default foreign event trusted procedural global local virtual clustered nonclustered"),df=B("if not exists concurrently class family body"),ff=B(
"as is begin return select"),mf=/\$(?:[A-Za-z_]\w*)?\$/y,pf=/(?:create\s|alter\s+table|drop\s|go\s*$|delimiter\s|\/\s*$)/imy,hf=/create\b[^\n(;]{0,100}\b(?:function|proc(?:edure)?|trigger|package)\b/iy,
gf=/[^\s(;]{1,200}/y,yf=/(?:begin|declare|end\b(?!\s*(?:if|loop|while|case)))/iy,bf=x("'",(t,e)=>{let{text:n}=t,r=/^\We$/i.test(n.slice(Math.max(0,e-2),e));for(let o=e+
1;o<n.length;o++)if(n[o]==="\\"&&(r||n[o+1]==="\\"||/^'(?:\w|'[,)])/.test(n.substr(o+1,3))))o++;else if(n[o]==="'"&&n[++o]!=="'")return o;return t.unclosed()}),
xf=x("$",(t,e)=>{let n=A(mf,t.text,e)?.[0],r=U(t.text.charCodeAt(e-1))||/(delimiter|end|;)\s*$/i.test(t.text.slice(Math.max(0,e-12),e));return n&&!r?Y(t,e+n.length,
n):y}),Ef=F(";",(t,e)=>t.text.endsWith("FROM stdin",e)?Y(t,e,`
\\.`):y);Qs={name:"sql",suffixes:"sql psql pgsql ddl",outline:L(()=>({syntax:{literals:[pe("--"),De[1],...["\\","# "].map(t=>F(t,(e,n)=>Se(e.text,n)?e.lineEnd(n):
y)),bf,w('"',{raw:!0}),w("`",{raw:!0}),xf,Ef],brackets:"()"},continues:wf,read:Sf,docs:"any"}))}});function Cf(t,e,n){return p(t.tokens,e)==="case"&&t.scope.kind==="local"?E:Ln(t,n)}var Zs,Af,kf,ea,ta=m(()=>{"use strict";Me();V();ze();Q();ie();vn();G();j();k();
Zs=/(#{1,20})("""(?=\s)|"|\/)/y,Af=x("#",(t,e)=>{let n=A(Zs,t.text,e);return n?Y(t,Zs.lastIndex,n[2]+n[1]):y}),kf=x("/",(t,e)=>"=(,:".includes(t.text[t.before(e)-
1])&&!" ),".includes(t.text[e+1])?Tn(t,e):y);ea={name:"swift",suffixes:"swift",interpreters:"swift",outline:L(()=>({syntax:{literals:[...De,w('"""',{multiline:!0,
hole:"\\("}),w('"',{hole:"\\("}),Af,kf,_t]},continues:Ze,read:ee({function:"func init deinit subscript typealias associatedtype macro",type:"class struct enum p\
rotocol extension actor",member:"let var case",import:"import",modifiers:"public private fileprivate internal open package final static class override required \
convenience mutating nonmutating lazy weak unowned dynamic optional indirect nonisolated isolated distributed prefix postfix infix consuming borrowing __consumi\
ng",nameless:"init deinit subscript",refine:Cf}),docs:"lines"}))}});function vf(t){let{count:e}=t.source,n=[{line:0,end:0,keys:[]}];for(let r=t.nextCode(1,e);r<=e;){let o=t.reach(r,e),i=t.firstChar(r)!==91&&A(na,t.text,t.from[r]);
i===!1&&n.push({line:r,end:o,keys:[]});let s=n[n.length-1];i&&s.keys.push(te(i[1],1,r,o)),s.end=o,r=t.nextCode(o+1,e)}return n}function Rf(t){let e=[],n=[],r=new Set;
for(let{line:o,end:i,keys:s}of vf(t)){let a=o>0?t.code(o):"",c=a.replace(/^\[+\s*|\s*\]+$/g,""),l=a.startsWith("[["),u=r.has(c),d=c.includes(".")&&r.has(c.split(
".")[0]),f=l?s.find(h=>h.name==="name"):void 0;(l||d)&&r.add(c),f&&e.push(te(A(na,t.text,t.from[f.line])?.[2]??c,0,f.line,i)),o>0&&!(u&&f?.line===o+1)&&e.push(te(
c,+d,o,i));for(let h of s)!l&&!d&&i-o>120?e.push({...h,depth:1e3}):(!u||l&&h.name==="version")&&n.push(h)}return{definitions:e,members:n,imports:[],isCode:o=>t.
kinds[o]===z}}var Tf,na,ra,oa=m(()=>{"use strict";Le();An();G();$e();k();Tf={literals:[pe("#"),w('"""',{multiline:!0}),w("'''",{multiline:!0,raw:!0}),w('"'),w("\
'",{raw:!0})]},na=/([^=\n]{1,200}?)[ \t]*=[ \t]*(?:["']([^"'\n]{0,200}))?/y;ra={name:"toml",suffixes:"toml",fileNames:"cargo.lock uv.lock poetry.lock pdm.lock g\
opkg.lock pipfile",outline:t=>Rf(Lt(t,Tf))}});function ia(t){let{text:e,starts:n,count:r}=t,o=new Int32Array(r+2).fill(-1);for(let i=1;i<=r;i++){let s=0;for(let a=n[i];a<n[i+1]-1&&o[i]<0;a++)e.charCodeAt(a)>
32&&(o[i]=s),s++}return o}var sa=m(()=>{"use strict";k()});var Pn,aa,Wr,Lf,Ur,ca,la=m(()=>{"use strict";Dr();sa();k();Pn=/("[^\n]{0,999}?"|'[^\n]{0,999}?'|[^\s#"'[{][^\n]{0,999}?)[ \t]*:(?=\s|$)/y,aa=/(?:[ \t]+[&!]\S*){0,2}[ \t]*(?:#|\r?\n|$)/y,
Wr=/-(?: +|(?=\s|$))/y,Lf=/(?:---|\.\.\.)(?:\s|$)|%/y,Ur=class{source;indents;constructor(e){this.source=e,this.indents=ia(e);for(let n=1;n<=e.count;n++)e.text[e.
starts[n]+this.indents[n]]==="#"&&(this.indents[n]=-1)}isKey(e){return this.indents[e]>=0&&g(Pn,this.source.text,this.source.starts[e]+this.indents[e])}nodes(e,n,r){
let o=[];for(let i=e;i<=n;i++){let s=(i===e?r:void 0)??this.indents[i];if(s<0||s===0&&g(Lf,this.source.text,this.source.starts[i]))continue;let a=this.nodeAt(i,
s,n);a&&o.push(a),i=a?.end??i}return o}nodeAt(e,n,r){let{text:o,starts:i}=this.source,s=i[e]+n;if(g(Wr,o,s)){let u=Wr.lastIndex,d=this.blockEnd(e,n,r,!1);if(g(aa,
o,s+1))return{name:void 0,line:Math.min(e+1,d),end:d,inside:{line:e+1}};let f=g(Pn,o,u)?{line:e,column:u-i[e]}:void 0;return{name:void 0,line:e,end:d,inside:f}}
let a=A(Pn,o,s);if(!a)return;let c=g(aa,o,Pn.lastIndex),l=this.blockEnd(e,n,r,c);return{name:a[1].replace(/^["']|["']$/g,""),line:e,end:l,inside:c?{line:e+1}:void 0}}blockEnd(e,n,r,o){
let{text:i,starts:s}=this.source,a=e;for(let c=e+1;c<=r;c++){let l=this.indents[c];if(!(l<0)){if(l<n||l===n&&!(o&&g(Wr,i,s[c]+l)))break;a=c}}return a}},ca={name:"\
yaml",suffixes:"yaml yml",fileNames:"yarn.lock pubspec.lock podfile.lock .clang-format citation.cff",outline(t){let e=new Ur(t),n=({inside:r,end:o})=>r?e.nodes(
r.line,o,r.column):[];return $n(e.nodes(1,t.count),n,r=>e.isKey(r))}}});function Gr(t,e){return e&&!e.includes(" ")?Nf.find(n=>` ${n[t]??""} `.includes(` ${e} `)):void 0}function Mt(t,e){return Gr("fileNames",Ht(t).toLowerCase())??Gr(
"suffixes",Je(t))??Gr("interpreters",_f.exec(e.slice(0,200))?.[1])??(Je(t)===""&&Mf.test(e)?Fr:Yi)}var Nf,_f,Mf,Bn=m(()=>{"use strict";Qe();_i();$i();Fi();Ki();
Vi();Qi();hs();Es();Ss();ks();Ls();Ms();Is();Ws();Gs();qs();Js();Xs();ta();oa();la();Nf=[ps,ms,fs,$s,Hi,Us,Ji,ws,ea,zs,Mi,Ri,Li,Ni,Fs,Rs,Pi,Bi,Fr,Qs,As,ca,ra,xs,
_s,Ns],_f=/^#!\s*\S*\/(?:env\s+(?:-\S+\s+|\w+=\S*\s+)*)?([a-z-]+)/,Mf=/^(?:function )?[\w:.-]{1,80} ?\(\)\s{0,9}\{/m});function $f(t){let e=new Map;for(let{depth:n,line:r}of t){let o=e.get(n);o===void 0?e.set(n,[r]):o[o.length-1]!==r&&o.push(r)}return[...e].sort(([n],[r])=>n-r).
map(([,n])=>n)}function ua(t,e,n){let r=t.limit;t.limit=n;let o=e.length<=n.maxLines&&t.show(e);return t.limit=r,o}function If(t,e){let n=t.limit.maxLines-t.lines,
r=1-Math.min(1,n/e.length),o=Math.max(Math.min(8,Math.ceil(n/3)),Math.ceil(n*.2*r),1),i=e[e.length-1]-e[0]+1,s=Array.from({length:o},()=>[]);for(let a of e)s[Math.
floor((a-e[0])*o/i)].push(a);o>1&&s[o-1].reverse();for(let a=0;s.length>0;a++)s=s.filter(c=>a<c.length&&t.show([c[a]]))}function da(t,e,n){let{maxLines:r,maxBytes:o}=t.
limit;if(ua(t,n,t.limit))return!0;let i={maxLines:r*(1-.1),maxBytes:o*(1-.1)},s=$f(e).find(u=>!ua(t,u,i))??[],{count:a}=t.source;t.needsMarker=(u,d)=>t.definitionsIn(
u,d)>0||d===a&&!t.isFiller(u,d);let c=(u,d)=>d===a?1/0:t.definitionsIn(u,d),l=t.gaps().filter(({from:u,to:d})=>t.needsMarker(u,d));for(let u of l.sort((d,f)=>c(
f.from,f.to)-c(d.from,d.to)))t.mark(u);return s.length>0&&If(t,s),!1}var fa=m(()=>{"use strict"});function tn(t,e){let n=0,r=t.length;for(;n<r;){let o=n+r>>1;t[o]<e?n=o+1:r=o}return n}var jr,en,Df,Fn,Hr=m(()=>{"use strict";k();At();mn();jr=1,en=2,Df=/^\s*(?:@?end|fi|done|esac|<\/\w+>|\/\/\/ <\/?\w+>)\W*$/;
Fn=class{bytes=0;lines=0;limit;needsMarker=()=>!1;source;width;flags;shown;definitions;constructor(e,n,r){this.source=e,this.definitions=n,this.limit=r,this.width=
Te(e.count),this.flags=new Uint8Array(e.count+2),this.shown=[0,e.count+1]}has(e){return this.flags[e]===jr}definitionsIn(e,n){return tn(this.definitions,n+1)-tn(
this.definitions,e)}bytesOf(e){return Wo(this.source,e,this.width)}isFiller(e,n){let{source:r}=this;for(let o=e;o<=n;o++){let i=r.starts[o],s=r.end(o);for(;i<s&&
!U(r.text.charCodeAt(i));)i++;if(i<s&&(s-i>20||!Df.test(r.line(o))))return!1}return!0}gaps(){let{shown:e}=this,n=[];for(let r=1;r<e.length;r++)e[r]>e[r-1]+1&&n.
push({from:e[r-1]+1,to:e[r]-1});return n}show(e){let{bytes:n,lines:r}=this;this.split(e,!1);let o=this.lines<=Math.max(r,this.limit.maxLines)&&this.bytes<=Math.
max(n,this.limit.maxBytes);return o?this.split(e,!0):this.restore(n,r),o}mark({from:e,to:n}){if(this.flags[e]===en)return!0;let r=this.bytes+this.markerBytes(e,
n);return r>this.limit.maxBytes||this.lines>=this.limit.maxLines?!1:(this.flags[e]=en,this.restore(r,this.lines+1),!0)}render(){let{shown:e,source:n,width:r}=this,
o=[];for(let i=1;i<e.length;i++){let s=e[i-1]+1,a=e[i];this.flags[s]===en&&o.push(fn(s,a-1,this.definitionsIn(s,a-1),r)),a<=n.count&&o.push(Fo(a,n.line(a),r))}return o.
join(`
`)}restore(e,n){this.bytes=e,this.lines=n}markerBytes(e,n){return Uo(e,n,this.definitionsIn(e,n),this.width)}split(e,n){let{shown:r,flags:o}=this;for(let i=0;i<
e.length;){if(o[e[i]]===jr){i++;continue}let s=tn(r,e[i]),a=r[s-1]+1,c=r[s]-1;for(n?o[a]=0:o[a]===en&&this.restore(this.bytes-this.markerBytes(a,c),this.lines-1);i<
e.length&&e[i]<=c;a=e[i++]+1)this.leaveGap(a,e[i]-1,n),n?(o[e[i]]=jr,r.splice(s++,0,e[i])):this.restore(this.bytes+this.bytesOf(e[i]),this.lines+1);this.leaveGap(
a,c,n)}}leaveGap(e,n,r){e>n||!this.needsMarker(e,n)||(r?this.flags[e]=en:this.restore(this.bytes+this.markerBytes(e,n),this.lines+1))}}});function rt(t,e){let n=0;return()=>n<t.length?e(t[n++]):void 0}function ga(t,e,n){return new Kr(t,e,n).selection}var Pf,ma,Bf,pa,Ff,Wf,Uf,ha,Kr,ya=m(()=>{"use s\
trict";k();fa();$e();Hr();Pf=10,ma=.15,Bf=2e3,pa=12,Ff=4,Wf=/^\W*(?:<\/?\w+>\W*$|eslint-|biome-ignore|prettier-|@ts-|noinspection|NOLINT|type: ignore|pylint|rubocop|swiftlint|stylelint|shellcheck|\$FlowFixMe|[ru]["']+$)/,
Uf=(t,e)=>t.line-e.line,ha=(t,e)=>t.depth-e.depth||t.line-e.line,Kr=class{selection;source;outline;inSignature;constructor(e,n,r){this.source=e,this.outline=n,this.
inSignature=new Uint8Array(e.count+2);let o=n.definitions.toSorted(Uf),i=[];for(let{line:c}of o)c!==i[i.length-1]&&i.push(c);this.selection=new Fn(e,i,r),da(this.
selection,o,i);let s=o.filter(({line:c})=>this.selection.has(c));if(s.length===0&&n.members.length+n.imports.length===0||!this.markLongGaps(s))return;let a=e.printedLength(
r.maxBytes/ma)*ma;this.selection.limit={...r,maxBytes:Math.min(r.maxBytes,Math.max(Bf,a))},this.showDetail(s.sort(ha)),this.selection.limit=r,s.length>0&&this.showSignposts()}markLongGaps(e){
let{selection:n,inSignature:r}=this;for(let{line:i,signatureEnd:s}of e)s>i&&r.fill(1,i+1,s+1);let o=n.needsMarker;return n.needsMarker=(i,s)=>s-i+1>=Pf||r[i]===
1||o(i,s),this.markGaps()}markGaps(e=this.selection.needsMarker){let{selection:n,inSignature:r}=this,o=n.gaps().filter(({from:i,to:s})=>e(i,s));return o.sort((i,s)=>r[s.
from]-r[i.from]||s.to-s.from-(i.to-i.from)),o.every(i=>n.mark(i))}showDetail(e){let{selection:n,outline:r}=this;this.showSignatures(e);let o=r.members.toSorted(
ha),i=[...e,...o];this.inEvenShares([rt(o,({start:c,line:l})=>[...this.linesOf(c,l-1,!0),l]),rt(i,c=>this.proseOf(c).slice(0,1)),rt(r.imports,({line:c,end:l})=>l>
c&&this.hasWords(l)?[c,l]:[c])]);let s=n.needsMarker,a=(c,l)=>s(c,l)||!n.isFiller(c,l);this.markGaps(a)&&(n.needsMarker=a,this.inEvenShares([rt(i,c=>this.proseOf(
c)),rt(r.imports,({line:c,end:l})=>n.has(c)?this.linesOf(c+1,l):[])]))}showSignatures(e){let n=[],r=[];for(let o of e){let{start:i,line:s,signatureEnd:a}=o;s-i>
pa?n.push([i]):i<s&&n.push(this.linesOf(i,s-1,!0)),a-s>pa?r.push(o):a>s&&n.push(this.linesOf(s+1,a))}this.inEvenShares([rt(n.sort((o,i)=>o.length-i.length),o=>o)]),
this.inEvenShares(r.map(o=>rt(this.outline.parametersOf?.(o)??[],i=>[i])),1),this.inEvenShares([rt(r,({line:o,signatureEnd:i})=>this.linesOf(o+1,i))])}showSignposts(){
let{selection:e,source:n,outline:r}=this,o=e.gaps().find(({from:i,to:s})=>s-i>Math.max(120,n.count/2));for(let i=1;o&&i<4;i++){let s=o.from+Math.floor((o.to-o.from)*
(i-.25)/4),a=s+Math.min(120,o.to-o.from>>3),c=this.linesOf(s,a).filter(d=>r.isCode(d)&&this.hasWords(d)),l=d=>n.line(d).search(/\w/),u=c.sort((d,f)=>l(d)-l(f))[0];
u&&e.show([u])}}inEvenShares(e,n=Ff){let{selection:r}=this,o=e.map(i=>({next:i,spent:0,misses:0}));for(;o.length>0;){let i=o[0],s=i.next(),a=r.bytes;s?.length&&
(i.misses=r.show(s)?0:i.misses+1),i.spent+=r.bytes-a,s===void 0||i.misses>=n?o.shift():o.length>1&&i.spent>o[1].spent&&o.sort((c,l)=>c.spent-l.spent)}}linesOf(e,n,r=!1){
let o=[];for(let i=e;i<=n;i++)(!r||this.outline.isCode(i))&&o.push(i);return o}hasWords(e){return gn(this.source.text,this.source.starts[e],this.source.end(e))}proseOf(e){
return(this.selection.has(e.line)&&this.outline.docOf?.(e)||[]).filter(r=>this.hasWords(r)&&!Wf.test(this.source.line(r)))}}});var ba={};je(ba,{skeletonOf:()=>zr});function zr(t,e,n){let r=Mt(t,e.text),o=ga(e,r.outline(e),n),i=o.definitionsIn(1,e.count),s=e.count,a=0;for(let{from:c,to:l}of o.
gaps())s-=l-c+1,a+=o.definitionsIn(c,l);return{language:r.name,text:o.render(),shown:s,definitions:i,omitted:a}}var qr=m(()=>{"use strict";Bn();ya()});function Hf(t){return/^(?:md|mdx|markdown)$/.test(Je(t))&&(jf.test(Ht(t))||jt(t.toLowerCase()).includes(".claude"))}function $t(t,e){if(e.disabled)return{pass:"\
CB_DISABLE is set"};let n=e.pass.find(r=>Xo(t,r));return n?{pass:`it matches ${n} in CB_PASS`}:Gf.test(Je(t))?{pass:"it is an image, a PDF or a notebook"}:Hf(t)?
{pass:"it instructs the agent"}:void 0}function Yr(t,e){let n=br(t);return n?{pass:`it ${n}`}:t.size<=e.minLines?xa(e):$t(t.realPath,e)}async function Vr(t,e,n){
if(e.count<=n.minLines)return xa(n);let{skeletonOf:r}=await Promise.resolve().then(()=>(qr(),ba)),o=r(t,e,n);if(o.definitions===o.omitted)return{pass:"it has no\
 definition to show"};let i=zo(t,e.count,o),s=2*Ut(i);return e.printedLength(s)<s?{pass:"its skeleton would save less than half"}:{text:i,skeleton:o,source:e}}async function Jr(t,e,n,r){
let o=await dt(t,n);return typeof o=="string"?{pass:`it ${o}`}:Vr(e,o,r)}async function Wn(t,e,n){let r=await t.stat(e),o=$t(e,n)??Yr(r,n)??await Jr(t,e,r,n);return"\
pass"in o?o:{...o,...r}}var Gf,jf,xa,nn=m(()=>{"use strict";pr();oe();Qe();pn();Zo();wr();Gf=/^(?:png|jpe?g|gif|webp|pdf|ipynb)$/,jf=/^(?:claude(?:\.local)?|agents|skill)\.md$/i;
xa=({minLines:t})=>({pass:`it has ${v(t,"line")} or fewer (CB_MIN_LINES)`})});async function Qr(t,e,n){let{host:r,call:o,facts:i,era:s}=t,a={v:1,agent:o.agent,call:o.id,by:r.nonce,act:e,...s,served:n},c=await r.append(Sr(o.session,i.realPath),
a),[l,...u]=c.filter(f=>f.call===o.id&&f.agent===o.agent);if(!l)throw new Error("the event was not stored");let d=l.by===r.nonce&&!u.some(f=>f.by===r.nonce);return{
memory:xr(c,o.agent,o.id,s.era),isFirst:d}}async function Ea({host:t,call:e,facts:n},r,o){let i={session:e.session,agent:e.agent,project:await t.project(),path:n.
realPath};await t.record({v:1,...o,at:t.now(),servedAt:r.at,...i,refused:r.refused}).catch(()=>{})}function Kf({input:t}){return Object.keys(t).filter(n=>n!=="f\
ile_path"&&t[n]!==void 0).length===0?"plain":Number(t.offset??1)<=1&&t.limit==null?"whole":"range"}async function wa(t,e,n){let{served:r,outcome:o}=e;if(!r)return;
let i=r.refused?void 0:await dt(t.host,t.facts),{offset:s,limit:a,allow_large:c}=t.call.input,l=Math.max(1,Number(s)||1),u=l+(Number(a)||1/0)-1,d=typeof i=="obj\
ect"?xe(i,l,u,c?1/0:Wt):0,f=n?Math.max(d,r.baseline):d;await Ea(t,r,{kind:n?"whole":"range",tokens:f,baseline:0,after:o})}function zf({text:t,skeleton:e,source:n},{
host:r,facts:o}){let i=o.size>lt,s=i?0:xe(n);return{at:r.now(),baseline:s,refused:i,hidden:n.count-e.shown,markers:t.match(gr)??[]}}async function qf(t){let{host:e,
path:n,facts:r}=t,o=await Jr(e,n,r,e.settings);if("pass"in o||!await e.mayRead(n,r.realPath))return t.memory.served?Sa(t,"whole"):qe;let i=zf(o,t),{memory:s,isFirst:a}=await Qr(
t,"plain",i);return Gt(s,"plain")==="pass"?(a&&await wa(t,s,!0),qe):(a&&await Ea(t,i,{kind:"skeleton",tokens:Ve(o.text),baseline:i.baseline}),{kind:"answer",text:o.
text,shown:o.skeleton.shown,lines:o.source.count})}async function Sa(t,e){let n=t.facts.size>lt&&!t.call.input.allow_large,r=e==="range"||n?"range":"whole";if(!t.
memory.served&&(r==="range"||t.memory.has==="whole"))return qe;let{memory:o,isFirst:i}=await Qr(t,r);return i&&await wa(t,o,r==="whole"),qe}async function Yf({host:t,
facts:e,events:n},r){let o=new Set(n.flatMap(a=>a.served?.markers??[])),i=r.match(gr)?.filter(a=>o.has(a))??[],s=i.length>0?await dt(t,e):"";return i.find(a=>typeof s==
"string"||!s.text.includes(a))}async function Vf(t,e){let n=await Yf(t,e);if(n)return{kind:"hold",text:Yo(t.path,n)};if(t.call.tool!=="Write"||!t.memory.served)
return qe;let{memory:r}=await Qr(t,"write");return Gt(r,"write")==="pass"?qe:{kind:"hold",text:qo(t.path,t.memory.served.hidden)}}async function Jf(t,e){let{tool:n,
input:r}=e,o=r.file_path,i=String((n==="Write"?r.content:r.new_string)??"");if(!(n==="Read"||n==="Write"||n==="Edit"&&i.includes("\u22EF"))||typeof o!="string"||
$t(o,t.settings))return qe;let a=await t.stat(o);if(Yr(a,t.settings))return qe;let c=await t.events(Sr(e.session,a.realPath)),l=await t.era(e,c.findLast(({agent:f})=>f===
e.agent)),u={host:t,call:e,path:o,facts:a,events:c,era:l,memory:xr(c,e.agent,e.id,l.era)};if(n!=="Read")return Vf(u,i);let d=Kf(e);return Gt(u.memory,d)==="skel\
eton"?qf(u):Sa(u,d)}function Aa(t,e){return Jf(t,e).catch(()=>qe)}var qe,ka=m(()=>{"use strict";ut();mn();pn();Er();wr();Ct();nn();qe={kind:"pass"}});function Un(t,e,n,r){let o=i=>/^\d{1,15}$/.test(i)&&Number(i)>=n?Number(i):void 0;return{variable:t,meaning:r,initial:e,expects:`a whole number from ${n} up`,parse:o}}
function Qf(t){return/^(1|true)$/i.test(t)?!0:/^(0|false)$/i.test(t)?!1:void 0}function Xf(t){return(t.match(/(?:\{[^{}]*\}|[^,])+/g)??[]).map(e=>e.trim()).filter(
Boolean)}function ot(t){let e=[];function n({variable:o,initial:i,expects:s,parse:a}){let c=t[o]?.trim(),l=c?a(c):i;return l===void 0&&e.push(`${o}=${JSON.stringify(
c)} is not ${s}; using ${+i}`),l??i}return{settings:{minLines:n(Pe.minLines),maxLines:n(Pe.maxLines),maxBytes:n(Pe.maxBytes),foldCap:n(Pe.foldCap),pass:n(Pe.pass),
disabled:n(Pe.disabled)},problems:e}}var Pe,It=m(()=>{"use strict";Pe={minLines:Un("CB_MIN_LINES",350,0,"Files of this many lines or fewer pass."),maxLines:Un("\
CB_MAX_SKEL_LINES",220,1,"The most lines in a skeleton."),maxBytes:Un("CB_MAX_SKEL_BYTES",1e4,1,"The most bytes in a skeleton."),foldCap:Un("CB_FOLD_CAP",300,1,
"The most lines that fold prints."),pass:{variable:"CB_PASS",meaning:"Comma-separated globs of files that always pass.",initial:[],expects:"globs",parse:Xf},disabled:{
variable:"CB_DISABLE",meaning:"1 lets every Read, Write and Edit pass.",initial:!1,expects:"1 or 0",parse:Qf}}});function Gn(t,e,n){let r=(0,ae.openSync)(t,ae.constants.O_RDONLY|ae.constants.O_NONBLOCK);try{let o=Buffer.allocUnsafe(n);return o.subarray(0,(0,ae.readSync)(r,
o,0,n,e))}finally{(0,ae.closeSync)(r)}}async function*rn(t){let{size:e}=(0,ae.statSync)(t);for(let n=0;n<e;n+=Ca)yield Gn(t,n,Math.min(Ca,e-n))}var ae,ge,Ca,it=m(
()=>{"use strict";ae=_(le(),1);ge={async stat(t){let e=(0,ae.statSync)(t);return e.isFile()?{realPath:ae.realpathSync.native(t),kind:"file",size:e.size}:{realPath:t,
kind:e.isDirectory()?"directory":"other",size:0}},read:async(t,e)=>Gn(t,0,e)},Ca=1024*1024});function Xr(t){let e=t.startsWith(Oa)&&t.endsWith(Ta)?t.slice(Oa.length,-Ta.length):"";return/^(?:"[^"`]*"|'[^']*'|[^\s;|&]+)$/.test(e)?e.replace(/^["']|["']$/g,
""):void 0}function on(t=""){return Xr(t)!==void 0||Zf.test(t.trim())}var Zf,Oa,Ta,Zr=m(()=>{"use strict";Zf=/^(?:node +)?(?:"[^"`]*\/|'[^']*\/|[^\s"'`;|&]*\/)?cb(?:\.mjs)?["']? +hook$/,
Oa='[ -n "$CB_IN_PROCESS" ] || { export NODE_EXTRA_CA_CERTS=; root=',Ta='; node "$root/dist/cb.mjs" hook; rest=$(cat); [ -z "$rest" ] || printf %s "$rest" | nod\
e "$root/dist/fallback/hook/main.mjs"; } 2>/dev/null; exit 0'});function nm(t,e){let n=jt(va(e));return va(t).replace(/\{.*\}/s,"*").replace(/^[^/]*:|:\*$/g,"*").split("/").every(o=>{let i=o.trim().split(tm);return/^(?:~|\.{0,2}|[a-z])$/.
test(o.trim())?!0:n.some(s=>i.length===1?s===i[0]:i.every(a=>s.includes(a)))})}function rm(t,e){let[,n=t,r=""]=em.exec(t)??[];return(/^read\b/i.test(n)||n.includes(
"*")&&n.split("*").every(i=>"Read".includes(i)))&&e.some(i=>nm(r,i))}function om(t=""){if(t.split(/[|,\s]+/).includes("Read")||t==="*")return!0;try{return new RegExp(
t).test("Read")}catch{return!0}}function jn({hooks:t}){return(t?.PreToolUse??[]).flatMap(e=>om(e.matcher)?e.hooks??[]:[])}function Ra(t,e){let{ask:n=[],deny:r=[]}=t.
permissions??{},o=[n,r].flat().find(i=>rm(i,e));return o?`the rule ${o} could match it`:jn(t).every(({command:i})=>on(i))?void 0:"another PreToolUse hook watche\
s Read"}var em,tm,va,eo=m(()=>{"use strict";Qe();Zr();em=/^\s*([^(]*?)\s*(?:\((.*)\))?\s*$/s,tm=/\[.*\]|\{.*\}|[!@+?*]\(.*\)|[*?\\!]/s,va=t=>t.normalize().toLowerCase()});function _a(t){return[...new Set(t)].filter(Be.existsSync).map(e=>{try{return{path:e,settings:JSON.parse(new TextDecoder().decode((0,Be.readFileSync)(e)).trim()||
"{}")??{}}}catch{throw new Error(`${e} cannot be read as JSON`)}})}function to(t){let e=im[process.platform]??"/etc/claude-code",n=(0,ne.join)(e,"managed-settin\
gs.d");return _a([(0,ne.join)(Hn(),"settings.json"),...Na(t),(0,ne.join)(Hn(),"remote-settings.json"),(0,ne.join)(e,"managed-settings.json"),...((0,Be.existsSync)(
n)?(0,Be.readdirSync)(n):[]).filter(r=>r.endsWith(".json")).map(r=>(0,ne.join)(n,r))])}function sm(t){let e=[];for(let n=t;n!==(0,ne.dirname)(n);n=(0,ne.dirname)(
n))e.push(Na((0,ne.dirname)(n))[1]);return _a(e)}function Kn(t,e,n){let r=to(n),o=r.flatMap(({settings:l})=>l.permissions?.additionalDirectories??[]),i=[n,...o.
map(l=>(0,ne.resolve)(n,l.replace(/^~(?=[\\/]|$)/,La)))].filter(Be.existsSync),s=i.map(l=>Be.realpathSync.native(l)),a=(0,ne.resolve)(t);if(!(s.some(l=>ft(e,l))&&
[...i,...s].some(l=>ft(a,l))))return"it is outside the project and its additional directories";for(let l of[...r,...sm(n)]){let u=Ra(l.settings,[t,a,e]);if(u)return`${u}\
 (${l.path})`}}var Be,ne,im,La,Hn,Na,sn=m(()=>{"use strict";Be=_(le(),1),ne=_(re(),1);eo();Qe();im={darwin:"/Library/Application Support/ClaudeCode",win32:"C:\\P\
rogram Files\\ClaudeCode"},La=()=>process.env.HOME||process.env.USERPROFILE||"",Hn=()=>process.env.CLAUDE_CONFIG_DIR||(0,ne.join)(La(),".claude"),Na=t=>["settin\
gs.json","settings.local.json"].map(e=>(0,ne.join)(t,".claude",e))});function no(t,e){(0,D.mkdirSync)((0,an.dirname)(t),{recursive:!0,mode:448});let n=(0,D.openSync)(t,"a+",384);try{let{size:r}=(0,D.fstatSync)(n),o=new Uint8Array(
[10]);r>0&&(0,D.readSync)(n,o,0,1,r-1),(0,D.writeSync)(n,`${o[0]===10?"":`
`}${JSON.stringify(e)}
`)}finally{(0,D.closeSync)(n)}}function ro(t){return(0,D.existsSync)(t)?Ko((0,D.readFileSync)(t,"utf8")):[]}function Ma(t,e){let n=e.split("-")[0],r=(0,D.readdirSync)(
t).filter(o=>o!==e);if(!r.some(o=>o.startsWith(n)))for(let o of r)try{(0,D.statSync)((0,an.join)(t,o)).mtimeMs<Date.now()-2592e6&&(0,D.unlinkSync)((0,an.join)(t,
o))}catch{}}var D,an,$a=m(()=>{"use strict";D=_(le(),1),an=_(re(),1);Er();Ct();k()});function Ba(t,e){return e?`${t.replace(/\.jsonl$/,"")}/subagents/agent-${e}.jsonl`:t}function Fa(t,e){let n=(0,Pa.statSync)(t,{throwIfNoEntry:!1})?.size??0,r=e?.
era??0;for(let o=e?.seen??n;o<n;o+=Da){let i=Math.max(0,o-Ia.length+1);if(Gn(t,i,Math.min(n,o+Da)-i).includes(Ia))return{era:r+1,seen:n}}return{era:r,seen:n}}var Pa,
Ia,Da,Wa=m(()=>{"use strict";Pa=_(le(),1);it();Ia='"subtype":"compact_boundary"',Da=4*1024*1024});var Ua={};je(Ua,{run:()=>oo});function cm({cwd:t=".",transcript_path:e=""}){let n=(0,st.resolve)(process.env.CLAUDE_PROJECT_DIR||t),r=kt(process.env);return{settings:ot(
process.env).settings,nonce:Math.random().toString(36).slice(2),now:Date.now,project:async()=>n,stat:o=>ge.stat((0,st.resolve)(t,o)),read:ge.read,mayRead:async(o,i)=>Kn(
(0,st.resolve)(t,o),i,n)===void 0,era:async({agent:o},i)=>Fa(Ba(e,o),i),events:async o=>ro((0,st.join)(r.state,o)),async append(o,i){no((0,st.join)(r.state,o),i);
let s=ro((0,st.join)(r.state,o));return s.length===1&&Ma(r.state,o),s},record:async o=>no(r.ledger,o)}}async function oo(){try{let t=JSON.parse(new TextDecoder().
decode((0,zn.readFileSync)(0)));if(process.env.CB_IN_PROCESS)return 0;let e=cm(t),{tool_name:n,tool_use_id:r=e.nonce,session_id:o,agent_id:i=""}=t,s=await Aa(e,
{tool:n,input:t.tool_input,id:r,session:o,agent:i});if(s.kind==="pass")return 0;let a={hookEventName:"PreToolUse",permissionDecision:"deny",permissionDecisionReason:s.
text},c=Buffer.from(`${JSON.stringify({hookSpecificOutput:a})}
`);for(let l=0;l<c.length;)l+=(0,zn.writeSync)(1,c,l)}catch{}return 0}var zn,st,io=m(()=>{"use strict";zn=_(le(),1),st=_(re(),1);ka();Ct();It();it();sn();$a();Wa()});var Ka=wt((Px,Ha)=>{"use strict";function lm(t,e){var n=t;e.slice(0,-1).forEach(function(o){n=n[o]||{}});var r=e[e.length-1];return r in n}function Ga(t){return typeof t==
"number"||/^0x[0-9a-f]+$/i.test(t)?!0:/^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(e[-+]?\d+)?$/.test(t)}function ja(t,e){return e==="constructor"&&typeof t[e]=="function"||e===
"__proto__"}Ha.exports=function(t,e){e||(e={});var n={bools:{},strings:{},unknownFn:null};typeof e.unknown=="function"&&(n.unknownFn=e.unknown),typeof e.boolean==
"boolean"&&e.boolean?n.allBools=!0:[].concat(e.boolean).filter(Boolean).forEach(function(C){n.bools[C]=!0});var r={};function o(C){return r[C].some(function(I){
return n.bools[I]})}Object.keys(e.alias||{}).forEach(function(C){r[C]=[].concat(e.alias[C]),r[C].forEach(function(I){r[I]=[C].concat(r[C].filter(function(Ue){return I!==
Ue}))})}),[].concat(e.string).filter(Boolean).forEach(function(C){n.strings[C]=!0,r[C]&&[].concat(r[C]).forEach(function(I){n.strings[I]=!0})});var i=e.default||
{},s={_:[]};function a(C,I){return n.allBools&&/^--[^=]+$/.test(I)||n.strings[C]||n.bools[C]||r[C]}function c(C,I,Ue){for(var M=C,Ft=0;Ft<I.length-1;Ft++){var Oe=I[Ft];
if(ja(M,Oe))return;M[Oe]===void 0&&(M[Oe]={}),(M[Oe]===Object.prototype||M[Oe]===Number.prototype||M[Oe]===String.prototype)&&(M[Oe]={}),M[Oe]===Array.prototype&&
(M[Oe]=[]),M=M[Oe]}var Ge=I[I.length-1];ja(M,Ge)||((M===Object.prototype||M===Number.prototype||M===String.prototype)&&(M={}),M===Array.prototype&&(M=[]),M[Ge]===
void 0||n.bools[Ge]||typeof M[Ge]=="boolean"?M[Ge]=Ue:Array.isArray(M[Ge])?M[Ge].push(Ue):M[Ge]=[M[Ge],Ue])}function l(C,I,Ue){if(!(Ue&&n.unknownFn&&!a(C,Ue)&&n.
unknownFn(Ue)===!1)){var M=!n.strings[C]&&Ga(I)?Number(I):I;c(s,C.split("."),M),(r[C]||[]).forEach(function(Ft){c(s,Ft.split("."),M)})}}Object.keys(n.bools).forEach(
function(C){l(C,i[C]===void 0?!1:i[C])});var u=[];t.indexOf("--")!==-1&&(u=t.slice(t.indexOf("--")+1),t=t.slice(0,t.indexOf("--")));for(var d=0;d<t.length;d++){
var f=t[d],h,b;if(/^--.+=/.test(f)){var O=f.match(/^--([^=]+)=([\s\S]*)$/);h=O[1];var $=O[2];n.bools[h]&&($=$!=="false"),l(h,$,f)}else if(/^--no-.+/.test(f))h=f.
match(/^--no-(.+)/)[1],l(h,!1,f);else if(/^--.+/.test(f))h=f.match(/^--(.+)/)[1],b=t[d+1],b!==void 0&&!/^(-|--)[^-]/.test(b)&&!n.bools[h]&&!n.allBools&&(!r[h]||
!o(h))?(l(h,b,f),d+=1):/^(true|false)$/.test(b)?(l(h,b==="true",f),d+=1):l(h,n.strings[h]?"":!0,f);else if(/^-[^-]+/.test(f)){for(var T=f.slice(1,-1).split(""),
de=!1,X=0;X<T.length;X++){if(b=f.slice(X+2),b==="-"){l(T[X],b,f);continue}if(/[A-Za-z]/.test(T[X])&&b[0]==="="){l(T[X],b.slice(1),f),de=!0;break}if(/[A-Za-z]/.test(
T[X])&&/-?\d+(\.\d*)?(e-?\d+)?$/.test(b)){l(T[X],b,f),de=!0;break}if(T[X+1]&&T[X+1].match(/\W/)){l(T[X],f.slice(X+2),f),de=!0;break}else l(T[X],n.strings[T[X]]?
"":!0,f)}h=f.slice(-1)[0],!de&&h!=="-"&&(t[d+1]&&!/^(-|--)[^-]/.test(t[d+1])&&!n.bools[h]&&(!r[h]||!o(h))?(l(h,t[d+1],f),d+=1):t[d+1]&&/^(true|false)$/.test(t[d+
1])?(l(h,t[d+1]==="true",f),d+=1):l(h,n.strings[h]?"":!0,f))}else if((!n.unknownFn||n.unknownFn(f)!==!1)&&s._.push(n.strings._||!Ga(f)?f:Number(f)),e.stopEarly){
s._.push.apply(s._,t.slice(d+1));break}}return Object.keys(i).forEach(function(C){lm(s,C.split("."))||(c(s,C.split("."),i[C]),(r[C]||[]).forEach(function(I){c(s,
I.split("."),i[C])}))}),e["--"]?s["--"]=u.slice():u.forEach(function(C){s._.push(C)}),s}});var qa,za=m(()=>{qa={name:"context-broker",version:"0.1.0",description:"Answers Claude Code's big Reads with the file's skeleton, so that it reads only the rang\
es it needs.",keywords:["claude-code","plugin","tokens","outline","skeleton"],license:"MIT",type:"module",bin:{cb:"dist/cb.mjs"},files:[".claude-plugin/*.json",
"dist","docs","hooks"],engines:{node:">=20.16"},scripts:{build:"node esbuild.config.mjs",test:"c8 node --import tsx --test --test-reporter=spec test/*.test.ts",
"test:e2e":"node --import tsx --test --test-reporter=spec --test-concurrency=2 test/e2e/*.test.ts",check:"biome ci . && tsc && node esbuild.config.mjs --check",
format:"biome check --write ."},c8:{include:["src"],reporter:["text-summary"]},devDependencies:{"@biomejs/biome":"2.6.11","@types/minimist":"1.2.5","@types/node":"\
20.19.43",c8:"12.0.0",esbuild:"0.28.2","fast-check":"4.11.1",minimist:"1.2.8",tsx:"4.23.16",typescript:"7.1.2"}}});var ce,ue,at=m(()=>{"use strict";ce=class extends Error{},ue=class extends Error{}});function Yn(t){!process.stderr.isTTY||Date.now()-qn<100||(qn=Date.now(),process.stderr.write(`\r\x1B[K${t}`))}function Dt(){qn>0&&process.stderr.write("\r\x1B[K"),
qn=0}var qn,Vn=m(()=>{"use strict";qn=0});function W(t){process.stdout.write(`${t}
`)}function ye(t){Dt(),process.stderr.write(`cb: ${K(t)}
`)}function cn(t,e){ye(`skipped ${t}: ${be(e)}`)}function be(t){let{code:e="",message:n=String(t)}=t;return dm[e]??n}function Pt(t,e){return!process.stdout.isTTY||
process.env.NO_COLOR||process.env.TERM==="dumb"?e:`\x1B[${fm[t]}m${e}\x1B[0m`}var dm,fm,Fe=m(()=>{"use strict";oe();Vn();dm={ENOENT:"no such file or folder",ENOTDIR:"\
no such file or folder",EACCES:"permission denied",EPERM:"permission denied",EISDIR:"is a directory",ELOOP:"is a loop of links",ENAMETOOLONG:"the name is too lo\
ng",ENOSPC:"the disk is full",EROFS:"the file system is read-only"};fm={bold:1,red:31,green:32,yellow:33}});async function Ye(t,e){try{return await e()}catch(n){throw new ce(`${t}: ${be(n)}`)}}function Jn(t){return Ye(t,async()=>{let e=await dt(ge,await ge.stat(t));if(typeof e==
"string")throw new ce(e);return e})}var bt=m(()=>{"use strict";pn();it();at();Fe()});var Ya={};je(Ya,{run:()=>mm});async function mm({operands:t,flags:e,settings:n}){let r=0;for(let[o,i]of t.entries())try{let s=await Jn(i),{language:a,text:c,definitions:l,
omitted:u}=zr(i,s,n);if(e.json){W(JSON.stringify({path:i,language:a,lines:s.count,definitions:l,omitted:u,text:c}));continue}t.length>1&&W(`${o>0?`
`:""}${Pt("bold",`==> ${K(i)} <==`)}`),c?W(c):ye(`${i}: has no definition to show`)}catch(s){ye(be(s)),r=1}return r}var Va=m(()=>{"use strict";qr();oe();bt();Fe()});function Ja({definitions:t,members:e}){let n=[];return[...t,...e].sort((o,i)=>o.line-i.line||i.end-o.end).map(o=>{for(;n.length>0&&n[n.length-1].entry.end<o.line;)
n.pop();let i={entry:o,path:[...n.at(-1)?.path??[],...Qn(o.name)].slice(-8)};return o.end>o.line&&n.push(i),i})}function pm({entry:t,path:e},n){let r=Qn(n),o=r.
every((i,s)=>i===e[e.length-r.length+s]);return t.name===n||t.name!==""&&r.length>0&&o}function Qa(t,e){let n=Ja(t).flatMap(i=>pm(i,e)?i.entry:[]),r=new Set(t.definitions),
o=n.some(i=>r.has(i))?n.filter(i=>r.has(i)):n;return ao(o.map(i=>so(t,i)))}function so(t,e){return{first:Math.min(e.start,t.docOf?.(e)[0]??e.start),last:e.end}}
function ao(t){let e=[];for(let n of t.toSorted((r,o)=>r.first-o.first)){let r=e.at(-1);!r||n.first>r.last+1?e.push(n):e[e.length-1]={first:r.first,last:Math.max(
r.last,n.last)}}return e}function hm(t,e){let n=Array.from({length:e.length+1},(r,o)=>o);for(let r=0;r<t.length;r++){let o=[r+1];for(let i=0;i<e.length;i++)o.push(
Math.min(o[i]+1,n[i+1]+1,n[i]+ +(t[r]!==e[i])));n=o}return n[e.length]}function Xa(t,e){let n=Qn(e),r=(n.at(-1)??e).toLowerCase(),o=Math.max(2,r.length/3),i=Ja(
t).flatMap(({entry:s,path:a})=>{let c=(Qn(s.name).at(-1)??"").toLowerCase(),l=Math.abs(c.length-r.length),u=l>o?l:hm(c,r);return c!==""&&(u<=o||c.includes(r))?{
distance:u,label:n.length>1?a.slice(-2).join("."):s.name}:[]});return[...new Set(i.sort((s,a)=>s.distance-a.distance).map(({label:s})=>s))].slice(0,8)}var Qn,co=m(
()=>{"use strict";Qn=t=>t.split(/::|[.#]/).filter(Boolean)});var tc={};je(tc,{run:()=>bm});function ec(t,e){if(!/^\d+$/.test(t)||Number(t)<1)throw new ue(`${e} is a whole number from 1 up, not ${t}`);return Number(t)}function gm(t,e,n,r){
if(n>e.count)throw new ce(`${t}: has ${v(e.count,"line")}, so no line ${n}`);return[{first:n,last:Math.min(e.count,n+r-1)}]}function ym(t,e,n){let r=Mt(t,e.text).
outline(e),o=Qa(r,n);if(o.length>0)return o;if(/^\d+$/.test(n))throw new ue(`give a number of lines too: cb read FILE ${n} N`);let i=Xa(r,n),s=i.length>0?`near \
it: ${i.join(", ")}`:"cb skeleton lists what it has";throw new ce(`${t}: has no definition named ${n}; ${s}`)}async function bm({operands:[t,e,n]}){let r=n===void 0?
void 0:[ec(e,"START"),ec(n,"N")],o=await Jn(t),i=r?gm(t,o,...r):ym(t,o,e),s=Te(o.count);for(let[a,{first:c,last:l}]of i.entries()){a>0&&W(fn(i[a-1].last+1,c-1,0,
s));for(let u=c;u<=l;u+=Za){let d=Math.min(Za,l-u+1);W(Array.from({length:d},(f,h)=>yr(u+h,o.line(u+h),s)).join(`
`))}}return 0}var Za,nc=m(()=>{"use strict";Bn();co();mn();oe();At();at();bt();Fe();Za=1e4});function ke(t,e=0){let n=(t[0]??[]).map((o,i)=>Math.max(...t.map(s=>s[i].length))),r=(o,i)=>i<e?o.padStart(n[i]):o.padEnd(n[i]);return t.map(o=>o.map(r).join(" \
 ").trimEnd())}function We(t,e){return e.length>0?["",t,...e.map(n=>`  ${n}`)]:[]}var ln=m(()=>{"use strict"});function ic(t,e){return e.readTokens-e.skeletonTokens-(t.readTokens-t.skeletonTokens)}function rc(t,e){return`${Z(t)} \u2192 ${Z(e)} tokens (${ve(mr(t,e))} save\
d)`}function oc({readTokens:t,skeletonTokens:e}){return[Z(t),"\u2192",Z(e),t>0?ve(mr(t,e)):"-"]}function sc(t,e,n){let{files:r,wholeFile:o,refused:i}=t,s=[`${v(
r,"file")} over ${v(e,"line")}`,rc(t.readTokens,t.skeletonTokens),`scanned in ${Math.round(n)}ms`],a=t.biggest.map(l=>[...oc(l),K(l.path)]),c=Object.entries(t.languages).
sort(([,l],[,u])=>ic(l,u)).map(([l,u])=>[...oc(u),l,v(u.files,"file")]);return[s.join(" \xB7 "),"Tokens are estimates, against what Read would return, and befor\
e any range is read.",`Against whole files: ${rc(o.tokens,o.skeletonTokens)}.`,`${v(t.omittedDefinitions,"definition")} did not fit.`,...i>0?[`Neither gain nor \
loss: ${v(i,"file")} over 256 KB, which Read refuses.`]:[],...We("Biggest savings",ke(a,4)),...We("By language",ke(c,4))].join(`
`)}var xm,Xn,ac=m(()=>{"use strict";ln();oe();ut();xm=10,Xn=class{files=0;readTokens=0;skeletonTokens=0;wholeFile={tokens:0,skeletonTokens:0};refused=0;omittedDefinitions=0;biggest=[];languages={};add(e,n,r,o,i){
let s=xe(r,1,r.count,1/0),a=Ve(i),c=n>lt,l={path:e,readTokens:c?0:Math.min(s,Wt),skeletonTokens:c?0:a};this.languages[o.language]??={files:0,readTokens:0,skeletonTokens:0};
for(let u of[this,this.languages[o.language]])u.files++,u.readTokens+=l.readTokens,u.skeletonTokens+=l.skeletonTokens;this.wholeFile.tokens+=s,this.wholeFile.skeletonTokens+=
a,this.omittedDefinitions+=o.omitted,c?this.refused++:this.biggest=[...this.biggest,l].sort(ic).slice(0,xm)}}});function*er(t,e){let n=xt.realpathSync.native(t),r=new Set,o=[];function*i(s,a){r.add(a);try{for(let c of(0,xt.readdirSync)(s,{withFileTypes:!0})){let[l,u]=[s,a].
map(d=>(0,Zn.join)(d,c.name));c.name===".git"||r.has(u)||(c.isSymbolicLink()?o.push(l):c.isDirectory()?yield*i(l,u):c.isFile()&&(yield l))}}catch(c){e(s,c)}}yield*i(
t,n);for(let s of o)try{let a=xt.realpathSync.native(s);if(r.has(a)||r.has((0,Zn.dirname)(a))||ft(n,a))continue;(0,xt.statSync)(a).isDirectory()?yield*i(s,a):yield s,
r.add(a)}catch(a){a.code!=="ELOOP"&&e(s,a)}}var xt,Zn,lo=m(()=>{"use strict";xt=_(le(),1),Zn=_(re(),1);Qe()});var lc={};je(lc,{run:()=>Em});async function Em({operands:[t],flags:e,settings:n}){if(!(await Ye(t,()=>(0,cc.statSync)(t))).isDirectory())throw new ce(`${t}: is\
 not a folder`);n.disabled&&ye("CB_DISABLE is set, so every file passes");let r=Date.now(),o=new Xn,i={scanned:0,unreadable:0},s=(c,l)=>{i.unreadable++,cn(c,l)};
for(let c of er((0,tr.resolve)(t),s)){Yn(`${v(++i.scanned,"file")} scanned`);let l=await Wn(ge,c,n).catch(u=>s(c,u));!l||"pass"in l||o.add((0,tr.relative)(t,c),
l.size,l.source,l.skeleton,l.text)}Dt();let a=Date.now()-r;return e.json?W(JSON.stringify({...o,...i,milliseconds:a})):W(sc(o,n.minLines,a)),0}var cc,tr,uc=m(()=>{
"use strict";cc=_(le(),1),tr=_(re(),1);nn();ac();it();lo();oe();at();bt();Fe();Vn()});function wm(t){if(t.length===1)return t[0];let e=new Uint8Array(t.reduce((r,{length:o})=>r+o,0)),n=0;for(let r of t)e.set(r,n),n+=r.length;return e}async function*nr(t){
let e=r=>new TextDecoder().decode(wm(r)).split(`
`).filter(o=>o.trim()!==""),n=[];for await(let r of t){let o=r.lastIndexOf(10)+1;o>0&&(yield e([...n,r.subarray(0,o)]),n=[]),n.push(r.subarray(o))}yield e(n)}var uo=m(
()=>{"use strict";k()});function dc({name:t,input:e},n){return t==="Write"?[n.text]:(t==="MultiEdit"&&Array.isArray(e.edits)?e.edits:t==="Edit"?[e]:[]).map(o=>o?.old_string).filter(o=>typeof o==
"string"&&o!=="")}function fc(t,e,n){if(n.length===0)return 0;let r=Mt(t,e.text).outline(e),o=e.starts.subarray(1,e.count+1),i=a=>{let c=tn(o,a+1),l=r.definitions.
findLast(({start:u,end:d})=>u<=c&&c<=d);return l?so(r,l):{first:c,last:c}},s=n.flatMap(a=>{let c=e.text.indexOf(a);if(c<0)return[];let[l,u]=[c+a.length-a.trimStart().
length,c+a.trimEnd().length-1].map(i);return{first:Math.min(l.first,u.first),last:Math.max(l.last,u.last)}});return ao(s).reduce((a,{first:c,last:l})=>a+xe(e,c,
l),0)}var fo=m(()=>{"use strict";Bn();ut();co();Hr()});function Am({type:t,subtype:e,message:n,uuid:r,...o}){let i=o.isSidechain?`agent ${o.agentId}`:"";if(e==="compact_boundary"||o.isCompactSummary)return{agent:i,kind:"\
compaction"};if(t==="user"){let l=mo(n.content,"tool_result").filter(u=>!u.is_error);return{agent:i,kind:"results",results:l.map(u=>({id:`${u.tool_use_id}`,text:Sm(
u)}))}}if(t!=="assistant")return t==="system"?{agent:i,kind:"notice"}:void 0;let s=n.id??r,a={input:rr(n.usage?.input_tokens),cacheWrite:rr(n.usage?.cache_creation_input_tokens),
cacheRead:rr(n.usage?.cache_read_input_tokens),output:rr(n.usage?.output_tokens)},c=mo(n.content,"tool_use").map(l=>({id:`${l.id}`,name:`${l.name}`,input:l.input??
{}}));return s===void 0?void 0:{agent:i,kind:"reply",id:s,usage:a,calls:c}}function mc(t){try{return Am(JSON.parse(t))}catch{return}}function pc(t){let e=[];for(let n of t.
split(`
`)){let[r,o]=km.exec(n)??[""];Number(o)===e.length+1&&e.push(n.slice(r.length))}return e.join(`
`)}var rr,mo,Sm,km,po=m(()=>{"use strict";rr=t=>typeof t=="number"&&t>0?t:0,mo=(t,e)=>typeof t=="string"?[]:(t??[]).filter(n=>n.type===e),Sm=({content:t})=>typeof t==
"string"?t:mo(t,"text").map(({text:e})=>e).join(`
`);km=/^ *(\d+)[→\t]/});var or,hc=m(()=>{"use strict";At();fo();po();or=class{turns=new Map;reads=[];minLines;calls=new Set;waiting=new Map;firstReads=new Map;constructor(e){this.minLines=
e}add(e){if(e.kind==="results")for(let{id:r,text:o}of e.results)this.addResult(r,o);if(e.kind!=="reply")return;let n=this.turns.get(e.id);(n?e.usage.output>=n.output:
Object.values(e.usage).some(Boolean))&&this.turns.set(e.id,e.usage);for(let r of e.calls)this.calls.has(r.id)||this.addCall(r)}addCall(e){let{file_path:n,...r}=e.
input;if(this.calls.add(e.id),typeof n!="string")return;e.name==="Read"&&Object.keys(r).length===0&&this.waiting.set(e.id,n);let o=this.firstReads.get(n);o?.replaced.
push(...dc(e,o.source))}addResult(e,n){let r=this.waiting.get(e);if(r===void 0)return;this.waiting.delete(e);let o=new St(pc(n));if(o.count<=this.minLines)return;
let i={id:e,path:r,source:o,turn:this.turns.size,isRepeat:this.firstReads.has(r),replaced:[]};this.reads.push(i),i.isRepeat||this.firstReads.set(r,i)}}});function yc({input:t,cacheWrite:e,cacheRead:n,output:r}){return t*fe.input+e*fe.cacheWrite+n*fe.cacheRead+r*fe.output}function go({input:t,cacheWrite:e}){return e>=
t?fe.cacheWrite:fe.input}function bc(t,e){return t.cacheRead>0&&t.cacheRead>=ho(e)/2?fe.cacheRead:go(t)}function yo({carry:t,context:e,resendPrice:n},r,o){return t===
0?0:(e+r)*n+gc*fe.output+(gc+o)*t}var gc,ho,xc=m(()=>{"use strict";ut();gc=100,ho=({input:t,cacheWrite:e,cacheRead:n})=>t+e+n});var Cm,ir,Ec=m(()=>{"use strict";nn();ut();uo();hc();fo();xc();po();Cm=100,ir=class{settings;counts={transcripts:0,cost:0,skippedRows:0};turns=new Set;reads=new Map;constructor(e){
this.settings={...e,disabled:!1}}async addTranscript(e){let n=new Map;this.counts.transcripts++;for await(let r of nr(e)){let o=r.map(mc).filter(i=>i!==void 0);
this.counts.skippedRows+=r.length-o.length;for(let i of o){let s=n.get(i.agent)??new or(this.settings.minLines);n.set(i.agent,s),s.add(i),i.kind==="compaction"&&
n.delete(i.agent)&&await this.settle(s)}}for(let r of n.values())await this.settle(r)}findings(){let e=[...this.reads.values()].filter(r=>r!==void 0),n=r=>{let o=e.
reduce((i,s)=>i+(s.whole-s.skeleton)*s.carry-r(s),0);return this.counts.cost>0?o/this.counts.cost:0};return{...this.counts,turns:this.turns.size,bigReads:this.reads.
size,skeletons:e.length,best:n(()=>0),likely:n(r=>yo(r,r.skeleton,r.edited||r.sample)),worst:n(r=>yo(r,r.skeleton,r.whole))}}async settle({turns:e,reads:n}){let r=[
...e.values()],o=[...e.keys()].map(s=>!this.turns.has(s));for(let s of e.keys())this.turns.add(s);let i=new Float64Array(r.length+2);for(let s=r.length-1;s>=0;s--)
i[s]=i[s+1]+(o[s]?bc(r[s],r[s-1]??r[s]):0),o[s]&&(this.counts.cost+=yc(r[s]));for(let s of n){this.reads.has(s.id)||this.reads.set(s.id,await this.serve(s,r[s.turn-
1]));let a=this.reads.get(s.id),c=r[s.turn];!a||!c||(a.carry+=(o[s.turn]?go(c):0)+i[s.turn+1],a.resendPrice=c.cacheRead+c.cacheWrite>0?fe.cacheRead:fe.input,a.edited=
Math.max(a.edited,fc(s.path,s.source,s.replaced)))}}async serve({path:e,source:n,isRepeat:r},o){if(r)return;let i=$t(e,this.settings)??await Vr(e,n,this.settings);
if("pass"in i)return;let s=xe(n),a=s*Math.min(1,Cm/n.count),c=o?ho(o)+o.output:0;return{whole:s,skeleton:Ve(i.text),sample:a,edited:0,carry:0,context:c,resendPrice:0}}}});function wc(t,e){let{transcripts:n,turns:r,bigReads:o,skeletons:i,skippedRows:s}=t,a=[[ve(t.best,1),"best","the skeleton was enough"],[ve(t.likely,1),"likely","\
one more turn reads the definitions that were later edited, or 100 lines"],[ve(t.worst,1),"worst","every file is read again whole"]],c=`${v(o,"plain Read")} ove\
r ${v(e,"line")}`;return[`${v(n,"transcript")} \xB7 ${v(r,"turn")} \xB7 ${c} \xB7 ${Z(i)} would get a skeleton`,...We("Share of the total cost saved (estimated;\
 below zero is a loss)",ke(a,1)),...s>0?["",`Skipped: ${v(s,"row")}, broken or of a kind that holds no message.`]:[]].join(`
`)}var Sc=m(()=>{"use strict";ln();oe()});var kc={};je(kc,{run:()=>Tm});async function Om(t){let{kind:e}=await Ye(t,()=>ge.stat(t));if(e==="other")throw new ce(`${t}: is neither a file nor a folder`);return e===
"file"?[t]:[...er(t,cn)].filter(n=>Je(n)==="jsonl")}async function Tm({operands:t,flags:e,settings:n}){let r=t[0]??(0,Ac.join)(Hn(),"projects"),o=await Om(r);o.
length===0&&ye(`${r}: holds no transcript (*.jsonl)`);let i=new ir(n);for(let[s,a]of o.entries())Yn(`transcript ${s+1} of ${o.length}`),await i.addTranscript(rn(
a)).catch(c=>cn(a,c));return Dt(),W(e.json?JSON.stringify(i.findings()):wc(i.findings(),n.minLines)),0}var Ac,Cc=m(()=>{"use strict";Ac=_(re(),1);it();sn();lo();
Ec();Sc();Qe();at();bt();Fe();Vn()});function Oc(t){return ke(t.map(({savedTokens:e,reads:n,path:r})=>[Z(e),v(n,"skeleton"),K(r)]),1)}function Lm(t){let e=Math.max(1,...t.map(({savedTokens:r})=>Math.
abs(r))),n=r=>(r<0?"\u2591":"\u2588").repeat(Math.ceil(Math.abs(r)/e*Rm));return ke(t.map(({day:r,savedTokens:o})=>[hn(r),Z(o),n(o)]),2)}function Tc(t){let{reads:e,
savedTokens:n,baselineTokens:r,refused:o,skippedRows:i}=t,s=ve(r&&Math.abs(n)/r),a=(u,d)=>[Z(u),ve(u/e),d],c=[a(t.enough,"the skeleton was enough"),a(t.ranged,"\
ranges were read"),a(t.whole,"the whole file was read after all")],l=[e===0&&"Nothing is recorded here yet. With the plugin installed, each big Read adds to the\
 ledger; `cb doctor` checks the install.",o>0&&`Counted as neither gain nor loss: ${v(o,"skeleton")} of files over 256 KB, which Read refuses.`,i>0&&`Skipped: ${v(
i,"unreadable row")}.`].filter(u=>u!==!1);return[`${v(e,"skeleton")} \xB7 ${Z(Math.abs(n))} tokens ${n<0?"lost":"saved"}, net (estimated; ${s} of what Read woul\
d have returned)`,...We("What followed",e>0?ke(c,2):[]),...We("Best files",Oc(t.best)),...We("Worst files",Oc(t.worst)),...We("By day (UTC)",Lm(t.days.slice(-vm))),
...l.length>0?["",...l]:[]].join(`
`)}var vm,Rm,vc=m(()=>{"use strict";ln();oe();vm=14,Rm=30});function Rc({refused:t,after:e,baseline:n,tokens:r}){return t||e==="whole"?0:n-r}function Lc(t){try{let e=JSON.parse(t),n=[e.tokens,e.baseline].every(Number.isFinite)&&
Math.max(Math.abs(e.at),Math.abs(e.servedAt))<_m,r=typeof e.path=="string"&&typeof e.project=="string";return e.v===1&&Nm.includes(e.kind)&&n&&r?e:void 0}catch{
return}}var Nm,_m,Nc=m(()=>{"use strict";Nm=["skeleton","range","whole"],_m=8e15});var _c,Mc,bo,sr,$c=m(()=>{"use strict";uo();Qe();Nc();_c=864e5,Mc=5,bo=5e4,sr=class{filter;counts={reads:0,savedTokens:0,baselineTokens:0,refused:0,skippedRows:0,
lastAt:0};outcomes={skeleton:0,range:0,whole:0};files=new Map;days=new Map;constructor(e={}){this.filter=e}async addFile(e){let{since:n=-1/0,project:r}=this.filter;
for await(let o of nr(e))for(let i of o.map(Lc))i?i.servedAt>=n&&(r===void 0||ft(i.project,r))&&this.add(i):this.counts.skippedRows++}stats(){let e=this.ranked(),
{skeleton:n,range:r,whole:o}=this.outcomes;return{...this.counts,enough:Math.max(0,n),ranged:Math.max(0,r),whole:o,best:e.slice(0,Mc).filter(({savedTokens:i})=>i>
0),worst:e.slice(-Mc).filter(({savedTokens:i})=>i<0).reverse(),days:[...this.days].sort(([i],[s])=>i-s).map(([i,s])=>({day:i,savedTokens:s}))}}add(e){let{counts:n,
outcomes:r}=this,o=Rc(e),i=e.kind==="skeleton"?1:0;if(n.lastAt=Math.max(n.lastAt,e.at),n.reads+=i,n.savedTokens+=o,e.after!=="whole"&&(r[e.kind]++,e.after&&r[e.
after]--),e.refused){n.refused+=i;return}n.baselineTokens+=e.baseline;let s=Math.floor(e.servedAt/_c)*_c;this.days.set(s,(this.days.get(s)??0)+o);let a=this.files.
get(e.path)??this.track(e.path);a.reads+=i,a.savedTokens+=o}track(e){if(this.files.size>=bo){let r=this.ranked().toSpliced(bo/4,bo/2);this.files=new Map(r.map(o=>[
o.path,o]))}let n={path:e,reads:0,savedTokens:0};return this.files.set(e,n),n}ranked(){return[...this.files.values()].sort((e,n)=>n.savedTokens-e.savedTokens)}}});async function ar({ledger:t,ledgerParts:e},n){let r=((0,un.existsSync)(e)?(0,un.readdirSync)(e):[]).filter(i=>i.endsWith(".jsonl")),o=new sr(n);(0,un.existsSync)(
t)&&await o.addFile(rn(t));for(let i of r)await o.addFile(rn((0,Ic.join)(e,i)));return o.stats()}var un,Ic,xo=m(()=>{"use strict";un=_(le(),1),Ic=_(re(),1);$c();
it()});var Pc={};je(Pc,{run:()=>Dm});function $m(t){let[,e,n]=/^(\d+)([hdw])$/.exec(t.toLowerCase())??[];if(n)return Date.now()-Number(e)*Mm[n]*36e5;let r=/^\d{4}-\d\d-\d\d/.
test(t)?Date.parse(t):NaN;if(Number.isNaN(r))throw new ue(`--since takes a date (2026-01-31) or a span (12h, 7d, 2w), not ${t}`);return r}async function Dm({flags:{
since:t,project:e,json:n}}){let r={since:typeof t=="string"?$m(t):void 0,project:typeof e=="string"?Im(e):void 0},o=kt(process.env),i=await Ye(o.ledger,()=>ar(o,
r)),s=i.days.map(({day:a,savedTokens:c})=>({day:hn(a),savedTokens:c}));return W(n?JSON.stringify({...i,days:s}):Tc(i)),0}var cr,Dc,Mm,Im,Bc=m(()=>{"use strict";
cr=_(le(),1),Dc=_(re(),1);Ct();vc();xo();oe();at();bt();Fe();Mm={h:1,d:24,w:168};Im=t=>(0,cr.existsSync)(t)?cr.realpathSync.native(t):(0,Dc.resolve)(t)});var Wc=wt((Aw,Fc)=>{Fc.exports=process.getBuiltinModule("node:url")});async function Gc(t,e,n){let r=await Ye(t,()=>Wn(ge,(0,Uc.resolve)(t),n));if("pass"in r)return K(`A Read of ${t} passes: ${r.pass}.`);let{source:o,skeleton:i,realPath:s,
size:a}=r,c=a>lt?"a refusal (over 256 KB)":Z(xe(o)),l=Kn(t,s,e);return[`A first plain Read of ${t} gets its skeleton: it has ${v(o.count,"line")}, over ${n.minLines}\
 (CB_MIN_LINES).`,`As ${i.language}: ${v(i.definitions,"definition")}, about ${Z(Ve(r.text))} tokens in place of ${c}.`,...l?[`Where the command hook serves, an\
d not the module, it passes: ${l}.`]:[]].map(K).join(`
`)}var Uc,jc=m(()=>{"use strict";Uc=_(re(),1);nn();ut();it();sn();oe();bt()});function Eo(t){return/^[\w@%+:,./-]+$/.test(t)?t:new RegExp("\\p{Cc}","u").test(t)?`$'${t.replace(/['\\]/g,"\\$&").replaceAll(`
`,"\\n").replace(new RegExp("\\p{Cc}","gu"),n=>encodeURIComponent(n).replaceAll("%","\\x"))}'`:`'${t.replaceAll("'","'\\''")}'`}var Hc=m(()=>{"use strict"});function wo(t){return t.flatMap(({path:n,settings:r})=>Object.entries(r.enabledPlugins??{}).map(([o,i])=>({id:o,isOn:i!==!1,path:n}))).findLast(({id:n})=>n.startsWith(
"context-broker@"))}function Pm({path:t,settings:e}){return jn(e).flatMap(({command:n=""})=>{if(!on(n))return[];let r=Xr(n);if(!r||!(0,lr.isAbsolute)(r)||(0,Kc.existsSync)(
(0,lr.join)(r,"dist")))return{topic:Et,text:`a manual hook, in ${t}`};let o=`the manual hook in ${t} points at ${r}, which has no dist folder`;return{topic:Et,text:o,
fix:"Set root= in that hook to context-broker's folder."}})}function zc(t,e,n){let r=wo(t),o=t.flatMap(Pm);if(r?.isOn&&o.unshift({topic:Et,text:`the plugin, ena\
bled in ${r.path}`}),o.length===0){let a=`claude plugin marketplace add ${Eo(e)} && claude plugin install context-broker@context-broker`;return r?[{topic:Et,text:`\
the plugin is disabled in ${r.path}`,fix:`claude plugin enable ${Eo(r.id)}`}]:[{topic:Et,text:"neither the plugin nor a manual hook is in the settings",fix:a}]}
let i=t.findLast(({settings:a})=>a.disableAllHooks!==void 0);i?.settings.disableAllHooks&&o.push({topic:Et,text:`disableAllHooks is set in ${i.path}`,fix:"Remov\
e that setting."});let s=t.find(({settings:a})=>jn(a).some(({command:c})=>!on(c)));if(s&&!n){let a=`another PreToolUse hook in ${s.path} watches Read, so the co\
mmand hook lets every Read pass`;o.push({topic:Et,text:a,fix:"Take Read out of that hook's matcher, or use the plugin on a newer Claude Code."})}return o}var Kc,
lr,Et,qc=m(()=>{"use strict";Kc=_(le(),1),lr=_(re(),1);Zr();eo();Hc();Et="Install"});var Vc=wt((Dw,Yc)=>{Yc.exports=process.getBuiltinModule("node:child_process")});var Qc=wt((Pw,Jc)=>{Jc.exports=process.getBuiltinModule("node:os")});function Ao(t,e){let[n,r]=[t,e].map(i=>/(\d+)\.(\d+)\.(\d+)/.exec(i)?.slice(1).map(Number)??[]),o=r.findIndex((i,s)=>i!==n[s]);return o<0||n[o]>r[o]}var So,Xc=m(
()=>{"use strict";So="2.1.345"});function nl(t){let e={encoding:"utf8",timeout:tl,shell:process.platform==="win32"};return(0,Co.spawnSync)(t,["--version"],e).stdout?.match(/\d+\.\d+\.\d+/)?.[0]}
function rl(){let t=nl("node"),e=`Put Node ${Zc} or later on the PATH. The command hook needs it; the module does not.`;return t?{topic:"Node",text:t,fix:Ao(t,Zc)?
void 0:e}:{topic:"Node",text:"not on the PATH",fix:e}}function ol(t){let e=nl("claude"),n=t&&e!==void 0&&Ao(e,So),r=n?"the in-process module serves, or the comm\
and hook where modules are turned off":`the command hook serves (the module needs the plugin and ${So} or later)`;return{topic:"Claude Code",text:e?`${e}: ${r}`:
"no `claude` on the PATH, so its version and the way that serves are unknown",moduleServes:n}}function Fm(t){let e=(0,ct.mkdtempSync)((0,ko.join)((0,el.tmpdir)(),
"cb-doctor-"));try{let n=(0,ko.join)(e,"sample.js");(0,ct.writeFileSync)(n,Bm);let o={input:JSON.stringify({session_id:"doctor",cwd:e,tool_name:"Read",tool_input:{
file_path:n}}),env:{HOME:e},encoding:"utf8",timeout:tl};return(0,Co.spawnSync)(process.execPath,[t,"hook"],o).stdout.includes("\u2502function sample() {")}finally{
(0,ct.rmSync)(e,{recursive:!0,force:!0})}}function Oo(t,e){if(Fm(e))return{topic:t,text:`answered a test Read (${e})`};let n=`${(0,ct.existsSync)(e)?"did not an\
swer a test Read":"is missing"} (${e})`;return{topic:t,text:n,fix:"Install context-broker again, or in a checkout run: npm install && npm run build"}}var Co,ct,
el,ko,Zc,tl,Bm,il=m(()=>{"use strict";Co=_(Vc(),1),ct=_(le(),1),el=_(Qc(),1),ko=_(re(),1);Xc();Zc="20.16.0",tl=1e4,Bm=`function sample() {
${`  console.log("a line of the body");
`.repeat(400)}}
`});function sl(t){let{settings:e,problems:n}=ot(t),r=Object.entries(Pe).map(([s,{variable:a}])=>{let c=e[s];return`${a}=${typeof c=="object"?c.join():Number(c)}`}),
o="Change or unset it, in your shell or in the env block of Claude Code's settings.",i=[...n,...e.disabled?["CB_DISABLE is set, so every Read passes"]:[]];return[
{topic:"Settings",text:r.join(" ")},...i.map(s=>({topic:"Settings",text:s,fix:o}))]}function al(t){if(!(0,Ce.existsSync)(t)&&t!==(0,To.dirname)(t))al((0,To.dirname)(
t));else if((0,Ce.statSync)(t).isDirectory())(0,Ce.accessSync)(t,Ce.constants.W_OK);else throw new ce(`${t} is not a folder`)}async function cl(t){try{let e=kt(
t);al(e.state),(0,Ce.existsSync)(e.ledger)&&(0,Ce.accessSync)(e.ledger,Ce.constants.W_OK);let{reads:n,lastAt:r}=await ar(e);return{topic:"Ledger",text:`${r?`${v(
n,"skeleton")}, last entry ${new Date(r).toISOString()}`:"no entry yet"} (${e.ledger})`}}catch(e){return{topic:"Ledger",text:`the cache folder cannot be used: ${be(
e)}`,fix:"Make ~/.cache/context-broker writable, or point XDG_CACHE_HOME at a folder that is."}}}var Ce,To,ll=m(()=>{"use strict";Ce=_(le(),1),To=_(re(),1);Ct();
It();xo();oe();at();Fe()});var fl={};je(fl,{run:()=>jm});function Wm(t){let e=t.flatMap(({settings:n})=>Object.entries(n.env??{}));return{...process.env,...Object.fromEntries(e.map(([n,r])=>[
n,String(r)]))}}function Um(t){try{return{files:to(t),faults:[]}}catch(e){return{files:[],faults:[{topic:"Install",text:be(e),fix:"Mend that file. Until then th\
e command hook lets every Read pass."}]}}}function Gm({topic:t,text:e,fix:n}){W(`${n?Pt("red","\u2717"):Pt("green","\u2713")} ${t.padEnd(ul)} ${K(e)}`),n&&W(`  ${"".
padEnd(ul)} ${Pt("bold","Fix:")} ${K(n)}`)}async function jm({operands:[t]}){let e=process.env.CLAUDE_PROJECT_DIR||process.cwd(),{files:n,faults:r}=Um(e),o=Wm(n);
if(t!==void 0)return W(await Gc(t,e,ot(o).settings)),0;let i=(0,Bt.dirname)((0,dl.fileURLToPath)(import.meta.url)),s=ol(wo(n)?.isOn??!1),a=[rl(),Oo("Bundle",(0,Bt.join)(
i,"cb.mjs")),Oo("Fallback",(0,Bt.join)(i,"fallback","hook","main.mjs")),s,...r.length>0?r:zc(n,(0,Bt.dirname)(i),s.moduleServes),...sl(o),await cl(o)];a.forEach(
Gm);let c=a.filter(({fix:l})=>l).length;return W(c>0?`
${v(c,"problem")}.`:`
No problem found.`),c>0?1:0}var Bt,dl,ul,ml=m(()=>{"use strict";Bt=_(re(),1),dl=_(Wc(),1);It();sn();oe();jc();qc();il();ll();Fe();ul=12});var vo,dn,Ro=m(()=>{"use strict";vo={meaning:"Print JSON."},dn={skeleton:{usage:["FILE..."],summary:"Print the skeleton of each file, short or long.",operands:[
1,1/0],flags:{json:{meaning:"Print a line of JSON for each file."}},load:()=>Promise.resolve().then(()=>(Va(),Ya))},read:{usage:["FILE START N","FILE NAME"],summary:"\
Print N exact lines from START, or the definitions of a name.",operands:[2,3],load:()=>Promise.resolve().then(()=>(nc(),tc))},bench:{usage:["DIR"],summary:"Show\
 what skeletons would save across a folder.",operands:[1,1],flags:{json:vo},load:()=>Promise.resolve().then(()=>(uc(),lc))},replay:{usage:["[PATH]"],summary:"Sh\
ow what they would have saved in recorded Claude Code sessions.",operands:[0,1],flags:{json:vo},load:()=>Promise.resolve().then(()=>(Cc(),kc))},stats:{usage:[""],
summary:"Show what they did save, from the ledger.",operands:[0,0],flags:{since:{value:"WHEN",meaning:"Count from a date (2026-01-31), or for a span (12h, 7d, 2\
w)."},project:{value:"DIR",meaning:"Count the sessions that ran in this folder or below it."},json:vo},load:()=>Promise.resolve().then(()=>(Bc(),Pc))},doctor:{usage:[
"[FILE]"],summary:"Check the install, or say what a Read of FILE would get and why.",operands:[0,1],load:()=>Promise.resolve().then(()=>(ml(),fl))},hook:{usage:[
""],summary:"Answer Claude Code's PreToolUse JSON on standard input. Always exits 0.",operands:[0,0],load:()=>Promise.resolve().then(()=>(io(),Ua))}}});function No(){let t=Object.entries(dn).map(([n,{summary:r}])=>[n,r]),e=Object.values(Pe).map(({variable:n,meaning:r,initial:o})=>[n,typeof o=="number"?`${r} Def\
ault: ${o}.`:r]);return["Usage: cb COMMAND [ARGUMENTS]","       cb COMMAND --help","       cb --version",`
Commands:`,...Lo(t),`
Environment:`,...Lo(e)].join(`
`)}function pl(t,{usage:e,summary:n,flags:r={}}){let o=e.map((s,a)=>`${a?"      ":"Usage:"} cb ${t} ${s}`.trimEnd()),i=Object.entries(r).map(([s,{value:a="",meaning:c}])=>[
`--${s} ${a}`,c]);return[...o,`
${n}
`,...Lo([...i,["--help","Print this page."]])].join(`
`)}var Lo,hl=m(()=>{"use strict";It();ln();Ro();Lo=t=>ke(t).map(e=>`  ${e}`)});var bl={};je(bl,{dispatch:()=>Km});function Hm(t,e,n){let r={...e.flags,help:{value:void 0},h:{value:void 0}},o=l=>Object.entries(r).flatMap(([u,{value:d}])=>!!d===
l?u:[]);for(let l of n.includes("--")?n.slice(0,n.indexOf("--")):n)if(/^-./.test(l)&&!Object.hasOwn(r,l.replace(/^--?|=.*/gs,"")))throw new ue(`unknown flag ${l}\
; see cb ${t} --help, or put -- before a name that starts with -`);let i={string:["_",...o(!0)],boolean:o(!1),alias:{h:"help"},"--":!0},{_:s,"--":a=[],...c}=(0,gl.default)(
n,i);for(let l of o(!0))if(c[l]===""||Array.isArray(c[l]))throw new ue(`--${l} takes one value`);return e.runsCommand?{operands:s,rest:a,flags:c}:{operands:[...s,
...a],rest:[],flags:c}}function _o(t){return W(t),0}async function yl([t,...e]){if(t==="--version"||t==="-v")return _o(qa.version);if(t==="help"&&e.length>0)return yl(
[e[0],"--help"]);if(t==="--help"||t==="-h"||t==="help")return _o(No());if(t===void 0)return process.stderr.write(`${No()}
`),2;if(!Object.hasOwn(dn,t))throw new ue(`unknown ${t.startsWith("-")?"flag":"command"} ${t}; see cb --help`);let n=dn[t],r=Hm(t,n,e);if(r.flags.help)return _o(
pl(t,n));let[o,i]=n.operands;if(r.operands.length<o||r.operands.length>i)throw new ue(`usage: ${n.usage.map(c=>`cb ${t} ${c}`.trimEnd()).join(", or ")}`);let{settings:s,
problems:a}=ot(process.env);return a.forEach(ye),(await n.load()).run({...r,settings:s})}async function Km(t){process.stdout.on("error",e=>{e.code!=="EPIPE"&&(ye(
`cannot write the output: ${be(e)}`),process.exit(1))});try{return await yl(t)}catch(e){return ye(be(e)),e instanceof ue?2:1}}var gl,xl=m(()=>{"use strict";gl=_(Ka(),1);
za();It();at();Ro();hl();Fe()});io();var ur=process.argv.slice(2);ur[0]==="hook"&&ur[1]!=="--help"&&ur[1]!=="-h"?await oo():process.exitCode=await(await Promise.resolve().then(()=>(xl(),bl))).
dispatch(ur);
// source 6803b1188448fc98b3f040db547ad0961c4045c698b57a09723feb4e791179f5
