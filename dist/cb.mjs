#!/usr/bin/env node
var Qu=Object.create;var ao=Object.defineProperty;var ef=Object.getOwnPropertyDescriptor;var tf=Object.getOwnPropertyNames;var nf=Object.getPrototypeOf,rf=Object.prototype.hasOwnProperty;var m=(e,t,n)=>()=>{if(n)throw n[0];try{return e&&(t=e(e=0)),t}catch(r){throw n=[r],r}};var Xe=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}},Me=(e,t)=>{for(var n in t)ao(e,n,{get:t[n],enumerable:!0})},of=(e,t,n,r)=>{
if(t&&typeof t=="object"||typeof t=="function")for(let o of tf(t))!rf.call(e,o)&&o!==n&&ao(e,o,{get:()=>t[o],enumerable:!(r=ef(t,o))||r.enumerable});return e};var O=(e,t,n)=>(n=e!=null?Qu(nf(e)):{},of(t||!e||!e.__esModule?ao(n,"default",{value:e,enumerable:!0}):n,e));var Q=Xe((rb,ns)=>{ns.exports=process.getBuiltinModule("node:fs")});var ee=Xe((ob,rs)=>{rs.exports=process.getBuiltinModule("node:path")});function $e(e){let t=e.split("\u22EF").length-1;return e.replace(sf,".").length+t}var sf,Dt=m(()=>{"use strict";sf=/[ -/:-@[-`{-~]?(?:[A-Z]?[a-z]{1,10}|[A-Z]{1,5})|\d{1,3}| ?[!-/:-@[-`{-~]{1,4}\r?\n?|\r?\n|[ \t]{1,64}(?= )|./gs});function Oe({text:e,starts:t,count:n},r=1,o=n,i=dn){let s=Math.floor(Math.min(o,n))+1,a=0;for(let c=Math.floor(r);c<s&&a<i;c+=os){let l=Math.min(s,c+os);a+=(l-c)*
1.7+$e(e.slice(t[c],t[l]))}return Math.min(i,Math.round(a))}function co(e,t){return e===0?0:1-t/e}var dn,wt,os,ge,St=m(()=>{"use strict";Dt();dn=25e3,wt=256*1024,
os=500,ge={input:1,cacheWrite:1.25,cacheRead:.1,output:5}});function De(e,t=0,n=e.length){let r=n-t;for(let o=t;o<n;o++){let i=e.charCodeAt(o);i>127&&(r+=i<2048||i>=55296&&i<57344?1:2)}return r}var un=m(()=>{"use strict"});function ye(e){let t=1;for(let n=10;n<=e;n*=10)t++;return t}var Pt,At=m(()=>{"use strict";Pt=class{text;count;starts;constructor(t){let n=new Int32Array((t.length>>
4)+4),r=0,o=0;for(;o<t.length;o=t.indexOf(`
`,o)+1||t.length+1){if(r+3>n.length){let i=new Int32Array(n.length*2);i.set(n),n=i}n[++r]=o}n[r+1]=o,this.text=t,this.count=r,this.starts=n}end(t){let n=this.starts[t+
1]-1;return n>0&&this.text.charCodeAt(n-1)===13?n-1:n}line(t){return this.text.slice(this.starts[t],this.end(t))}printedLength(t){let n=0;for(let r=1;r<=this.count&&
n<t;r++)n+=this.end(r)-this.starts[r]+ye(r)+2;return Math.min(n,t)}}});function ss(e){if(e.length<=is)return e;let n=(e.charCodeAt(lo)&64512)===56320?lo-1:lo;return`${e.slice(0,n)} \u22EF +${e.length-n} chars`}function fo(e,t,n){return`${String(
e).padStart(n)}\u2502${t}`}function fn(e,t,n){return fo(e,ss(t),n)}function Ft(e,t,n,r){let o=e===t?`1 line (${e})`:`${t-e+1} lines (${e}-${t})`,i=n===0?"":`, ${n}\
 definition${n===1?"":"s"}`;return`${" ".repeat(r)}\u2502 \u22EF ${o}${i}`}function as(e,t,n){let r=e.starts[t],o=e.end(t);return n+4+(o-r>is?De(ss(e.line(t))):
De(e.text,r,o))}function Kn(e,t,n,r){let o=ye(e)+(e===t?9:ye(t-e+1)+ye(t)+10);return r+9+o+(n===0?0:ye(n)+(n===1?13:14))}var is,lo,uo,mn=m(()=>{"use strict";un();
At();is=300,lo=240,uo=/⋯ (?:\d+ lines? \(\d+(?:-\d+)?\)|\+\d+ chars)/g});function mo({kind:e,size:t}){return e!=="file"?e==="directory"?"is a directory":"is not a regular file (a pipe, a socket or a device)":t>cf?"is over the limit o\
f 64 MB":void 0}function cs(e){return e[0]+e[1]===509?"is UTF-16; save it as UTF-8":e.subarray(0,ls).includes(0)?"is binary, or UTF-16 with no byte order mark":
void 0}async function Lt(e,t){let{realPath:n,size:r}=t,o=mo(t)??(r>lf?cs(await e.read(n,ls)):void 0);if(o)return o;let i=await e.read(n,r);return cs(i)??new Pt(
new TextDecoder().decode(i))}var cf,ls,lf,zn=m(()=>{"use strict";At();cf=64*1024*1024,ls=8192,lf=1024*1024});function ds(e,t){return t>e.era?{...e,has:df[e.has],warned:!1,era:t}:e}function pn({has:e,warned:t},n){return n==="plain"?e==="nothing"||e==="forgotten"?"skelet\
on":"pass":n==="write"&&!t&&(e==="outlined"||e==="forgotten")?"hold":"pass"}function uf(e,{act:t,served:n}){let r=pn(e,t);return r==="skeleton"&&n?{...e,has:"ou\
tlined",warned:!1,served:n,outcome:"skeleton"}:r==="hold"?{...e,warned:!0}:t==="write"?e.warned?{...e,has:"whole"}:e:t==="range"?e.outcome==="skeleton"?{...e,outcome:"\
range"}:e:{...e,has:"whole",outcome:e.served&&"whole"}}function po(e,t,n,r){let o={has:"nothing",warned:!1,era:0},i=new Set;for(let s of e)if(!(s.agent!==t||i.has(
s.call))){if(o=ds(o,s.era),s.call===n)return o;i.add(s.call),o=uf(o,s)}return ds(o,r)}function us(e){return e.split(`
`).flatMap(t=>{try{let n=t?JSON.parse(t):void 0;return n?.v===1?n:[]}catch{return[]}})}var df,ho=m(()=>{"use strict";df={nothing:"nothing",outlined:"forgotten",
forgotten:"forgotten",whole:"nothing"}});function se(e,t,n,r=n){return{name:e,depth:t,start:n,line:n,signatureEnd:n,end:r}}var he=m(()=>{"use strict"});function te(e){return String(Math.round(e)).replace(/\B(?=(\d{3})+$)/g,",")}function C(e,t){return`${te(e)} ${t}${e===1?"":"s"}`}function Pe(e,t=0){return`${Number(
(e*100).toFixed(t)).toFixed(t)}%`}function K(e){let t=/[\x00-\x1f\x7f-\x9f\u2028\u2029]/g;return e.replace(t,n=>`\\u${n.charCodeAt(0).toString(16).padStart(4,"0")}`)}
function Yn(e){return new Date(e).toISOString().slice(0,10)}var de=m(()=>{"use strict"});function fs(e,t,{text:n,omitted:r,language:o}){let i=o==="log"?"its failures and rare lines, less colour codes,":"exact lines",s=r>0?` ${C(r,"definition")} did \
not fit.`:"";return`This is the skeleton of ${K(e)} (${C(t,"line")}), not a failure: ${i} with their real numbers, the rest left out.${s} Read the ranges you ne\
ed with offset and limit; several fit in one turn. Read with offset: 1 gets any file in full, or page by page if it is past Read's cap.

${n}`}function ms(e,t){return`This Write was held, once: you have seen only the skeleton of ${K(e)}, so replacing the file would lose the ${C(t,"line")} that it\
 hid, bodies included. Use Edit, or Read the whole file first with offset: 1. If you do mean to replace it all, repeat the Write.`}function ps(e,t){return`This \
change was held: it would put the skeleton's marker "${t}" into ${K(e)}. A marker stands for text that you were not shown, which would be lost. Read those lines\
, then use Edit with the real text.`}var go=m(()=>{"use strict";he();de()});function Wt({XDG_CACHE_HOME:e,HOME:t,USERPROFILE:n}){let r=t||n,o=e!==void 0&&/^(?:[A-Za-z]:)?[\\/]/.test(e);if(!o&&!r)throw new Error("neither HOME nor XDG_CAC\
HE_HOME is set");let i=`${o?e:`${r}/.cache`}/context-broker`;return{ledger:`${i}/ledger.jsonl`,ledgerParts:`${i}/ledger.d`,state:`${i}/state`}}function hs(e){let t=2166136261,
n=2654435769;for(let r=0;r<e.length;r++)t=Math.imul(t^e.charCodeAt(r),16777619),n=Math.imul(n^e.charCodeAt(r),1540483477)^t>>>15;return[t,n].map(r=>(r>>>0).toString(
16).padStart(8,"0")).join("")}function yo(e,t){return`${hs(e)}-${hs(t)}.jsonl`}var Gt=m(()=>{"use strict"});function hn(e){return e.split(/[\\/]/).filter(Boolean)}function gn(e){return hn(e).at(-1)??""}function Fe(e){let t=gn(e);return t.includes(".")?t.slice(t.lastIndexOf(
".")+1).toLowerCase():""}function Ut(e,t){let n=t.replace(/[\\/]+$/,"");return e.startsWith(n)&&(e.length===n.length||"\\/".includes(e[n.length]))}var Qe=m(()=>{
"use strict"});function ys(e){return e.replace(/\*\*\/|\*\*|\{[^{}]*\}|\[!?[\w-]+\]|[^\w/]/g,t=>t.length>1&&t[0]==="{"?`(?:${t.slice(1,-1).split(",").map(ys).join("|")})`:t.length>
1&&t[0]==="["?t.replace("!","^").replace(/\w-\w/g,n=>n[0]>n[2]?"":n):ff[t]??`\\${t}`)}function bs(e,t){let n=ys(gs(t).replace(/^(?:[.~]?\/)+|\/+$/g,""));return new RegExp(
`(?:^|/)${n}(?:/|$)`,"is").test(gs(e))}var ff,gs,xs=m(()=>{"use strict";ff={"**/":"(?:.*/)?","**":".*","*":"[^/]*","?":"[^/]"};gs=e=>e.normalize().replaceAll("\\",
"/")});function bo(e){return e>=48&&e<=57}function Es(e){return(e|32)>=97&&(e|32)<=122||e>191}function W(e){return Es(e)||bo(e)||e===95||e===36}function jt(e){return e===
125||e===41||e===93}function ws(e){return e===40?41:e+2}function qn(e,t,n){for(let r=t;r<n;r++)if(Es(e.charCodeAt(r)))return!0;return!1}function y(e,t,n){return e.
lastIndex=n,e.test(t)}function k(e,t,n){return e.lastIndex=n,e.exec(t)}var T=m(()=>{"use strict"});function As(e){let t=Ss.get(e);if(t)return t;let n=new Uint8Array(65536),r=Array.from({length:128},()=>[]);for(let s of e.literals){let a=s.open.charCodeAt(0);n[a]=
1,r[a].push(s)}let{brackets:o="(){}[]"}=e;for(let s=0;s<o.length;s++)n[o.charCodeAt(s)]|=s%2?4:2;let i={classes:n,literals:r};return Ss.set(e,i),i}var Ss,Vn=m(()=>{
"use strict";Ss=new Map});var b,mf,Jn,ue=m(()=>{"use strict";T();Vn();b=-1,mf=100,Jn=class{text;lexicon;literal;damaged=!1;heredocs=[];depth=0;branches=[];nesting=0;patience;codeEnd=0;commentEnd=-1;constructor(t,n){
this.text=t,this.lexicon=n,this.patience=8*t.length+1e4}literalEnd(t){if(this.patience<0||this.nesting>mf)return b;let{text:n}=this,r=this.lexicon.literals[n.charCodeAt(
t)];for(let o=0;o<r.length;o++){let i=r[o],{open:s}=i,a=1;for(;a<s.length&&n.charCodeAt(t+a)===s.charCodeAt(a);)a++;if(a<s.length)continue;this.nesting++;let c=i.
end(this,t);if(this.nesting--,c!==b)return this.literal=i,i.kind!=="text"&&(this.codeEnd=this.before(t),this.commentEnd=this.trim(c)),c}return b}groupEnd(t,n=this.
text.length){let{text:r}=this,{classes:o}=this.lexicon,i=1;for(let s=t+1;s<n;s++){let a=r.charCodeAt(s);a===10&&this.heredocs.length>0&&(s=this.heredocsEnd(s));
let c=o[a];if(c===0)continue;let l=c&1?this.literalEnd(s):b;if(l!==b)s=l-1;else if(c&2)i++;else if(c&4&&--i===0)return s+1}return this.damaged=!0,n}heredocsEnd(t){
return this.heredocs.splice(0).reduce((n,r)=>r(n),t)}before(t){let n=this.trim(t);return n===this.commentEnd?this.codeEnd:n}lineEnd(t){let n=this.text.indexOf(`\

`,t);return n<0?this.text.length:n}unclosed(){return this.damaged=!0,this.text.length}giveUp(t,n){return this.patience-=n-t,b}cutShort(t,n){this.giveUp(t,n),this.
commentEnd=-1}trim(t){let n=t;for(;n>0&&this.text.charCodeAt(n-1)<=32;)n--;return n}}});var xn,z,ke,Ht,Kt,En,Zn,We=m(()=>{"use strict";T();xn=0,z=1,ke=2,Ht=3,Kt=4,En=5,Zn=class{source;text;cursor;kinds;indents;from;to;groups;constructor(t,n){let r=t.
count+2,o=new ArrayBuffer(r*13);this.source=t,this.text=t.text,this.cursor=n,this.indents=new Int32Array(o,0,r),this.from=new Int32Array(o,r*4,r),this.to=new Int32Array(
o,r*8,r),this.kinds=new Uint8Array(o,r*12,r),this.groups=new Array(r)}firstChar(t){return this.text.charCodeAt(this.from[t])}lastChar(t){return this.text.charCodeAt(
this.to[t]-1)}code(t){return this.text.slice(this.from[t],this.to[t])}hasWords(t){return qn(this.text,this.from[t],this.to[t])}nextCode(t,n){let r=t;for(;r<=n&&
this.kinds[r]!==z;)r++;return r}previousCode(t){let n=t-1;for(;n>1&&this.kinds[n]!==z&&this.kinds[n]!==ke;)n--;return n}reach(t,n){let r=t;for(;r<n;){let o=this.
groups[r];if(o!==void 0&&o.endLine>r)r=o.endLine;else if(this.kinds[r+1]===ke)r++;else return r}return n}blockEnd(t,n,r){let o=t,i=this.nextCode(o+1,r);for(;i<=
r&&this.indents[i]>n;)o=this.reach(i,r),i=this.nextCode(o+1,r);return o}}});function R(e,t){return t>=0&&t<e.length?e[t]:yf}function p(e,t){return R(e,t).text}function _(e,t,n=0){for(let r=n;r<e.length;r++)if(e[r].text===t)return r;return-1}
function P(e,t){if(p(e,t)!=="<")return t;let n=0;for(let r=t;r<e.length;r++)if(e[r].text==="<")n++;else if(e[r].text===">"&&--n===0)return r+1;return t+1}function kt(e,t){
let n=t+2,r=()=>R(e,n).at===R(e,n-1).end;for(;r()&&(p(e,n)==="."||p(e,n)===":");)n+=2;for(r()&&(n=P(e,n));r()&&(p(e,n)==="("||p(e,n)==="[");)n++;return Math.min(
n,e.length)}function xf(e,t){return t===62?e===61||e===45?2:1:t===61?e===61||e===33||e===60?2:1:e===58&&t===58?2:1}function Eo(e,t,n,r){let{text:o,cursor:i,kinds:s}=e,
{starts:a,count:c}=e.source,{classes:l}=i.lexicon,d=[],u=t,f=n;for(;f<r&&d.length<bf;){if(f>=e.to[u]||s[u]!==z&&s[u]!==ke){if(++u>c||a[u]>=r)break;f<e.from[u]&&
(f=e.from[u]);continue}let h=o.charCodeAt(f),g=f+1;if(h<=32){f=g;continue}let v=l[h],x=v&1?i.literalEnd(f):b,w;if(x!==b)g=x,g>r&&i.giveUp(r,g),i.literal?.kind===
"text"&&d.push({text:'"',at:f,end:g,line:u,isWord:!1,group:w});else if(v&2){for(w=e.groups[u];w!==void 0&&w.open<f;)w=w.inner;w?.open!==f&&(w=void 0),g=w?w.close+
1:i.groupEnd(f,e.to[u]),d.push({text:o[f],at:f,end:g,line:u,isWord:!1,group:w}),w&&(u=w.endLine)}else{let X=W(h);if(X)for(;g<r&&W(o.charCodeAt(g));)g++;else g=f+
xf(h,o.charCodeAt(g));d.push({text:o.slice(f,g),at:f,end:g,line:u,isWord:X,group:w})}f=g}return i.heredocs.length>0&&(i.heredocs.length=0),d}function Tt(e,{line:t,
at:n,end:r}){return Eo(e,t,n+1,r-1)}var yf,bf,j=m(()=>{"use strict";T();ue();We();Vn();yf={text:"",at:0,end:0,line:0,isWord:!1,group:void 0},bf=4e3});function N(e,t,n){return{role:e,name:t.text,line:t.line||void 0,opener:n}}function G(e){return new Set(e.split(" "))}var S,Y,et,V=m(()=>{"use strict";S={role:"s\
tatement"},Y={role:"import"},et={role:"annotation"}});function Sf(e){let t=0;for(;;){let n=p(e,t);if(n==="@"&&p(e,t+1)!=="interface")t=kt(e,t);else if(n==="template")t=P(e,t+1);else if(n==="["||n===";")t++;else if(p(
e,t+1)===":"&&/^(public|private|protected)$/.test(n)&&t+2<e.length)t+=2;else return t}}function Af(e,t){let n=e[t].text,r=t-1;for(p(e,r)==="~"&&(n=`${e[r--].text}${n}`);p(
e,r)==="::";){if(p(e,--r)===">")for(;r>=0&&e[r--].text!=="<";);n=`${p(e,r--)}.${n}`}return n}function Lf(e,t){for(let n=t;n<e.length;n++){let{text:r}=e[n],o=p(e,
n+1);if(r==="=>"||r==="{"&&o!==","&&o!=="{")return e[n];if(r===";"&&o!=="{")break}}function Of(e,t,{types:n,isC:r}){let{tokens:o}=e,i={keyword:-1,callable:-1,macro:-1,
lastWord:-1,stop:t};for(let s=t;s<o.length;i.stop=++s){let{text:a,isWord:c}=o[s];if(a==="="||a==="{"||a===";"||a==="=>"||a===":"&&i.keyword>=0)break;if(a==="@"&&
p(o,s+1)!=="interface"?s=kt(o,s)-1:a==="<"&&(s=P(o,s)-1),!c)continue;let l=P(o,s+1);if(Object.hasOwn(n,a)&&i.keyword<0&&(r||R(o,s+1).isWord)){if(i.keyword=s,!r)
break}else if(a==="operator"&&_(o,"(",s)>0){i.callable=s;break}else if(p(o,l)!=="("||Ls.has(a)||kf(e,l))Ls.has(a)||(i.lastWord=s);else if(r&&(zt(a)||bo(e.layout.
text.charCodeAt(o[l].at+1))))i.macro=s;else{i.callable=s;break}}return i}function kf({tokens:e,layout:t},n){let r=p(e,n+1);return(r==="("||r==="[")&&/^\(\s*(\w+\s*)?[*^&)]/.
test(t.text.substr(e[n].at,80))}function Tf(e,t,n,{types:r,isC:o}){let i=t+1;Object.hasOwn(r,p(e,i))&&i++;for(let s=i+1;o&&s<n&&!":<".includes(e[s].text);s++)e[s].
isWord&&e[s].text!=="final"&&!zt(e[s].text)&&(i=s);return i===n?e[t]:R(e,i)}function Os({layout:e,tokens:t},n){let r=t[_(t,"(",n)];return r&&Tt(e,r).findLast(o=>o.
isWord)}function ks(e,t,n){let{tokens:r,scope:o}=e,i=Lf(r,n+1),s=n===t||".->".includes(p(r,n-1))||p(r,n-1)==="new";if(o.kind==="local"||o.kind==="data"){if(!i||
s&&p(r,n-1)!==">")return S}else if(n===t&&zt(r[n].text)){let a=i!==void 0||o.kind==="type"&&_(r,";")>0;if(o.kind==="list"||!a)return N("member",r[n])}return{role:"\
function",name:Af(r,n),line:r[n].line,opener:i}}function Yt(e){let t=G(e.imports);return n=>{let{tokens:r,scope:o}=n,i=Sf(r);if(i>=r.length)return et;let s=r[i].
text;if(Ef.has(s)||s==="{")return S;if(t.has(s))return e.isC&&p(r,i+2)==="="?N("function",r[i+1]):o.kind==="local"?S:Y;let{keyword:a,callable:c,macro:l,lastWord:d,
stop:u}=Of(n,i,e),f=_(r,"{",u),h=e.isC&&(s==="typedef"||p(r,i+1)==="typedef");if(a>=0&&c<0&&(!e.isC||f>=0&&p(r,u)!=="=")){let L=e.types[r[a].text],D=Tf(r,a,f,e),
Le=h?r.slice(f).find(M=>M.isWord&&!/^__/.test(M.text)):void 0;return{...N(L,D,r[f]),alias:Le}}if(h){let L=c>=0?r[c]:Os(n,i)??R(r,d);return N(f<0?"function":"rec\
ord",L,r[f])}if(s==="extern"&&p(r,i+2)==="{")return{role:"holder",opener:r[i+2]};if(s==="friend"&&c<0)return S;if(c>=0)return ks(n,i,c);let g=p(r,u),x=(d<l||l>i&&
zt(r[d].text))&&(g!=="="||l===i);if(l>=0&&(g==="{"||x))return ks(n,i,l);let w=_(r,"(",i),X=w>=0&&w<u&&p(r,w+1)==="("&&Os(n,i);return X?N(/[*^]/.test(n.layout.text.
slice(r[w].at,X.at))?"member":"function",X,r[f]):d<0||g==="{"&&s==="static"&&u===i+1?S:g==="{"&&!e.isC&&o.kind==="type"&&r[u].group!==void 0?N("function",r[d],r[u]):
N("member",r[d])}}var Ef,Ls,wf,zt,Xn=m(()=>{"use strict";j();T();V();Ef=G("if else for foreach while do switch case return throw try catch finally goto break co\
ntinue yield await assert lock static_assert _Static_assert"),Ls=G("__attribute__ __attribute __declspec alignas _Alignas decltype typeof __typeof__ noexcept th\
row requires explicit asm __asm__ __asm _Atomic sizeof public private protected internal static async readonly override virtual abstract sealed unsafe new void \
int char const"),wf=/^(?:_*[A-Z][A-Z\d_]*|__\w+|_[A-Z]\w*_)$/,zt=e=>wf.test(e)});function wo(e,t,n,r){for(let o=t+1;o<n;o++)if(e.kinds[o]===r)return!0;return!1}function Ge(e,t,n,r,o){let i=e.lastChar(n);if(i===59||i===123)return!1;let s=e.firstChar(
r),a=e.indents[r]>e.indents[t];return i===44?a||s===62||o.kind!=="list"&&o.kind!=="data":s===123?i!==125||e.groups[r]!==void 0:i===125?s===44||s===46||s===61:a||
!wo(e,n,r,xn)}function ct(e,t,n,r){let o=e.lastChar(n);if(o===59)return!1;let i=e.indents[r]>e.indents[t];if(o===44)return i||e.firstChar(r)===62;switch(e.firstChar(
r)){case 123:return o!==125;case 46:return i||o===125;case 63:case 58:case 61:case 62:case 124:case 38:return!0}return o===61||o===124||o===38?!0:o===43||o===125?
i&&o===43:i&&!wo(e,n,r,xn)&&!wo(e,n,r,Kt)}var Ue=m(()=>{"use strict";We();T()});var So,Rf,Cs,er,Ns=m(()=>{"use strict";T();So=1e3,Rf=16,Cs=/[^\n]{0,200}\n(?:[ \t\r]*\n)*([ \t]*)/y,er=class{depth=0;indent=0;layout;repairs;offsets=[];groups=[];constructor(t,n){
this.layout=t,this.repairs=n}open(t){this.depth<So&&(this.offsets[this.depth]=t),this.depth++}close(t,n,r){if(this.depth<=So){let i=this.repairs?this.likelyPartner(
t,n,r):this.depth-1;if(i<0||!this.pairs(i,n)){this.layout.cursor.damaged=!0;return}this.unwind(i+1,r-1)}let o=--this.depth<this.groups.length?this.groups.pop():
void 0;o!==void 0&&(o.close=t,o.endLine=r,o.indent<this.indent&&(this.indent=o.indent))}endLine(t){let n;for(;this.groups.length<this.depth&&this.groups.length<
So;){let r=this.offsets[this.groups.length],o={open:r,close:r,line:t,endLine:t,indent:this.indent,inner:void 0};n?n.inner=o:this.layout.groups[t]=o,this.groups.
push(o),n=o}}endFile(){this.depth>0&&(this.layout.cursor.damaged=!0),this.repairs&&this.unwind(0,this.layout.source.count)}unwind(t,n){for(;this.depth>t;)this.abandon(
n)}pairs(t,n){return ws(this.layout.text.charCodeAt(this.offsets[t]))===n}likelyPartner(t,n,r){let{layout:o,groups:i}=this,s=t===o.from[r]?o.indents[r]:-1,a=-1;
for(let l=this.depth-1;l>=0&&l>=this.depth-Rf;l--)if(this.pairs(l,n)){if(s<0||i[l].indent===s)return l;if(a<0&&(a=l),i[l].indent<s)break}return a<0||n!==125||s<
i[a].indent?a:(Cs.lastIndex=t,(Cs.exec(o.text)?.[1].replaceAll("	","        ").length??0)>i[a].indent?-1:a)}abandon(t){let n=--this.depth<this.groups.length?this.
groups.pop():void 0;if(n===void 0)return;let{layout:r}=this,o=n.inner?Math.min(t,n.inner.endLine):n.line;n.endLine=Math.max(n.line,r.blockEnd(o,n.indent,t)),n.close=
Math.max(n.open,r.source.starts[n.endLine+1]-2)}}});function qt(e,t){let n=new tr(e,t,!1).run();return n.cursor.damaged?new tr(e,t,!0).run():n}var Is,Nf,If,tr,nr=m(()=>{"use strict";T();Ns();ue();We();Vn();Is=8,Nf=
{text:ke,comment:Ht,directive:En},If=/(?:export|async|function|def|class|func|fun|fn|pub|impl|public|private|protected|static|CREATE|create)[ (]|@\w|\w+\(\) *\{|\[\[?[\w.-]+\]/y,
tr=class{layout;brackets;repairs;inside=ke;constructor(t,n,r){this.layout=new Zn(t,new Jn(t.text,As(n))),this.brackets=new er(this.layout,r),this.repairs=r}run(){
let{layout:t}=this,{starts:n,count:r}=t.source,o=-1;for(let i=1;i<=r;i++)if(o>=n[i+1]?t.kinds[i]=this.inside:o=this.scanLine(i,o),t.cursor.damaged&&!this.repairs)
return t;return this.brackets.endFile(),t}scanLine(t,n){let{layout:r,brackets:o}=this,{text:i,cursor:s}=r,{classes:a}=s.lexicon,c=r.source.starts[t],l=r.source.
starts[t+1]-1,d=n>=c,u=d&&this.inside===ke?ke:z,f=d?n:c,h=0;for(;f<l;f++){let v=i.charCodeAt(f);if(v===32)h++;else if(v===9)h+=Is;else if(v>32)break}let g=f;if(r.
from[t]=g,r.indents[t]=h,g===l)return r.kinds[t]=d?this.inside:xn,r.to[t]=d?n:0,l;for(d||(o.indent=h);f<l;f++){let v=i.charCodeAt(f),x=a[v];if(x!==0){if(x&1){s.
depth=o.depth;let w=s.literalEnd(f);if(w!==b){if(s.literal?.kind==="directive"&&(u=Kt,o.unwind(s.depth,t-1)),w>l)return this.leave(t,u,f,w);f=w-1;continue}}x&2?
o.open(f):x&4&&o.close(f,v,t)}}return this.record(t,u,s.before(l)),s.heredocs.length===0?l:(this.inside=ke,this.repaired(t,s.heredocsEnd(l)))}leave(t,n,r,o){let{
cursor:i}=this.layout;return this.inside=Nf[i.literal?.kind??"text"],this.record(t,n,this.inside===ke?r+1:i.before(o)),this.repaired(t,o)}record(t,n,r){let{layout:o}=this;
o.to[t]=r,o.kinds[t]=n===z&&r<=o.from[t]?Ht:n,this.brackets.endLine(t)}repaired(t,n){if(!this.repairs||this.inside===En)return n;let{text:r,source:o,cursor:i}=this.
layout,s=this.brackets.indent;for(let a=t+1;a<=o.count&&o.starts[a]<n;a++){let c=o.starts[a],l=0;for(;r[c]===" "||r[c]==="	";c++)l+=r[c]===" "?1:Is;if(l<=s&&(y(
If,r,c)||l<s&&r[c]==="}"))return i.cutShort(c,n),o.starts[a]-1}return n}}});function $f(e,{signatureEnd:t,end:n}){let r=e.nextCode(t+1,n);if(!(r>n||!y(_f,e.text,e.from[r])))return Ao(r,e.reach(r,n))}function Df({text:e,source:t},n){let r=e.
charCodeAt(t.end(n)-1);return r===123||r===125||r===59}function Pf(e,t,n){let{kinds:r,text:o,from:i}=e,s=t,a=t;for(;r[s-1]===Ht;)if(s--,(i[s]>0||s===1?y(Mf,o,i[s]):
!1)&&a===s+1)a=s;else if(o.startsWith("/*",i[s])&&i[s]>=e.source.starts[s]){if(y(_s,o,i[s]))return Ao(s,a-1);n==="any"&&a===t&&(a=s);break}let c=Ao(a,t-1),l=c.filter(
d=>y(_s,o,i[d])&&o[i[d]+1]!=="*");return l.length>0||n==="marked"?l:c.some(d=>Df(e,d))?[]:c}function Ms(e,t,n){let r=n==="docstring"?$f(e,t):void 0;if(r)return r;
for(let o=t.start;o<=t.line;o++){if(e.kinds[o]!==z||e.kinds[o-1]!==Ht)continue;let i=Pf(e,o,n);if(i.length>0)return i}return[]}var _f,_s,Mf,Ao,$s=m(()=>{"use st\
rict";We();T();_f=/[ru]?["']/iy,_s=/\/\*[*!]|\/\/\/|#'/y,Mf=/\/\/|#|--(?!\[)/y,Ao=(e,t)=>Array.from({length:t-e+1},(n,r)=>e+r)});function Ds(e,t,n){let r=k(Ff,e.text,e.from[t]);if(!r)return;let[,o,i="",s]=r;if(s!==void 0&&s!=="(")return;let a=t;for(;(e.kinds[a+1]===En||e.source.line(a).endsWith(
"\\"))&&a!==e.source.count;)a++;return{list:o?"imports":s?"definitions":"members",entry:se(i,n,t,a)}}var Ff,Ps=m(()=>{"use strict";We();he();T();Ff=/#[ \t]*(?:(include|import)|define[ \t]+(\w+)(\(|[ \t]*\r?$)?|region[ \t]+\w|pragma[ \t]+mark.*\w)/my});function jf(e,t,n){return Math.max(t,Math.min(e,n))}var Fs,Bf,Wf,Gf,Uf,lt,rr,Bs,or,Ws=m(()=>{"use strict";We();j();he();T();Ps();Fs=48,Bf=16,Wf=6,Gf={type:"type",
record:"list",namespace:"top",holder:"top",suite:"local"},Uf={type:"members",list:"entries",top:"members",local:"landmarks"},lt=(e,t,n,r="")=>({kind:e,wants:t,depth:n,
keyword:r}),rr=(e,t)=>t-e>120,Bs=({depth:e})=>e+(e<1e3?1e3:1),or=class{definitions=[];members=[];imports=[];layout;grammar;nesting=0;accessors=0;constructor(t,n){
this.layout=t,this.grammar=n,this.walk(1,t.source.count,t.text.length,lt("top","members",0))}walk(t,n,r,o){if(this.nesting>=Fs)return;this.nesting++;let{layout:i,
grammar:s}=this,a=0,c=0;for(let l=t;l<=n;l++){if(i.kinds[l]===Kt&&o.kind!=="local"&&this.addDirective(l,o),i.kinds[l]!==z||i.from[l]>=r)continue;let d=this.headEnd(
l,n,o),f=s.opensBlock?.(i,l,d)?i.blockEnd(d,i.indents[l],n):d,h=Eo(i,l,i.from[l],Math.min(r,i.to[d]||r));if(h.length>0){let g={layout:i,scope:o,tokens:h,line:l,
end:d},v=s.read(g);if(v.role==="annotation")a||=l,f=d;else{f=Math.min(n,v.end??f);let x=o.wants==="rows"&&f===l&&++c>Wf;this.add(g,v,a||l,f,x),a=0}}l=f}this.nesting--}headEnd(t,n,r){
let{layout:o,grammar:i}=this,s=o.reach(t,n);for(;i.continues;){let a=o.nextCode(s+1,n);if(a>n||jt(o.firstChar(a))||!i.continues(o,t,s,a,r))break;s=o.reach(a,n)}
return s}addDirective(t,{depth:n}){let r=Ds(this.layout,t,n);r&&this[r.list].push(r.entry)}add(t,n,r,o,i){let{scope:s}=t,{role:a,name:c="",line:l=t.line,opener:d}=n,
u=d?this.signatureEnd(d):t.end,f={name:c,depth:s.depth,start:r,line:l,signatureEnd:jf(u,l,o),end:o};if(a==="import")s.kind!=="local"&&this.imports.push(f);else if(a===
"member"||a==="statement"||a==="annotation")!i&&this.isWanted(t,a,o)&&this.addMember(f),this.explore(t,a,o);else if(a==="accessor")this.accessors++;else if(a===
"holder"){let h=this.definitions.length+this.accessors;d?.group?this.enter(t,n,o,lt("top",s.wants,s.depth,n.keyword)):this.explore(t,a,o),this.definitions.length+
this.accessors>h?this.definitions.push({...f,signatureEnd:l}):(n.keyword||this.isWanted(t,"member",o))&&this.addMember(f)}else{this.definitions.push(f);let{alias:h}=n;
if(h&&this.definitions.push({...f,name:h.text,start:h.line,line:h.line,signatureEnd:h.line}),a!=="function"){let g=Gf[a];this.enter(t,n,o,lt(g,Uf[g],s.depth+1))}else
rr(u,o)&&this.enter(t,n,o,lt("local","landmarks",Bs(s)))}}signatureEnd({at:t,line:n}){return t===this.layout.from[n]&&n>1?this.layout.previousCode(n):n}isWanted({
scope:t,line:n},r,o){return t.wants==="entries"||t.wants==="rows"?!0:r==="member"&&t.wants==="members"||o-n>=Bf}addMember(t){let{line:n}=t;for(;n<=t.end&&!(this.
layout.kinds[n]===z&&this.layout.hasWords(n));)n++;n<=t.end&&this.members.push({...t,line:n,signatureEnd:n})}enter({end:t},{opener:n},r,o){let i=(n?.line??t)+1;
n?.group&&this.walkGroup(n.group,o),r>t?this.walk(t+1,r,this.layout.text.length,o):n&&!n.group&&n.text!=="{"&&i<=r&&this.walk(i,r,this.layout.text.length,o)}explore(t,n,r){
if(r!==t.line){for(let{group:o}of t.tokens)o&&o.line<=r&&this.exploreGroup(t,n,o);if(r>t.end){let o=this.scopeWithin(n==="member"?"closure":"block",t.scope,rr(t.
end,r));o&&this.walk(t.end+1,r,this.layout.text.length,o)}}}exploreGroup(t,n,r){let o=this.grammar.contents?.(t,r,n)??this.plainContents(r,n),i=o&&this.scopeWithin(
o,t.scope,rr(r.line,r.endLine));i&&this.walkGroup(r,i,s=>this.exploreGroup(t,n,s))}plainContents(t,n){let r=this.layout.text.charCodeAt(t.open)===123;return n!==
"member"&&(r||t.inner)?r?"block":"data":rr(t.line,t.endLine)?"data":void 0}scopeWithin(t,n,r){switch(t){case"block":return lt(n.kind==="top"||n.kind==="type"?n.
kind:"local","landmarks",n.depth);case"module":return lt("top",r?"members":"landmarks",n.depth);case"closure":return r?lt("local","landmarks",Bs(n)):void 0;case"\
data":return lt("data",r?"rows":"landmarks",n.depth+1)}}walkGroup(t,n,r=o=>this.walkGroup(o,n)){if(this.nesting>=Fs)return;this.nesting++;let o=t.line;for(let i=t.
inner;i&&i.open<t.close;)r(i),o=i.endLine,i=o>i.line?this.layout.groups[o]:void 0;this.nesting--,this.walk(o+1,t.endLine,t.close,n)}}});function Hf(e,{line:t,signatureEnd:n}){let r=[],o=e.nextCode(t+1,n);for(;o<n;o=e.nextCode(e.reach(o,n)+1,n))jt(e.firstChar(o))||r.push(o);return r}function Kf(e,t,n){
let{count:r}=e.source,o=e.indents[t.line],{end:i}=t;for(;;){let s=e.nextCode(i+1,r),a=n&&s<=r&&e.indents[s]===o&&k(n,e.text,e.from[s]);if(!a)return i;if(!a[1])return s;
i=e.blockEnd(s,o,r)}}function I(e){let t;return n=>{t??=e();let r=t,o=qt(n,r.syntax),{definitions:i,members:s,imports:a}=new or(o,r);return{definitions:i,members:s,
imports:a,isCode:c=>o.kinds[c]===z,docOf:c=>Ms(o,c,r.docs),endOf:c=>Kf(o,c,r.closing),parametersOf:c=>Hf(o,c)}}}var Z=m(()=>{"use strict";We();nr();T();$s();Ws()});function xe(e){return F(e,(t,n)=>t.lineEnd(n))}function q(e,t,n){let r=e.text.indexOf(n,t);return r<0?e.unclosed():r+n.length}function Sn(e,t){return F(e,(n,r)=>q(
n,r+e.length,t))}function H(e,t,n,r){let{text:o}=e,{multiline:i,raw:s,hole:a}=r,c=n.charCodeAt(0),l=a?a.charCodeAt(0):-1;for(let d=t;d<o.length;d++){let u=o.charCodeAt(
d);if(u===c&&(n.length===1||o.startsWith(n,d)))return d+n.length;if(u===l&&a&&o.startsWith(a,d))a.length===1&&o.charCodeAt(d+1)===l?d++:d=e.groupEnd(d+a.length-
1)-1;else if(u===92&&!s)d+=o.startsWith(`\r
`,d+1)?2:1;else if(u===10&&!i)return d}return i?e.unclosed():o.length}function A(e,t={}){return E(e,(n,r)=>H(n,r+e.length,e,t))}function ir(e,t,n){let r=H(e,t+3,
'"""',{multiline:!0,raw:!0,hole:n});for(;e.text[r]==='"';)r++;return r}function dt(e,t){let n=t;for(;n>0&&W(e.charCodeAt(n-1));)n--;return e.slice(n,t)}function ve(e,t){
let n=t-1;for(;n>=0&&e.charCodeAt(n)!==10&&e.charCodeAt(n)<=32;)n--;return n<0||e.charCodeAt(n)===10}function Rt(e,t,n,r){let{text:o}=e;for(let i=o.indexOf(n,t);i>=
0;i=o.indexOf(n,i+n.length)){let s=i+n.length;if((r?s===o.length||`\r
`.includes(o[s]):!W(o.charCodeAt(s)))&&ve(o,i))return s}return e.unclosed()}function Vt(e){return E("<<",(t,n)=>{e.lastIndex=n;let r=e.exec(t.text)?.findLast(Boolean);
return r?(t.heredocs.push(o=>Rt(t,o,r,!0)),e.lastIndex):b})}function sr(e,t){let{text:n}=e,r=!1,o=t+1;for(;o<n.length&&n[o]!==`
`;o++){let i=n[o];if(i==="\\")o++;else if(i==="["||i==="]")r=i==="[";else if(i==="/"&&!r)return o+1}return e.giveUp(t,o)}var E,F,Ee,He,Gs,fe,ut,U=m(()=>{"use st\
rict";T();ue();E=(e,t)=>({open:e,kind:"text",end:t}),F=(e,t)=>({open:e,kind:"comment",end:t});Ee=[xe("//"),Sn("/*","*/")],He=[xe("//"),F("/*",(e,t)=>{let n=/\/\*|\*\//g;
n.lastIndex=t;let r=0;for(let o=n.exec(e.text);o;o=n.exec(e.text))if(r+=o[0]==="/*"?1:-1,r===0)return n.lastIndex;return e.unclosed()})];Gs=/'(?:[^\\\n]|\\[^\n][^'\n]{0,10})'/uy,
fe=E("'",({text:e},t)=>e.charCodeAt(t+2)===39&&e.charCodeAt(t+1)!==92?t+3:y(Gs,e,t)?Gs.lastIndex:b);ut=E("\\",({text:e},t)=>{let n=e[t+1]==="\r"?t+2:t+1;return Math.
min(e.length,e[n]===`
`?n+1:t+2)})});function Yf(e,t){let n=t;for(;;){let r=e.lineEnd(n),o=e.text.slice(n,r),i=o.lastIndexOf("/*");if(i>=0&&!o.includes("*/",i)&&!/"|\/\//.test(o))n=q(e,n+i+2,"*/");else if(r<
e.text.length&&o.trimEnd().endsWith("\\"))n=r+1;else return r}}function Oo(e,t,n){let r=/\n[ \t]*#[ \t]*(if|el|endif)/g;r.lastIndex=t;let o=0;for(let i=r.exec(e.
text);i;i=r.exec(e.text))if(i[1]==="if")o++;else if(i[1]==="endif"?o--===0:n&&o===0)return i.index;return e.giveUp(t,e.text.length),t}var zf,Jt,ar=m(()=>{"use s\
trict";T();ue();U();zf=/#[ \t]*(if(?:n?def)?|el(?:se|if(?:n?def)?|seif)|end(?:if|region)|define|undef|include\w*|import|pragma|region|error|warning|line|nullable)\b[ \t]*((?:0|false)[ \t]*(?=\r?\n|\/))?/y;
Jt={open:"#",kind:"directive",end(e,t){let n=ve(e.text,t)&&k(zf,e.text,t);if(!n)return b;let[,r,o]=n,i=Yf(e,t);if(r.startsWith("if"))return e.branches.push(e.depth),
o?Oo(e,i,!0):i;r==="endif"&&e.branches.pop();let s=r.startsWith("el")?e.depth-(e.branches.at(-1)??e.depth):0;if(s===0)return i;let a=e.text.slice(i,Oo(e,i,!0));
e.giveUp(0,a.length);let c=s===a.split(/[{(]/).length-a.split(/[})]/).length;return s<0||!c?Oo(e,i,!1):(e.depth-=s,i)}}});function js(e,t,n){return y(Zf,e.text,e.from[n])?!0:e.firstChar(t)!==64||!y(Jf,e.text,e.from[t])?!1:e.firstChar(n)!==123&&!"<:".includes(e.text[e.from[n]])}function Xf({
layout:e,end:t}){let{count:n}=e.source,r=t;for(let o=e.nextCode(t+1,n);o<=n;o=e.nextCode(r+1,n)){if(y(Vf,e.text,e.from[o]))return e.code(o)==="@end"?o:r;r=e.reach(
o,n)}return r}function Hs(e){let{tokens:t,scope:n}=e;if(n.kind==="local"||n.kind==="data")return;let r=()=>_(t,"{");if(t[0].text==="-"||t[0].text==="+")return N(
"function",R(t,p(t,1)==="("?2:1),t[r()]);if(t[0].text==="@")switch(p(t,1)){case"interface":case"implementation":case"protocol":return t[t.length-1].text===";"?Y:
{...N("type",R(t,2),t[r()]),end:Xf(e)};case"import":case"class":return Y;case"end":return S;default:return N("member",t.findLast(o=>o.isWord)??t[0])}}var Vf,Jf,
Zf,Ks=m(()=>{"use strict";V();j();T();Vf=/@(?:end|interface|implementation|protocol)\b/y,Jf=/@(?:end|interface|implementation|protocol|optional|required|p(?:ublic|rivate|rotected|ackage))\b/y,
Zf=/[-+] *\(|@(?:end|interface|implementation|protocol|property|class)\b/y});function rm(e,t,n,r,o){if(!Ge(e,t,n,r,o)||js(e,t,r))return!1;let{text:i,from:s,indents:a}=e,c=e.lastChar(n);return c===58?!y(Ys,i,s[t]):y(Ys,i,s[r])?!1:c!==41||
e.firstChar(r)===123||a[r]>a[t]?!0:!W(e.firstChar(r))||!zt(k(em,i,s[t])?.[1]??"")}function om(){let e=Yt({types:{class:"type",struct:"type",union:"type",enum:"r\
ecord",namespace:"namespace"},imports:"using import",isC:!0});return{syntax:{literals:[...Ee,nm,fe,Jt]},continues:rm,read:t=>Hs(t)??e(t),docs:"any"}}var zs,Ys,em,
tm,nm,ko,qs,Vs,Js,Zs=m(()=>{"use strict";Xn();Ue();Z();ar();U();T();Ks();zs=/R"([^\s()\\"]{0,16})\(/y,Ys=/(?:public|private|protected|signals|Q_[A-Z]+)(?: +\w+)? *:(?!:)/y,
em=/(\w+) *\(/y,tm={},nm=E('"',(e,t)=>{let n=e.text[t-1]==="R"&&k(zs,e.text,t-1);return n?q(e,zs.lastIndex,`)${n[1]}"`):H(e,t+1,'"',tm)});ko=I(om),qs={name:"c",
suffixes:"c h",outline:ko},Vs={name:"cpp",suffixes:"cc cpp cxx c++ hh hpp hxx h++ ipp inl tcc cu cuh ino",outline:ko},Js={name:"objc",suffixes:"m mm",outline:ko}});var im,Xs,Qs=m(()=>{"use strict";Xn();Ue();Z();ar();U();im=E('"',(e,t)=>{let{text:n}=e,r=/[$@]*$/.exec(n.slice(Math.max(0,t-2),t))?.[0]??"",o=r.includes("@"),i=t;
for(;n[i]==='"';)i++;if(i-t>=3&&!o)return q(e,i,n.slice(t,i));let s={multiline:o,raw:o,hole:r.includes("$")?"{":void 0},a=H(e,t+1,'"',s);for(;o&&n[a]==='"';)a=H(
e,a+1,'"',s);return a}),Xs={name:"csharp",suffixes:"cs csx",outline:I(()=>({syntax:{literals:[...Ee,im,fe,Jt]},continues:Ge,read:Yt({types:{class:"type",struct:"\
type",interface:"type",record:"type",enum:"record",namespace:"namespace"},imports:"using global"}),docs:"lines"}))}});function cm(e,t,n){let r=e.lastChar(n);return r!==59&&r!==125}function lm({layout:e,tokens:t,line:n,scope:r}){let o=t.find(c=>c.text==="{"),i=e.text.slice(t[0].
at,Math.min(o?.at??e.to[n],t[0].at+200)).trim(),s=t[0].text==="@"&&p(t,2)!==":";if(/^(\$|--)/.test(i)||!s&&i.startsWith("@"))return{role:"member",name:i.split("\
:")[0]};if(!o&&!(s&&r.depth===0&&r.kind==="top"))return{role:"statement"};let a=am.exec(i)?.[1];return a?{role:"function",name:a,opener:o}:{role:s||i.startsWith(
":root")?"type":"function",name:i.replace(/,?\s*\n.*/s,""),opener:o}}var ea,sm,am,ta,na,ra,oa=m(()=>{"use strict";Z();ue();U();j();T();ea=/(?<=url)\([^"'()\n]*\)/iy,
sm=E("(",({text:e},t)=>y(ea,e,t)?ea.lastIndex:b),am=/^@(?:mixin|function|keyframes)\s+([\w-]+)/;ta=(...e)=>({syntax:{literals:[Sn("/*","*/"),sm,ut,...e]},continues:cm,
read:lm,docs:"any"}),na={name:"css",suffixes:"css pcss",outline:I(()=>ta(A('"'),A("'")))},ra={name:"scss",suffixes:"scss less",outline:I(()=>ta(xe("//"),A('"',{
hole:"#{"}),A("'",{hole:"#{"}),E("#{",(e,t)=>e.groupEnd(t+1))))}});function cr(e,{at:t}){return k(dm,e,t)?.[2]}function vo(e){return To.has(e)}function sa(e){return ia.has(e)}function aa({layout:e,tokens:t,line:n,end:r}){let o=t[t.
length-1],i=o.text==="{"||o.text==="do"||o.text==="|"&&e.code(r).includes(" do "),s=p(t,1)==="."?2:0,a=p(t,s),c=o.text==="{"?o:R(t,s+1).group?.inner&&t[s];if(a===
'"'&&o.group&&/^(should|must|can|when|in|-|\{)$/.test(p(t,1)))return{role:p(t,t.length-2)==="in"||t.length===2?"function":"suite",name:cr(e.text,t[0]),opener:c};
if(!To.has(a)&&!ia.has(a))return;let l=cr(e.text,R(t,s+1));if(!(i?p(t,s+1)==="=":l===void 0||r===n))return{role:To.has(a)?"suite":"function",name:l??p(t,s+1),opener:c}}
var To,ia,dm,Ro=m(()=>{"use strict";j();T();V();To=G("describe fdescribe xdescribe context suite feature shared_examples shared_examples_for shared_context RSpe\
c"),ia=G("it fit xit test specify scenario should bench property Run"),dm=/\(?\s*(["'`])((?:\\.|(?!\1)[^\\\n]){0,200})/y});function fm(e,t){return e[t].text==="@"?p(e,t+1)==="["?t+2:kt(e,t):e[t].text==="#"&&p(e,t+1)==="["?t+2:t}function mm(e,t){let n=P(e,t+1);p(e,n)==="&"&&R(e,n+1).
isWord&&n++;let r=p(e,n);for(;;){let o=P(e,n+1),i=p(e,o);if(i!=="."&&i!=="::"&&i!=="\\"||!R(e,o+1).isWord)return{name:r,index:n};n=o+1,r+=`.${e[n].text}`}}function pm(e,t,n){
for(let r=t;r<e.length;r=Math.max(r+1,P(e,r))){let{text:o}=e[r];if(o==="{")return e[r];if(o==="="&&n){let i=e[_(e,"{",r)];return i?.line===e[r].line?i:e[r]}}}function ne(e){
let t=new Map(um.flatMap(s=>e[s]?.split(" ").map(a=>[a,s])??[])),n=G(e.modifiers??"-"),r=G(e.nameless??"-");function o(s){let a=0;for(;a<s.length;){let c=fm(s,a);
if(c===a){let{text:l}=s[a];if(!n.has(l))break;c=a+1,'(["'.includes(p(s,c)||" ")&&R(s,c+1).isWord&&c++;let d=p(s,c),u=p(s,c+1)==="("&&!r.has(d);if(t.has(l)&&(u||
!(t.has(d)||n.has(d))))break}a=c}return a}function i(s,a){let{tokens:c,scope:l}=s,d=l.keyword||p(c,a),u=t.get(d);if(u===void 0)return a<c.length||c[0].isWord?aa(
s)??S:et;if(u==="import")return Y;let{name:f,index:h}=r.has(d)?{name:d,index:a}:mm(c,l.keyword?-1:a);if(f===""||h===a+1&&u!=="function"&&"=.,:".includes(f))return S;
let g=pm(c,h+1,u==="function"&&e.expressionBodies===!0);return{role:u==="type"&&p(c,a-1)==="enum"?"record":u,name:f,line:c[h].line,opener:g}}return s=>{let a=o(
s.tokens),c=i(s,a);return e.refine?e.refine(s,a,c):c}}function ca({tokens:e},t){let n=R(e,t),r=p(e,t+1),o=r==="="||r===":"&&t+2<e.length||r===","&&_(e,"=")>0;return n.
isWord&&o?{role:"member",name:n.text,line:n.line}:S}function lr({tokens:e,scope:t},n){if(n.role!=="member"||!n.opener?.group||t.kind==="local")return n;let r=e[_(
e,"=")];return r&&r.at<n.opener.at?n:{...n,role:"function"}}var um,nt=m(()=>{"use strict";j();V();Ro();um=["function","type","record","namespace","member","impo\
rt"]});function gm({tokens:e,layout:t}){let[,n,r]=e;if(n.isWord)return N("function",n,Co(e));if(!r?.isWord||!"([".includes(p(e,3)||" "))return{role:"statement"};let o=hm.
exec(t.text.slice(n.at,Math.min(n.end,n.at+200)))?.[1];return{...N("function",r,Co(e)),name:`${o}.${r.text}`}}function ym(e,t,n){let{tokens:r,scope:o}=e,[i]=r;if(o.
kind==="list"||o.kind==="type"){let a=o.kind==="type"&&p(r,1)==="(";return N(a?"function":"member",i)}if(!o.keyword&&R(r,1).group&&/^(import|const|var|type)$/.test(
i.text))return{role:"holder",opener:r[1],keyword:i.text};if(i.text==="func"&&r.length>1)return gm(e);if(n.role==="record")return _(r,"interface")>0?{...n,role:"\
type"}:n;let s=_(r,"=")+1;return s===0||p(r,s)!=="func"||r.at(-1)?.text==="("?n:{role:"function",name:n.name??i.text,opener:Co(r)}}var hm,Co,bm,la,da=m(()=>{"us\
e strict";V();nt();Z();U();j();hm=/(\w+)(?:\[.*\])?\s*\)$/,Co=e=>e.find(({text:t},n)=>t==="{"&&!/^(struct|interface)$/.test(p(e,n-1)));bm=(e,t,n,r)=>e.indents[r]>
e.indents[t]&&"+|&=.,".includes(e.text[e.to[n]-1]),la={name:"go",suffixes:"go",outline:I(()=>({syntax:{literals:[...Ee,A('"'),A("`",{multiline:!0,raw:!0}),fe]},
continues:bm,read:ne({function:"func",record:"type",member:"const var",import:"import package",refine:ym}),docs:"any"}))}});function vm({layout:e,line:t,scope:n},r){if(!/\(\{?$/.test(r))return!/[(,] *(?:\(.*\)|function.*) *(?:async *)?(?:\{|=>)/.test(r);let{count:o}=e.source,i=e.nextCode(
e.blockEnd(t,e.indents[t],o)+1,o);return i<=o&&(/^\}?\).*(?:\{|=>|:)/.test(e.code(i).slice(0,ur))||n.kind==="type")}function Rm(e){let{layout:t,line:n,scope:r}=e,
o=t.text.slice(t.from[n],Math.min(t.to[n],t.from[n]+ur)),i=h=>h.exec(o)?.slice(1).find(Boolean),s=i(Em);if(s)return{role:"type",name:s};let a=i(ua)??(fa.test(o)||
!o.match(/[({]|=>/)?void 0:i(wm));if(a&&(ua.test(o)||vm(e,o)))return{role:"function",name:a};if(r.kind==="local")return S;let c=r.kind==="type"&&!fa.test(o)&&i(
Sm);if(c)return{role:"function",name:c};if(Am.test(o))return Y;if(Lm.test(o))return{role:"member"};let l=t.source.starts[n+1],d=t.indents[n]===0&&(o[0]==="["||t.
text[l]==="	")&&i(Om);if(d)return{role:"function",name:d};let u=i(km),f=t.blockEnd(n,t.indents[n],t.source.count)-n;return u&&(/^(script|style|template)$/.test(
u)?t.indents[n]===0:f>120)?{role:"namespace",name:u}:f>0&&/^[\w$]+: *\{$|^export default /.test(o)?{role:"holder"}:S}function Cm(e,t,n,r){if(e.code(r)==="{")return t===
n;let o=e.text.slice(e.from[t],Math.min(e.to[t],e.from[t]+ur));return/\(\{?$/.test(o)&&n-t<40&&!y(Tm,e.text,e.from[n])&&e.indents[r]>e.indents[t]&&e.code(n).length<
ur&&/[,({]$/.test(e.code(n))&&(n===t||e.indents[r]===e.indents[n])}var ur,xm,ma,Em,ua,wm,Sm,fa,Am,Lm,Om,km,Tm,dr,Nm,pa,ha=m(()=>{"use strict";V();Z();ue();U();he();
T();ur=240,xm="(?:(?:export|default|local|pub|public|private|protected|static|abstract|final|sealed|base|async|override|inline|my|our) )*",ma=e=>new RegExp(`^${xm}\
(?:${e})`),Em=ma('(?:class|module|defmodule|defprotocol|defimpl|interface|struct|enum|mixin|extension|trait|namespace|contract|service|message|describe) ("[^"]*\
"|[A-Z_][\\w.:]*)'),ua=ma(`\\(?(?:def|defp|defn-?|defun|defmacrop?|defguardp?|defdelegate|function|func|fun|fn|sub|proc|procedure|rpc|typedef|test) +("[^"]*"|[\\w\
.:?!-]+)(?: *(?:[(<[{,:=]|do\\b|when\\b|[A-Z]|$))|([\\w.:[\\]"'$]+) *[=:] *(?:async )?(?:function\\b|sub\\b|\\([^()]*\\) *=>)|(?:const|let|var) +([\\w$]+).*= *(?:\\w+\\()?\
(?:async )?(?:function\\b|\\([^()]*\\)[^=]*=>|\\w+ =>)|(?:resource|data|module|variable|output) (".*") \\{`),wm=/^(?:[\w<>?,.[\]* ]+ )?(?:get (\w+) *(?:\{|=>|async)|([\w.:$-]+)(?:<[^()]*>)? *\((?:.*\) *(?:async\*? *|: [^=]*)?(?:\{|=>)|\{?$))/,
Sm=/^(?:[\w<>?,.[\] ]+ ([\w.]+)|([A-Z][\w.]*))\(.*\)(?: *:.*|;)?$/,fa=/^(?:if|else|elsif|elseif|elif|for|foreach|while|until|unless|switch|case|catch|try|do|return|await|throw|new|assert)\b/,
Am=/^(?:import|use|require|alias|include|package|source|part|open) .*[^.]$|^(?:local|const) .*= *require\b/,Lm=/^(?:(?:const|final|static|late|local|my|our|export|let|var) [^=(]*[=;]|@(?!doc|moduledoc|impl)\w+ |[A-Z_]+ *[:?+]?=|[A-Z][\w<>?, ]* \w+;|defstruct )/,
Om=/^([\w%$][^\s:=]*):(?!=)(?: |$)|^\[([\w .:"-]+)\]$/,km=/^<([A-Za-z][\w.:-]*)/,Tm=/[)\]}]/y;dr=(e,t)=>F(e,(n,r)=>ve(n.text,r)?t?q(n,r+e.length,t):n.lineEnd(r):
b),Nm=/=(?:pod|head\d|over|item|begin|encoding)\b/y,pa={name:"other",outline:I(()=>({syntax:{literals:[dr("--[[","]]"),dr("/*","*/"),dr("<!--","-->"),...["//","\
#","--",";;","% "].map(e=>dr(e)),...['"""',"'''"].map(e=>E(e,(t,n)=>q(t,n+3,e))),E("[[",(e,t)=>/^\[\[\r?\n/.test(e.text.substr(t,4))?q(e,t,"]]"):b),F("=",(e,t)=>e.
text[t-1]===`
`&&y(Nm,e.text,t)?Rt(e,t,"=cut",!1):b),Vt(/<<[-~]?["']?([A-Z_]{2,})\b/y)],brackets:""},continues:Cm,opensBlock:()=>!0,closing:/([)\]}].*[{(]\r?$|(?:rescue|after|else)\b)|end\w*\b|[)\]}]|<\//my,
read:Rm,docs:"any"}))}});var ga,ya=m(()=>{"use strict";Xn();Ue();Z();U();ga={name:"java",suffixes:"java",outline:I(()=>({syntax:{literals:[...Ee,A('"""',{multiline:!0}),A('"'),fe]},continues:Ge,
read:Yt({types:{class:"type",interface:"type",record:"type",enum:"record"},imports:"import package"}),docs:"lines"}))}});function Re(e,t){for(let n=t+1;n<e.length;n=Math.max(n+1,P(e,n))){let{text:r}=e[n];if(r==="{"&&!Im.has(e[n-1].text))return e[n];if(r===";")break}}function Ea(e,t){
let n=t+1;if(p(e,n)===":"&&e[t].text==="(")for(;n<e.length&&e[n].text!=="=>"&&e[n].text!==",";)n=Math.max(n+1,P(e,n));if(p(e,n)!=="=>")return;let r=R(e,n+1);return(r.
isWord||r.text==="("?Ea(e,n+1):void 0)??(r.text==="{"?r:e[n])}function An(e,t,n,r=0){let o=P(t,p(t,n)==="async"&&p(t,n+1)!=="=>"?n+1:n),i=R(t,o);if(i.text==="fu\
nction"){let a=Re(t,o);return a&&ba(t,t.indexOf(a)+1)?void 0:a}if(!i.isWord&&i.text!=="(")return;let s=Ea(t,o);return s||i.isWord||r>=xa||ba(t,o+1)?s:An(e,Tt(e,
i),0,r+1)}function ba(e,t){return p(e,t)==="("||p(e,t)==="."}function fr(e,t,n,r=0){let o=-1;for(let s=n;s<t.length;s=Math.max(s+1,P(t,s))){let{text:a}=t[s];if(a===
","||a===";"||a==="as")break;a==="("&&s>n&&(o=s)}if(o<0||r>=xa)return;let i=Tt(e,t[o]);for(let s=0;s<i.length;s++){if(s>0&&i[s-1].text!==",")continue;let a=An(e,
i,s)??fr(e,i,s,r+1);if(a)return a}}var xa,Im,wa=m(()=>{"use strict";j();xa=4,Im=new Set([":","|","&","=>","?","is","keyof","extends","readonly"])});function No(e,t){let n=t;for(;p(e,n)==="@";)n=kt(e,n);return n}function Ln(e,t,n,r,o){let{layout:i,tokens:s}=e;if(p(s,r)==="class")return{role:"type",name:t,line:n,
opener:Re(s,r)};let a=An(i,s,r)??(o&&R(s,r).isWord&&p(s,r)!=="function"?fr(i,s,r):void 0);return a?{role:"function",name:t,line:n,opener:a}:p(s,r)==="require"?Y:
{role:e.end>e.line?"holder":"member",name:t,line:n}}function Pm(e,t){let{tokens:n,layout:r,scope:o}=e,i=R(n,t),s=t+1;for(;s<n.length&&n[s].text!=="="&&n[s].text!==
",";)s=Math.max(s+1,P(n,s));let a=s;for(;a<n.length&&!(n[a].text===","&&n[a].end===r.to[n[a].line]);)a=Math.max(a+1,P(n,a));let c=R(n,a).line,l=c>0&&c<e.end?{...e,
tokens:n.slice(0,a),end:c}:e,d=o.kind!=="local"||/^(use\w*(Callback|Event)|debounce|throttle|React|memo)$/.test(p(n,s+1)),u=Ln(l,i.isWord?i.text:"",i.line,s+1,d&&
i.isWord);return l===e?u:{...u,end:c}}function Fm(e,t){let{tokens:n}=e,r="",o=e.line,i=-1,s="";for(let c=t;c<n.length;c++){let{text:l,isWord:d}=n[c];if(l==="=")
r||=s,o=R(n,c-1).line,i=c+1,s="";else if(l==="."||l==="#"||l==="["||d&&!R(n,c-1).isWord)d&&l!=="prototype"&&(s+=s?`.${l}`:l);else break}if(i<0)return;let a=Ln(e,
r,o,i,!1);return a.role==="member"&&r.startsWith("this.")?S:a}function Bm({layout:e,tokens:t,scope:n},r){let o=t.findLastIndex(d=>d.text==="("),i=o>r?cr(e.text,
t[o]):void 0,s=vo(t[r].text)||sa(t[r].text);if(o<=r||!s&&(i===void 0||n.kind==="data"||!t[o].group))return S;let a=fr(e,t,o-1);if(!a)return S;let c=t.some(d=>vo(
d.text)),l=i===void 0?t[o].line:R(Tt(e,t[o]),0).line;return{role:c?"suite":"function",name:i,line:l,opener:a}}function Wm(e,t){let n=_(e,"=",P(e,t+2)),r=e.slice(
n).find(o=>o.group&&o.text==="{");return N("record",e[t+1],r?.line===R(e,n).line?r:e[n])}function Gm(e){let{tokens:t,layout:n}=e,r=No(t,0);if(r>=t.length)return et;
for(;_m.has(p(t,r));)r=No(t,r+1);let o=p(t,r),i=R(t,r+1),s=t[0].text==="export";if(s&&p(t,r-1)!=="default"&&(o==="{"||o==="*"||i.text==="{")&&!/^(const|let|var)$/.
test(o))return Y;switch(o){case"import":return i.text==="("||i.text==="."?S:Y;case"function":{let a=R(t,i.text==="*"?r+2:r+1);return N("function",a.isWord?a:t[r],
Re(t,r))}case"class":return N("type",i.isWord&&i.text!=="extends"?i:t[r],Re(t,r));case"const":case"let":case"var":return i.text!=="enum"?i.text?Pm(e,r+1):S:N("r\
ecord",R(t,r+2),Re(t,r));case"global":if(i.text==="{")return N("namespace",t[r],i)}if(i.isWord||i.text==='"'){if(o==="type")return Wm(t,r);if(o==="interface")return N(
"type",i,Re(t,r));if(o==="enum")return N("record",i,Re(t,r));if(o==="namespace"||o==="module")return N("namespace",i,Re(t,r))}if(s)return Ln(e,"default",e.line,
r,!0);if(Aa.has(o)||o==="")return S;if(o==="require")return Y;if(o==="return"&&e.scope.kind==="top"){let a=An(n,t,r+1);if(a)return N("function",R(t,r+2),a)}return Fm(
e,r)??Bm(e,r)}function Um(e){let{tokens:t,scope:n,layout:r}=e,o=No(t,0);if(o>=t.length)return et;for(;Mm.has(p(t,o))&&!"(<:=?;,!".includes(p(t,o+1));)o++;for(;p(
t,o)==="*"||p(t,o)==="#";)o++;let i=R(t,o),s=i.isWord?i.text:r.text.slice(i.at+1,i.end-1),a=p(t,o+1)==="?"||p(t,o+1)==="!"?o+2:o+1,c=p(t,a),l=i.line||e.line;if(n.
kind==="data"){if(c===":")return Sa(e,Ln(e,s,l,a+1,!1));let u=(c==="("||c==="<")&&s!=="function"?Re(t,o):void 0;return u&&(i.isWord||i.text==='"'||i.text==="[")&&
_(t,"=>")<0?Sa(e,{role:"function",name:s,line:l,opener:u}):S}if(i.text==="{")return S;if(c==="("||c==="<")return{role:"function",name:s,line:l,opener:Re(t,o)};let d=_(
t,"=",a);return d<0?{role:"member",name:s,line:l}:Ln(e,s,l,d+1,!0)}function Sa({scope:e,layout:t,tokens:n},r){return r.role==="function"&&e.depth>=1e3&&y($m,t.text,
n[0].at)?{role:"accessor"}:r}function La(e){let{kind:t}=e.scope;return t==="list"?N("member",e.tokens[0]):t==="type"||t==="data"?Um(e):Gm(e)}function jm({text:e,
cursor:t},n){let r=t.before(n.open);return"(,=:[?|&.".includes(e[r-1])||/\b(return|default|yield)$/.test(e.slice(Math.max(0,r-8),r))}function Oa({layout:e,tokens:t,
scope:n},r,o){if(e.text.charCodeAt(r.open)!==123)return"data";let i=t[0].text;return n.kind==="data"&&i==="{"?"data":t.some(c=>c.group===r)&&o==="statement"&&n.
kind!=="data"&&Aa.has(i)?"block":jm(e,r)?"data":("(!;".includes(i)||i==="define"||y(Dm,e.text,r.close))&&n.kind!=="local"&&n.depth<1e3&&(n.kind!=="data"||i!=="(")?
"module":"closure"}var _m,Mm,Aa,$m,Dm,ka=m(()=>{"use strict";j();he();T();V();wa();Ro();_m=G("export default declare abstract async"),Mm=G("public private prote\
cted static readonly override abstract declare async get set accessor"),Aa=G("if else for while do switch try catch finally with case default {"),$m=/(?:get|set|value)(?: *: *(?:function)?)? *\(\w*\)/y,
Dm=/\}\s*\)?\s*(?:\(|\.(?:call|apply)\()/y});function Hm(e,t){let{text:n}=e,r=0;for(let o=t+1;o<n.length;o++){let i=n.charCodeAt(o);if(i<=32||W(i))continue;let s=n[o];if(s===">"&&n[o-1]!=="="&&r--===0)return o+
1;if(s==="<")r++;else if(s==="{")o=e.groupEnd(o)-1;else if(s==='"'||s==="'")o=Math.max(o,n.indexOf(s,o+1));else if(s==="/"&&(n[o+1]==="/"||n[o+1]==="*"))o=Math.
max(o,e.literalEnd(o)-1);else if(r===0&&!"-.:=/>".includes(s))return-o}return-n.length}function Ta(e,t){let{text:n,damaged:r}=e,o=0,i=t;for(;i>=0&&i<n.length&&n[i]!==
"}"&&n[i]!==">";)if(n[i]==="{")i=e.groupEnd(i);else if(n[i]==="<"){let s=n[i+1]==="/";if(i=Hm(e,i),i>0&&n[i-2]!=="/"&&o++,i>0&&s&&(o-=n[i-2]==="/"?1:2),i>0&&o===
0)return i}else i++;return e.damaged=r,e.giveUp(t,Math.abs(i)),b}var va=m(()=>{"use strict";ue();T()});function Ra(e,t){let{text:n}=e,r=e.before(t);if(r===0)return!0;if(W(n.charCodeAt(r-1))){let i=dt(n,r);return Km.test(i)&&n[r-i.length-1]!=="."}let o=n[r-1];return o===
")"?n[t]==="/"&&n[t+1]!==" "&&zm.test(n.slice(Math.max(0,r-120),r)):o==="+"||o==="-"?n[r-2]!==o:o==="!"?!/[\w)\]]/.test(n[r-2]??"")||n.endsWith("return!",r):!"]\
\"'`<".includes(o)}var Km,zm,Ym,qm,Vm,Jm,Ca,Na,Ia,_a,Ma,$a=m(()=>{"use strict";Ue();Z();ka();ue();U();T();va();Km=/^(return|typeof|case|default|in|of|do|else|void|delete|throw|yield|await|instanceof)$/,
zm=/\b(?:if|while|for) *\((?:[^()\n]|\([^()\n]*\))*\)$/;Ym=F("#!",(e,t)=>t===0?e.lineEnd(t):b),qm=E("/",(e,t)=>Ra(e,t)?sr(e,t):b),Vm=/<[A-Za-z_$>]/y,Jm=E("<",(e,t)=>y(
Vm,e.text,t)&&Ra(e,t)?Ta(e,t):b),Ca=(...e)=>({syntax:{literals:[...Ee,Ym,A('"'),A("'"),A("`",{multiline:!0,hole:"${"}),qm,...e]},continues:ct,read:La,contents:Oa,
docs:"lines"}),Na=I(()=>Ca(Jm)),Ia={name:"javascript",suffixes:"js mjs cjs jsx",interpreters:"node nodejs bun",outline:Na},_a={name:"tsx",suffixes:"tsx",outline:Na},
Ma={name:"typescript",suffixes:"ts mts cts",interpreters:"deno tsx ts-node",outline:I(()=>Ca())}});function mr(e,t,n){let r=[],o=[];function i(c){let l=new Set(t(c[0]).map(({name:u})=>u));return c.filter(u=>{let f=t(u).map(({name:g})=>g),h=f.filter(g=>l.has(g)).
length;return h*2<l.size+f.length-h}).length*2>c.length?c:[]}function s(c,l,d){let u=c.filter(({name:v})=>v===void 0),f=c.filter(({name:v})=>v!==void 0);for(let{
name:v="",line:x,end:w}of f)d?r.push(se(v,l&&1e3+l,x,w)):o.push(se(v,l,x,w));if(u.length===0)return f;let h=u.filter(({line:v,end:x})=>x>v),g=h.length<=Da?h:i(h);
for(let{line:v,end:x}of new Set([u[0],...g]))(l===0?r:o).push(se("",l,v,x));return[...f,...h.length<=Da?h.filter((v,x)=>x===0||Io(v)):[h[0]]]}let a=s(e,0,!0);for(let c=1;c<
Xm&&a.length>0;c++){let l=o.length>Zm;a=a.flatMap(d=>d.end>d.line&&(Io(d)||!l)?s(t(d),c,Io(d)):[])}return{definitions:r,members:o,imports:[],isCode:n}}var Zm,Xm,
Da,Io,_o=m(()=>{"use strict";he();Zm=2e3,Xm=24,Da=12,Io=({line:e,end:t})=>t-e>120});function Fa({text:e,from:t},n){let r=k(ep,e,t[n]);return r?r[1]??r[2]??r[3]:void 0}function Pa(e,t){let n=t;for(;n?.inner;)n=n.inner;if(!n)return[];let{endLine:r}=n,
o=e.text.charCodeAt(n.open)===123,i=[];for(let s=e.nextCode(n.line+1,r);s<=r&&!(s===r&&jt(e.firstChar(s)));){let a=e.reach(s,r),c=o?Fa(e,s):void 0,l=s;for(;!o&&
l<a&&!e.hasWords(l);)l++;(!o||c!==void 0)&&i.push({name:c,line:l,end:a,group:s<a?e.groups[s]:void 0}),s=e.nextCode(a+1,r)}return i}var Qm,ep,Ba,Wa=m(()=>{"use s\
trict";_o();We();nr();U();T();Qm={literals:[...Ee,A('"'),A("'")]},ep=/[,{\s]{0,9}(?:"((?:[^"\\\n]|\\.){0,500})"|'([^'\n]{0,500})'|([\w$]{1,500}))\s*:/y;Ba={name:"\
json",suffixes:"json jsonc json5 geojson webmanifest har",fileNames:"composer.lock pipfile.lock flake.lock deno.lock bun.lock package.resolved .eslintrc .babelr\
c",outline(e){let t=qt(e,Qm),n=t.nextCode(1,e.count),r=Pa(t,t.groups[n]),o=r.length>0?Fa(t,n):void 0;return o!==void 0&&r.unshift({name:o,line:n,end:n,group:void 0}),
mr(r,({group:i})=>Pa(t,i),i=>t.kinds[i]===z)}}});function tp(e,t,n){let{tokens:r,layout:o}=e,i=p(r,t);return i==="object"&&p(r,t-1)==="companion"&&!r[t+1]?.isWord?{...N("type",r[t],r[_(r,"{",t)]),name:"Compani\
on"}:n.name==='"'?{...n,name:o.text.slice(r[t+1].at+1,r[t+1].end-1)}:i==="init"?{role:"member"}:_(r,"by")<0?lr(e,n):n}var Ga,Ua=m(()=>{"use strict";Ue();V();nt();
Z();U();j();Ga={name:"kotlin",suffixes:"kt kts",interpreters:"kotlin",outline:I(()=>({syntax:{literals:[...He,E('"""',(e,t)=>ir(e,t,e.text[t-1]==="$"?void 0:"${")),
A('"',{hole:"${"}),A("`",{raw:!0}),fe]},continues:ct,read:ne({function:"fun constructor typealias",type:"class interface object",member:"val var",import:"import\
 package",modifiers:"public private protected internal open final abstract sealed override data enum annotation inner value inline companion const lateinit susp\
end operator infix tailrec external expect actual fun",nameless:"constructor",expressionBodies:!0,refine:tp}),docs:"lines"}))}});function Mo(e,t,n){let r=t;for(;r<e.count&&!n(e.line(r));)r++;return r}function dp(e,t){let n=e.starts[t],r=t===1&&k(sp,e.text,0)?.[1];if(r&&e.text.includes(`
${r}`))return Mo(e,2,d=>d.startsWith(r));let o=k(ip,e.text,n);if(o)return Mo(e,t,d=>d.toLowerCase().includes(o[1]?`</${o[1].toLowerCase()}>`:"-->"));let[,i,s]=k(
op,e.text,n)??[];if(!s)return;let a=d=>{let u=d.length-d.trimStart().length;return u<i.length+4&&d.startsWith(s,u)&&/^(`+|~+)$/.test(d.trim())},c=d=>i.length>3&&
/^\S/.test(d),l=Mo(e,t+1,d=>a(d)||c(d));return l<=e.count&&!a(e.line(l))&&c(e.line(l))?l-1:l}function up(e){let{text:t,starts:n,count:r}=e,o=[],i=new Set,s=0;for(let a=1;a<=
r;a++){let c=n[a],l=dp(e,a),d=k(np,t,c),u=k(rp,t,c);d?o.push(se(e.line(a).slice(d[0].length).trim(),d[1].length,a)):u&&s>0&&o.push(se(e.line(s).trim(),u[1]?1:2,
s)),l||d||u||y(ap,t,c)?s=0:y(cp,t,c)?s=-1:s===0&&!y(lp,t,c)&&(s=a),s===a&&i.add(a),a=l??a}return{definitions:fp(o,r),members:[],imports:[],isCode:a=>i.has(a)}}function fp(e,t){
let n=new Array(7).fill(t);return e.toReversed().map(o=>{let i={...o,end:n[o.depth]};return n.fill(o.line-1,o.depth),i}).reverse()}var np,rp,op,ip,sp,ap,cp,lp,ja,
Ha=m(()=>{"use strict";he();T();np=/ {0,3}(#{1,6})(?=\s|$)/y,rp=/ {0,3}(?:(=+)|-+)[ \t]*(?:\r?\n|$)/y,op=/([ \t]*(?:[-*+] +|\d+[.)] +)?)(`{3,}(?![^\n]*`)|~{3,})/y,
ip=/ {0,3}<(?:!--|(pre|script|style|textarea)\b)/iy,sp=/(---|\+\+\+)[ \t]*\r?\n(?![ \t]*\r?\n)/y,ap=/[ \t]*(?:\r?\n|$)/y,cp=/ {0,3}(?:[-*+][ \t]|\d+[.)][ \t]|[>|]|<\/?(?:div|p|table|details|h\d)\b|\*\*\*+\s*$|___)/my,
lp=/ {4}|\t/y;ja={name:"markdown",suffixes:"md markdown mdx mdown",outline:up}});function Ya({text:e},t){let n=e.indexOf("<?",t);return n<0?e.length:n+(e.slice(n,n+5).toLowerCase()==="<?php"?5:2)}function qa({text:e},t){return y(za,e,t)?za.lastIndex:
b}function pp({tokens:e,scope:t},n,r){if(r.role==="function"&&r.name==="(")return S;if(p(e,n)==="case"&&t.kind!=="list")return S;if(r.role!=="statement")return r;
if(p(e,n)==="define")return{role:"member"};let o=e.find(i=>i.text.startsWith("$"));return o&&t.kind==="type"?N("member",o):r}var Ka,za,mp,hp,Va,Ja=m(()=>{"use s\
trict";Ue();V();nt();Z();ue();U();j();T();Ka=/<<<[ \t]*["']?(\w+)["']?(?=\r?\n)/y,za=/[^\n]*?(?=\?>|\n|$)/y,mp=/(?:function|class|final|abstract) /y;hp=(e,t,n,r,o)=>Ge(
e,t,n,r,o)&&(!y(mp,e.text,e.from[r])||e.lastChar(n)!==58&&r===n+1),Va={name:"php",suffixes:"php phtml",interpreters:"php",outline:I(()=>({syntax:{literals:[F("/\
/",qa),F("#",(e,t)=>e.text[t+1]==="["?b:qa(e,t)),Sn("/*","*/"),F("?>",Ya),E("<<<",(e,t)=>{let n=k(Ka,e.text,t)?.[1];return n?Rt(e,Ka.lastIndex,n,!1):b}),F("<",(e,t)=>e.
before(t)===0?Ya(e,t):b),A("'",{multiline:!0}),A('"',{multiline:!0}),A("`",{multiline:!0})]},continues:hp,read:ne({function:"function",type:"class interface tra\
it",record:"enum",namespace:"namespace",member:"const case",import:"use require require_once include include_once",modifiers:"public private protected static ab\
stract final readonly var",refine:pp}),docs:"lines"}))}});var Za,gp,Xa,Qa=m(()=>{"use strict";he();T();Za={name:"text",suffixes:"txt text csv tsv psv dat jsonl ndjson diff patch rst svg map sum",fileNames:"license lice\
nce copying notice authors contributors readme changelog changes news",outline:()=>({definitions:[],members:[],imports:[],isCode:()=>!1})},gp=/([A-Z][A-Z ]+)\r?$| {4}([\w.-]+) \(/my,
Xa={name:"gemfile-lock",fileNames:"gemfile.lock",outline({text:e,starts:t,count:n}){let r=[];for(let o=1;o<=n;o++){let i=k(gp,e,t[o]);i&&r.push(se(i[1]??i[2],i[1]?
0:1,o))}return{definitions:r,members:[],imports:[],isCode:()=>!1}}}});function bp(e){let t={multiline:e.length>1},n={...t,hole:"{"};return E(e,(r,o)=>{let i=o+e.length,s=H(r,i,e,t);if(!/^r?[ft]r?$/i.test(dt(r.text,o)))return s;let a=r.
text.slice(i,s).replace(/\{\{|\}\}/g,"");return a.split("{").length>a.split("}").length?H(r,i,e,n):s})}function xp(e,t,n){let{tokens:r}=e;return r[0].text==="@"?
et:n.role==="function"&&p(r,t)==="type"&&!r[t+1].isWord?S:n.role!=="statement"?{...n,opener:void 0}:p(r,1)==="__name__"?{role:"member"}:yp.has(r[0].text)?S:ca(e,
0)}var yp,ec,tc=m(()=>{"use strict";V();nt();Z();U();j();T();yp=G("else try finally except lambda");ec={name:"python",suffixes:"py pyi pyw bzl star",fileNames:"\
sconstruct sconscript build.bazel",interpreters:"python pypy uv",outline:I(()=>({syntax:{literals:[xe("#"),...['"""',"'''",'"',"'"].map(bp),ut]},opensBlock:(e,t,n)=>e.
lastChar(n)===58,read:ne({function:"def type",type:"class",import:"import from",modifiers:"async",refine:xp}),docs:"docstring"}))}});function pr(e,t){let{text:n}=e;if(ve(n,t))return!0;let r=e.before(t);if(!W(n.charCodeAt(r-1)))return!`)]}"'.$`.includes(n[r-1])&&!(n[r-1]===":"&&r===t);let o=dt(
n,r);return wp.test(o)||o!=="def"&&r<t&&!" =".includes(n[t+1])}var $o,Ep,nc,wp,Sp,rc,oc=m(()=>{"use strict";ue();U();T();$o={multiline:!0,hole:"#{"},Ep=/%([qQwWiIrsx]?)([^\w\s])/y,
nc=/\?(?:\\.|[^\w\s])(?!\w)/y,wp=/^(if|elsif|unless|when|while|until|and|or|not|return|then|in)$/;Sp=E("%",(e,t)=>{let n=k(Ep,e.text,t);if(!n||!pr(e,t))return b;
let[{length:r},,o]=n,i=")]}>"["([{<".indexOf(o)]??o,s=1;for(let a=t+r;a<e.text.length;a++){let c=e.text[a];if(c==="\\")a++;else{if(c===i&&--s===0)return a+1;c===
o&&s++}}return e.giveUp(t,e.text.length)}),rc=[xe("#"),F("=begin",(e,t)=>ve(e.text,t)?Rt(e,t,"=end",!1):b),F("__END__",({text:e},t)=>ve(e,t)?e.length:b),E("$",({
text:e},t)=>"\"'`/\\".includes(e[t+1]??" ")?t+2:b),A('"',$o),A("'",{multiline:!0}),E("`",(e,t)=>pr(e,t)?H(e,t+1,"`",$o):b),E("/",(e,t)=>pr(e,t)?H(e,t+1,"/",$o):
b),E("?",(e,t)=>y(nc,e.text,t)&&pr(e,t)?nc.lastIndex:b),Sp,Vt(/<<(?:[-~]?(?:"([^"\n]+)"|'([^'\n]+)'|`(\w+)`)|[-~](\w+)|(?<![\w)\]]<<)([A-Z_]\w*))/y),ut]});function Op({tokens:e,layout:t,scope:n},r,o){let i=e[0].text;if(o.role==="function")return{role:"function",name:k(Ap,t.text,e[r].at)?.[1]??o.name,line:o.line};if(o.
role!=="statement")return p(e,r+1)===":"?S:{...o,opener:void 0};if(n.kind==="local"||n.kind==="data")return S;let s=_(e,"{"),a=_(e,"do")>0||s>0&&p(e,s-1)!=="=";
return a&&Lp.test(i)?{role:i==="namespace"?"namespace":"function",name:p(e,2)}:p(e,1)==="="?{role:a?"holder":"member",name:i}:n.kind==="type"&&e[0].isWord&&!/^(end|if|unless|els\w+|begin|rescue|ensure|case|when)$/.
test(i)?{role:a?"holder":"member",name:i}:S}var Ap,Lp,kp,ic,sc=m(()=>{"use strict";V();nt();Z();j();T();oc();Ap=/def\s+((?:\w+\.)?[^\s(;]+)/y,Lp=/^(task|namespace|define_method|define_singleton_method)$/;
kp=(e,t)=>!/^(private|protected|public)$/.test(e.code(t)),ic={name:"ruby",suffixes:"rb rake gemspec ru podspec jbuilder rbi",fileNames:"gemfile rakefile podfile\
 fastfile vagrantfile guardfile brewfile capfile",interpreters:"ruby jruby",outline:I(()=>({syntax:{literals:rc},continues:(e,t,n,r,o)=>e.lastChar(n)===44&&o.kind!==
"data",opensBlock:kp,closing:/(?:end|(rescue|else|ensure|private|protected|public))\b/y,read:ne({function:"def",type:"class module",import:"require require_rela\
tive gem",modifiers:"private protected public private_class_method module_function memoize ruby2_keywords helper_method",refine:Op}),docs:"lines"}))}});function Rp(e,t){let n=e[t];for(let r=P(e,t+1);r<e.length;r=P(e,r+1)){let o=e[r];if(o.text==="{"||o.text==="where")break;(o.isWord||o.text==="("||o.text==="[")&&
(n=o)}return n}function Cp({tokens:e,scope:t},n,r){let o=p(e,n);if(o==="impl")return N("type",Rp(e,n),e[_(e,"{",n)]);if(o==="macro_rules")return N("function",R(
e,n+2),e[n+3]);if(o==="#")return Y;if(r.role!=="statement"||t.kind==="list"||t.kind==="data")return r;let i=t.kind!=="local"&&_(e,"!",n)>0,s=e.findLast((a,c)=>a.
group&&c>=n);return o==="{"&&n>0?{role:"holder",opener:s}:i?{role:"holder",name:o,line:e[n]?.line,opener:s}:r}var Tp,vp,ac,cc=m(()=>{"use strict";Ue();V();nt();
Z();U();j();Tp={multiline:!0},vp=E('"',(e,t)=>{let n=t;for(;e.text[n-1]==="#";)n--;return/^[bc]?r$/.test(dt(e.text,n))?q(e,t+1,`"${"#".repeat(t-n)}`):H(e,t+1,'"',
Tp)});ac={name:"rust",suffixes:"rs",outline:I(()=>({syntax:{literals:[...He,vp,fe]},continues:Ge,read:ne({function:"fn type macro",type:"trait",record:"struct e\
num union",namespace:"mod",member:"const static",import:"use crate",modifiers:"pub async unsafe safe extern const default auto",refine:Cp}),docs:"marked"}))}});function uc(e,t,n){let r=e.text.slice(Math.max(e.from[n],e.to[n]-5),e.to[n]);return/(?:[\w)\]"] ?:|[^=!<>]=|=>| with)$/.test(r)||y(Ip,e.text,e.from[t])}function _p(e,t,n,r){
return e.firstChar(r)!==123&&uc(e,t,n)?!1:ct(e,t,n,r)&&!y(Np,e.text,e.from[r])}function Mp({tokens:e,scope:t},n,r){let o=p(e,n);if(o==="case"&&t.kind!=="list")return S;
if(o==="given"){let i=e[_(e,"{",n)];return{role:_(e,"=")<0?"type":"function",name:p(e,n+1),opener:i}}return o==="package"?"{:".includes(e[e.length-1].text)?r:{role:"\
import"}:o==="extension"&&!"([".includes(p(e,n+1)||" ")?S:r}var dc,Np,Ip,lc,fc,mc=m(()=>{"use strict";Ue();V();nt();Z();U();j();T();dc="private protected overri\
de final sealed abstract implicit lazy case inline transparent opaque open infix package",Np=new RegExp(`(?:${dc.replaceAll(" ","|")}|def|val|var|type|class|tra\
it|object)[ [](?!val )`,"y"),Ip=/extension *[([]/y,lc=(e,t)=>W(e.charCodeAt(t-1))?"${":void 0;fc={name:"scala",suffixes:"scala sc sbt",interpreters:"scala scala\
-cli",outline:I(()=>({syntax:{literals:[...He,E('"""',(e,t)=>ir(e,t,lc(e.text,t))),E('"',(e,t)=>H(e,t+1,'"',{hole:lc(e.text,t)})),A("`",{raw:!0}),fe]},continues:_p,
opensBlock:uc,closing:/end\b/y,read:ne({function:"def type",type:"class trait object extension",record:"enum",namespace:"package",member:"val var case",import:"\
import export",modifiers:dc,nameless:"extension",expressionBodies:!0,refine:Mp}),docs:"lines"}))}});function pc(e,t,n,r){let{text:o}=e,i=0;for(let s=t+1;s<o.length;s++){let a=o[s];if(a===n&&(n==="("||i===0))i++;else{if(a===r&&--i===0)return s+1;a===`
`&&e.heredocs.length>0?s=e.heredocsEnd(s):(n==="("?"\\\"'`$#<":'\\"$').includes(a)?s=Math.max(s,e.literalEnd(s)-1):a==="'"&&o[s+2]==="'"&&(s+=2)}}return e.unclosed()}
function Bp({layout:e,line:t,tokens:n}){let{text:r,from:o}=e,i=k(hc,r,o[t])??k(Dp,r,o[t]);if(i){let a=n[_(n,"{")];return{role:"function",name:i[1]??i[2],opener:a??
n[n.length-1]}}let s=e.indents[t]===0&&k($p,r,o[t]);return s?{role:"member",name:s[1]??s[2]}:y(Pp,r,o[t])?Y:S}var hc,$p,Dp,Pp,hr,Fp,Wp,Do,gc=m(()=>{"use strict";
V();Z();ue();U();j();T();hc=/function[ \t]+([^\s(){}]+)|([^\s()={}$"'<>|&;]+)[ \t]*\([ \t]*\)/y,$p=/(?:(?:export|readonly|declare|typeset)(?: +-\w+)* +)?(\w+)=|alias +([\w.-]+)=/y,
Dp=/(?:@test|test_expect_\w+|Describe|It) +(?:\w+ +)?["']([^"'\n]*)/y,Pp=/(?:source|\.) /y,hr=/\(\((?:[^()\n]|\([^()\n]{0,200}\)){0,400}\)\)/y;Fp=E('"',(e,t)=>{
let{text:n}=e;for(let r=t+1;r<n.length;r++){let o=n[r];if(o==='"')return r+1;o==="\\"?r++:(o==="`"||o==="$"&&n[r+1]!=="'")&&(r=Math.max(r,e.literalEnd(r)-1))}return e.
unclosed()});Wp=(e,t)=>y(hc,e.text,e.from[t]),Do={name:"shell",suffixes:"sh bash zsh ksh bats",fileNames:".bashrc .bash_profile .bash_aliases .profile .zshrc .z\
profile .zshenv pkgbuild",interpreters:"sh bash zsh ksh dash ash bats",outline:I(()=>({syntax:{literals:[F("#",(e,t)=>t===0||/[\s;&]/.test(e.text[t-1])?e.lineEnd(
t):b),E("$((",({text:e},t)=>y(hr,e,t+1)?hr.lastIndex:b),E("((",({text:e},t)=>y(hr,e,t)?hr.lastIndex:b),E("$(",(e,t)=>pc(e,t,"(",")")),E("${",(e,t)=>pc(e,t,"{","\
}")),E("$'",(e,t)=>H(e,t+2,"'",{multiline:!0})),Fp,A("'",{multiline:!0,raw:!0}),A("`",{multiline:!0}),E("<<<",(e,t)=>t+3),Vt(/<<-?[ \t]*(?:"([^"\n]+)"|'([^'\n]+)'|\\?([^\s;&|<>()"'$]+))/y),
ut],brackets:"{}"},continues:(e,t,n,r)=>t===n&&"{(".includes(e.text[e.from[r]])&&Wp(e,t)&&!e.code(t).endsWith("}"),opensBlock:()=>!0,closing:/\)/y,read:Bp,docs:"\
any"}))}});function Xp(e,t,n,r,{kind:o}){let{text:i,from:s,indents:a}=e,c=a[r]>a[t];if(o==="list")return e.lastChar(n)!==44&&c;let l=()=>y(zp,i,s[t]);return e.lastChar(n)!==
59?!y(Kp,i,s[r])||c&&l():(c?a[n]>a[t]:y(qp,i,s[r]))&&l()}function Qp({tokens:e,layout:t,scope:n}){let r=u=>p(e,u).toLowerCase();if(n.kind!=="top")return S;if(r(
0)==="alter")return r(1)==="table"?{role:"member"}:S;if(r(0)!=="create")return S;let o=1;for(;Gp.has(r(o));)o++;r(o+1)==="="&&(o=Math.max(o,e.findIndex(({text:u})=>/^(view|function|procedure|trigger|event)$/i.
test(u))));let i=o+1;for(;Up.has(r(i));)i++;let{at:s,line:a}=R(e,i),c=a?k(Yp,t.text,s)?.[0].replace(/["`[\]]/g,""):"",l=e.find(({group:u})=>u);if(l&&/^(table|type)$/.
test(r(o)))return{role:"record",name:c,line:a,opener:l};let d=e.find(({text:u},f)=>f>i&&jp.has(u.toLowerCase()));return{role:"function",name:c,line:a||void 0,opener:d}}
var Gp,Up,jp,Hp,Kp,zp,Yp,qp,Vp,Jp,Zp,yc,bc=m(()=>{"use strict";V();Z();ue();U();j();T();Gp=G("or replace alter unique temp temporary unlogged materialized recur\
sive constraint default foreign event trusted procedural global local virtual clustered nonclustered"),Up=G("if not exists concurrently class family body"),jp=G(
"as is begin return select"),Hp=/\$(?:[A-Za-z_]\w*)?\$/y,Kp=/(?:create\s|alter\s+table|drop\s|go\s*$|delimiter\s|\/\s*$)/imy,zp=/create\b[^\n(;]{0,100}\b(?:function|proc(?:edure)?|trigger|package)\b/iy,
Yp=/[^\s(;]{1,200}/y,qp=/(?:begin|declare|end\b(?!\s*(?:if|loop|while|case)))/iy,Vp=E("'",(e,t)=>{let{text:n}=e,r=/^\We$/i.test(n.slice(Math.max(0,t-2),t));for(let o=t+
1;o<n.length;o++)if(n[o]==="\\"&&(r||n[o+1]==="\\"||/^'(?:\w|'[,)])/.test(n.substr(o+1,3))))o++;else if(n[o]==="'"&&n[++o]!=="'")return o;return e.unclosed()}),
Jp=E("$",(e,t)=>{let n=k(Hp,e.text,t)?.[0],r=W(e.text.charCodeAt(t-1))||/(delimiter|end|;)\s*$/i.test(e.text.slice(Math.max(0,t-12),t));return n&&!r?q(e,t+n.length,
n):b}),Zp=F(";",(e,t)=>e.text.endsWith("FROM stdin",t)?q(e,t,`
\\.`):b);yc={name:"sql",suffixes:"sql psql pgsql ddl",outline:I(()=>({syntax:{literals:[xe("--"),He[1],...["\\","# "].map(e=>F(e,(t,n)=>ve(t.text,n)?t.lineEnd(n):
b)),Vp,A('"',{raw:!0}),A("`",{raw:!0}),Jp,Zp],brackets:"()"},continues:Xp,read:Qp,docs:"any"}))}});function nh(e,t,n){return p(e.tokens,t)==="case"&&e.scope.kind==="local"?S:lr(e,n)}var xc,eh,th,Ec,wc=m(()=>{"use strict";Ue();V();nt();Z();ue();ar();U();j();T();
xc=/(#{1,20})("""(?=\s)|"|\/)/y,eh=E("#",(e,t)=>{let n=k(xc,e.text,t);return n?q(e,xc.lastIndex,n[2]+n[1]):b}),th=E("/",(e,t)=>"=(,:".includes(e.text[e.before(t)-
1])&&!" ),".includes(e.text[t+1])?sr(e,t):b);Ec={name:"swift",suffixes:"swift",interpreters:"swift",outline:I(()=>({syntax:{literals:[...He,A('"""',{multiline:!0,
hole:"\\("}),A('"',{hole:"\\("}),eh,th,Jt]},continues:ct,read:ne({function:"func init deinit subscript typealias associatedtype macro",type:"class struct enum p\
rotocol extension actor",member:"let var case",import:"import",modifiers:"public private fileprivate internal open package final static class override required \
convenience mutating nonmutating lazy weak unowned dynamic optional indirect nonisolated isolated distributed prefix postfix infix consuming borrowing __consumi\
ng",nameless:"init deinit subscript",refine:nh}),docs:"lines"}))}});function ih(e){let{count:t}=e.source,n=[{line:0,end:0,keys:[]}];for(let r=e.nextCode(1,t);r<=t;){let o=e.reach(r,t),i=e.firstChar(r)!==91&&k(Sc,e.text,e.from[r]);
i===!1&&n.push({line:r,end:o,keys:[]});let s=n[n.length-1];i&&s.keys.push(se(i[1],1,r,o)),s.end=o,r=e.nextCode(o+1,t)}return n}function sh(e){let t=[],n=[],r=new Set;
for(let{line:o,end:i,keys:s}of ih(e)){let a=o>0?e.code(o):"",c=a.replace(/^\[+\s*|\s*\]+$/g,""),l=a.startsWith("[["),d=r.has(c),u=c.includes(".")&&r.has(c.split(
".")[0]),f=l?s.find(h=>h.name==="name"):void 0;(l||u)&&r.add(c),f&&t.push(se(k(Sc,e.text,e.from[f.line])?.[2]??c,0,f.line,i)),o>0&&!(d&&f?.line===o+1)&&t.push(se(
c,+u,o,i));for(let h of s)!l&&!u&&i-o>120?t.push({...h,depth:1e3}):(!d||l&&h.name==="version")&&n.push(h)}return{definitions:t,members:n,imports:[],isCode:o=>e.
kinds[o]===z}}var oh,Sc,Ac,Lc=m(()=>{"use strict";We();nr();U();he();T();oh={literals:[xe("#"),A('"""',{multiline:!0}),A("'''",{multiline:!0,raw:!0}),A('"'),A("\
'",{raw:!0})]},Sc=/([^=\n]{1,200}?)[ \t]*=[ \t]*(?:["']([^"'\n]{0,200}))?/y;Ac={name:"toml",suffixes:"toml",fileNames:"cargo.lock uv.lock poetry.lock pdm.lock g\
opkg.lock pipfile",outline:e=>sh(qt(e,oh))}});function Oc(e){let{text:t,starts:n,count:r}=e,o=new Int32Array(r+2).fill(-1);for(let i=1;i<=r;i++){let s=0;for(let a=n[i];a<n[i+1]-1&&o[i]<0;a++)t.charCodeAt(a)>
32&&(o[i]=s),s++}return o}var kc=m(()=>{"use strict";T()});var gr,Tc,Po,ah,Fo,vc,Rc=m(()=>{"use strict";_o();kc();T();gr=/("[^\n]{0,999}?"|'[^\n]{0,999}?'|[^\s#"'[{][^\n]{0,999}?)[ \t]*:(?=\s|$)/y,Tc=/(?:[ \t]+[&!]\S*){0,2}[ \t]*(?:#|\r?\n|$)/y,
Po=/-(?: +|(?=\s|$))/y,ah=/(?:---|\.\.\.)(?:\s|$)|%/y,Fo=class{source;indents;constructor(t){this.source=t,this.indents=Oc(t);for(let n=1;n<=t.count;n++)t.text[t.
starts[n]+this.indents[n]]==="#"&&(this.indents[n]=-1)}isKey(t){return this.indents[t]>=0&&y(gr,this.source.text,this.source.starts[t]+this.indents[t])}nodes(t,n,r){
let o=[];for(let i=t;i<=n;i++){let s=(i===t?r:void 0)??this.indents[i];if(s<0||s===0&&y(ah,this.source.text,this.source.starts[i]))continue;let a=this.nodeAt(i,
s,n);a&&o.push(a),i=a?.end??i}return o}nodeAt(t,n,r){let{text:o,starts:i}=this.source,s=i[t]+n;if(y(Po,o,s)){let d=Po.lastIndex,u=this.blockEnd(t,n,r,!1);if(y(Tc,
o,s+1))return{name:void 0,line:Math.min(t+1,u),end:u,inside:{line:t+1}};let f=y(gr,o,d)?{line:t,column:d-i[t]}:void 0;return{name:void 0,line:t,end:u,inside:f}}
let a=k(gr,o,s);if(!a)return;let c=y(Tc,o,gr.lastIndex),l=this.blockEnd(t,n,r,c);return{name:a[1].replace(/^["']|["']$/g,""),line:t,end:l,inside:c?{line:t+1}:void 0}}blockEnd(t,n,r,o){
let{text:i,starts:s}=this.source,a=t;for(let c=t+1;c<=r;c++){let l=this.indents[c];if(!(l<0)){if(l<n||l===n&&!(o&&y(Po,i,s[c]+l)))break;a=c}}return a}},vc={name:"\
yaml",suffixes:"yaml yml",fileNames:"yarn.lock pubspec.lock podfile.lock .clang-format citation.cff",outline(e){let t=new Fo(e),n=({inside:r,end:o})=>r?t.nodes(
r.line,o,r.column):[];return mr(t.nodes(1,e.count),n,r=>t.isKey(r))}}});function Bo(e,t){return t&&!t.includes(" ")?ch.find(n=>` ${n[e]??""} `.includes(` ${t} `)):void 0}function Zt(e,t){return Bo("fileNames",gn(e).toLowerCase())??Bo(
"suffixes",Fe(e))??Bo("interpreters",lh.exec(t.slice(0,200))?.[1])??(Fe(e)===""&&dh.test(t)?Do:pa)}var ch,lh,dh,yr=m(()=>{"use strict";Qe();Zs();Qs();oa();da();
ha();ya();$a();Wa();Ua();Ha();Ja();Qa();tc();sc();cc();mc();gc();bc();wc();Lc();Rc();ch=[Ma,_a,Ia,ec,la,ac,ga,Ga,Ec,fc,Xs,qs,Vs,Js,ic,Va,na,ra,Do,yc,ja,vc,Ac,Ba,
Xa,Za],lh=/^#!\s*\S*\/(?:env\s+(?:-\S+\s+|\w+=\S*\s+)*)?([a-z-]+)/,dh=/^(?:function )?[\w:.-]{1,80} ?\(\)\s{0,9}\{/m});function uh(e){let t=new Map;for(let{depth:n,line:r}of e){let o=t.get(n);o===void 0?t.set(n,[r]):o[o.length-1]!==r&&o.push(r)}return[...t].sort(([n],[r])=>n-r).
map(([,n])=>n)}function Cc(e,t,n){let r=e.limit;e.limit=n;let o=t.length<=n.maxLines&&e.show(t);return e.limit=r,o}function fh(e,t){let n=e.limit.maxLines-e.lines,
r=1-Math.min(1,n/t.length),o=Math.max(Math.min(8,Math.ceil(n/3)),Math.ceil(n*.2*r),1),i=t[t.length-1]-t[0]+1,s=Array.from({length:o},()=>[]);for(let a of t)s[Math.
floor((a-t[0])*o/i)].push(a);o>1&&s[o-1].reverse();for(let a=0;s.length>0;a++)s=s.filter(c=>a<c.length&&e.show([c[a]]))}function Nc(e,t,n){let{maxLines:r,maxBytes:o}=e.
limit;if(Cc(e,n,e.limit))return!0;let i={maxLines:r*(1-.1),maxBytes:o*(1-.1)},s={maxLines:r-2,maxBytes:o-140},a=uh(t).find((u,f)=>!Cc(e,u,f?i:s))??[],{count:c}=e.
source;e.needsMarker=(u,f)=>e.definitionsIn(u,f)>0||(u===1||f===c)&&!e.isFiller(u,f);let l=(u,f)=>u===1||f===c?1/0:e.definitionsIn(u,f),d=e.gaps().filter(({from:u,
to:f})=>e.needsMarker(u,f));for(let u of d.sort((f,h)=>l(h.from,h.to)-l(f.from,f.to)))e.mark(u);return a.length>0&&fh(e,a),!1}var Ic=m(()=>{"use strict"});function kn(e,t){let n=0,r=e.length;for(;n<r;){let o=n+r>>1;e[o]<t?n=o+1:r=o}return n}var Wo,On,mh,br,Go=m(()=>{"use strict";T();At();mn();Wo=1,On=2,mh=/^\s*(?:@?end|fi|done|esac|<\/\w+>|\/\/\/ <\/?\w+>)\W*$/;
br=class{bytes=0;lines=0;limit;needsMarker=()=>!1;source;width;flags;shown;definitions;constructor(t,n,r){this.source=t,this.definitions=n,this.limit=r,this.width=
ye(t.count),this.flags=new Uint8Array(t.count+2),this.shown=[0,t.count+1]}has(t){return this.flags[t]===Wo}definitionsIn(t,n){return kn(this.definitions,n+1)-kn(
this.definitions,t)}bytesOf(t){return as(this.source,t,this.width)}isFiller(t,n){let{source:r}=this;for(let o=t;o<=n;o++){let i=r.starts[o],s=r.end(o);for(;i<s&&
!W(r.text.charCodeAt(i));)i++;if(i<s&&(s-i>20||!mh.test(r.line(o))))return!1}return!0}gaps(){let{shown:t}=this,n=[];for(let r=1;r<t.length;r++)t[r]>t[r-1]+1&&n.
push({from:t[r-1]+1,to:t[r]-1});return n}show(t){let{bytes:n,lines:r}=this;this.split(t,!1);let o=this.lines<=Math.max(r,this.limit.maxLines)&&this.bytes<=Math.
max(n,this.limit.maxBytes);return o?this.split(t,!0):this.restore(n,r),o}mark({from:t,to:n}){if(this.flags[t]===On)return!0;let r=this.bytes+this.markerBytes(t,
n);return r>this.limit.maxBytes||this.lines>=this.limit.maxLines?!1:(this.flags[t]=On,this.restore(r,this.lines+1),!0)}render(){let{shown:t,source:n,width:r}=this,
o=[];for(let i=1;i<t.length;i++){let s=t[i-1]+1,a=t[i];this.flags[s]===On&&o.push(Ft(s,a-1,this.definitionsIn(s,a-1),r)),a<=n.count&&o.push(fn(a,n.line(a),r))}return o.
join(`
`)}restore(t,n){this.bytes=t,this.lines=n}markerBytes(t,n){return Kn(t,n,this.definitionsIn(t,n),this.width)}split(t,n){let{shown:r,flags:o}=this;for(let i=0;i<
t.length;){if(o[t[i]]===Wo){i++;continue}let s=kn(r,t[i]),a=r[s-1]+1,c=r[s]-1;for(n?o[a]=0:o[a]===On&&this.restore(this.bytes-this.markerBytes(a,c),this.lines-1);i<
t.length&&t[i]<=c;a=t[i++]+1)this.leaveGap(a,t[i]-1,n),n?(o[t[i]]=Wo,r.splice(s++,0,t[i])):this.restore(this.bytes+this.bytesOf(t[i]),this.lines+1);this.leaveGap(
a,c,n)}}leaveGap(t,n,r){t>n||!this.needsMarker(t,n)||(r?this.flags[t]=On:this.restore(this.bytes+this.markerBytes(t,n),this.lines+1))}}});function ft(e,t){let n=0;return()=>n<e.length?t(e[n++]):void 0}function Dc(e,t,n){return new Uo(e,t,n).selection}var ph,_c,hh,gh,Mc,yh,bh,xh,$c,Uo,Pc=m(()=>{"us\
e strict";T();Ic();he();Go();ph=10,_c=.15,hh=2e3,gh=300,Mc=12,yh=4,bh=/^\W*(?:<\/?\w+>\W*$|eslint-|biome-ignore|prettier-|@ts-|noinspection|NOLINT|type: ignore|pylint|rubocop|swiftlint|stylelint|shellcheck|\$FlowFixMe|[ru]["']+$)/,
xh=(e,t)=>e.line-t.line,$c=(e,t)=>e.depth-t.depth||e.line-t.line,Uo=class{selection;source;outline;inSignature;constructor(t,n,r){this.source=t,this.outline=n,this.
inSignature=new Uint8Array(t.count+2);let o=n.definitions.toSorted(xh),i=[];for(let{line:l}of o)l!==i[i.length-1]&&i.push(l);this.selection=new br(t,i,r),Nc(this.
selection,o,i);let s=o.filter(({line:l})=>this.selection.has(l));if(s.length===0&&n.members.length+n.imports.length===0||!this.markLongGaps(s))return;let a=t.printedLength(
r.maxBytes/_c)*_c,c=s.length>0&&this.hugeGap()?gh:0;this.selection.limit={...r,maxBytes:Math.min(r.maxBytes,Math.max(hh,a)-c)},this.showDetail(s.sort($c)),this.
selection.limit=r,s.length>0&&this.showSignposts()}markLongGaps(t){let{selection:n,inSignature:r}=this;for(let{line:i,signatureEnd:s}of t)s>i&&r.fill(1,i+1,s+1);
let o=n.needsMarker;return n.needsMarker=(i,s)=>s-i+1>=ph||r[i]===1||o(i,s),this.markGaps()}markGaps(t=this.selection.needsMarker){let{selection:n,inSignature:r}=this,
o=n.gaps().filter(({from:i,to:s})=>t(i,s));return o.sort((i,s)=>r[s.from]-r[i.from]||s.to-s.from-(i.to-i.from)),o.every(i=>n.mark(i))}showDetail(t){let{selection:n,
outline:r}=this;this.showSignatures(t);let o=r.members.toSorted($c),i=[...t,...o];this.inEvenShares([ft(o,({start:c,line:l})=>[...this.linesOf(c,l-1,!0),l]),ft(
i,c=>this.proseOf(c).slice(0,1)),ft(r.imports,({line:c,end:l})=>l>c&&this.hasWords(l)?[c,l]:[c])]);let s=n.needsMarker,a=(c,l)=>s(c,l)||!n.isFiller(c,l);this.markGaps(
a)&&(n.needsMarker=a,this.inEvenShares([ft(i,c=>this.proseOf(c)),ft(r.imports,({line:c,end:l})=>n.has(c)?this.linesOf(c+1,l):[])]))}showSignatures(t){let n=[],r=[];
for(let i of t){let{start:s,line:a,signatureEnd:c}=i;a-s>Mc?n.push([s]):s<a&&n.push(this.linesOf(s,a-1,!0)),c-a>Mc?r.push(i):c>a&&n.push(this.linesOf(a+1,c))}this.
inEvenShares([ft(n.sort((i,s)=>i.length-s.length),i=>i)]);let o=new Map(r.toReversed().map(i=>[i.name,i]));for(let i of[!0,!1]){let a=r.filter(c=>o.get(c.name)===
c===i).map(c=>ft(this.outline.parametersOf?.(c)??[],l=>[l]));this.inEvenShares(a,1)}this.inEvenShares([ft(r,({line:i,signatureEnd:s})=>this.linesOf(i+1,s))])}hugeGap(){
return this.selection.gaps().find(({from:t,to:n})=>n-t>Math.max(120,this.source.count/2))}showSignposts(){let{selection:t,source:n,outline:r}=this,o=this.hugeGap();
for(let i=1;o&&i<4;i++){let s=o.from+Math.floor((o.to-o.from)*(i-.25)/4),a=s+Math.min(120,o.to-o.from>>3),c=this.linesOf(s,a).filter(u=>r.isCode(u)&&this.hasWords(
u)),l=u=>n.line(u).search(/\w/),d=c.sort((u,f)=>l(u)-l(f))[0];d&&t.show([d])}}inEvenShares(t,n=yh){let{selection:r}=this,o=t.map(i=>({next:i,spent:0,misses:0}));
for(;o.length>0;){let i=o[0],s=i.next(),a=r.bytes;s?.length&&(i.misses=r.show(s)?0:i.misses+1),i.spent+=r.bytes-a,s===void 0||i.misses>=n?o.shift():o.length>1&&
i.spent>o[1].spent&&o.sort((c,l)=>c.spent-l.spent)}}linesOf(t,n,r=!1){let o=[];for(let i=t;i<=n;i++)(!r||this.outline.isCode(i))&&o.push(i);return o}hasWords(t){
return qn(this.source.text,this.source.starts[t],this.source.end(t))}proseOf(t){return(this.selection.has(t.line)&&this.outline.docOf?.(t)||[]).filter(r=>this.hasWords(
r)&&!bh.test(this.source.line(r)))}}});function Ct(e,t){let n=new Map;for(let r of e){let o=t(r);n.set(o,(n.get(o)??0)+1)}return n}function Ke(e,t){let n=new Map;for(let r of e){let o=t(r),i=n.get(o);
i?i.push(r):n.set(o,[r])}return[...n.values()]}function mt(e){let t=[];for(let n of e)n.forEach((r,o)=>{t[o]??=[],t[o].push(r)});return t.flat()}var Tn=m(()=>{"\
use strict"});function Ce(e,t=""){return new RegExp(e.map(({source:n})=>n).join("|"),t)}function Xt(e){return new RegExp(`^(?:${Ce(e).source})`)}var xr=m(()=>{"use strict"});function Er(e){let t=Fc.exec(e)??(Bc.test(e)?Fc.exec(e.replace(Bc,"")):null);return t?t.input.slice(t[0].length):e}var Fc,Bc,jo=m(()=>{"use strict";xr();Fc=Xt([
/\[?(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d[\d.,:+Z-]*\]?(?: |$)/,/[A-Z][a-z]{2} [ \d]\d \d\d:\d\d:\d\d \S+ \S+:(?: |$)/,/(?:#\d+ \d+\.\d+|\[\d+\]|\d+:|==\d+==)(?: |$)/,
/[a-z][\w.-]* +\|(?: |$)/,/(?!\S*(?:err|fa[it]|warn|crit|emerg|alert|pass))(?:\[[a-z][\w:-]*\]|[\w@/-]+:[a-z][\w:-]*:)(?: |$)/,/[\w@-]+\/[\w/-]+ [a-z][\w:-]*:(?: |$)/]),
Bc=/^[^\t]+\t[^\t]+\t/});function Nt(e,t){return Math.imul(e^t,2654435761)^e>>>15}function Lh(e,t,n){let r=e.indexOf(n>255?"\u2019":e[t],t+1);return r<0||n===39?r:n===34&&(e.charCodeAt(
t-2)===58||e.startsWith(":",r+1))?-1:r}function Oh(e,t,n,r,o){let i=r|o;return i&en?(i&~tn)===(Qt|en)&&r!==en&&n>3&&n<8:!(i&Uc)&&!(o&Qt&&i&vn)?n<6||(i&tn)!==0:(i&
Qt)!==0&&(e.endsWith("Error",t)||e.endsWith("Exception",t))}function kh(e,t){return e===Sh&&t<=3||e===Ah&&t===2}function wr(e){let t=Hc,n=e.length,r=0;for(;r<n&&
t[e.charCodeAt(r)]===Ko;)r++;let o=1,i=r+1,s=0,a=0,c=0,l=!1,d=!0;for(;r<n;){let u=r,f=e.charCodeAt(r++),h=t[f];if(h===Ko)continue;let g=f,v=f;if(h&Wc){let x=0;for(;r<
n;r++){let w=e.charCodeAt(r),X=t[w];if(!(X&Wc)||w===46&&(r+1===n||e.charCodeAt(r+1)===32))break;x|=X,g=Math.imul(g,31)+w|0}(h|x)&(vn|Qt|en)?Oh(e,r,r-u,h,x)?(v=!l&&
x===(Qt|tn)?g:Ho,l=!0):(x===en&&kh(f,r-u)&&(s=Nt(s,o)),g=Gc,v=Ho):g=f}else if(h===jc&&d&&u>1&&e.charCodeAt(u-1)===32){let x=Lh(e,u,f);d=x>0,d&&([r,g,v]=[x+1,Gc,
Ho])}g!==a&&(o=Nt(o,g)),v!==c&&(i=Nt(i,v)),a=g,c=v}return{shape:o,silhouette:i,statuses:s}}var vn,Qt,en,Uc,wh,tn,Wc,Ko,jc,Hc,Gc,Ho,Sh,Ah,zo=m(()=>{"use strict";
T();vn=1,Qt=2,en=4,Uc=8,wh=16,tn=32,Wc=63,Ko=64,jc=128,Hc=new Uint8Array(65536).fill(vn|tn,216).fill(0,8192,11264);for(let[e,t]of[["abcdef",vn],["ghijklmnopqrst\
uvwxyz",vn|tn],["ABCDEFGHIJKLMNOPQRSTUVWXYZ",Qt|tn],["0123456789",en],["_./\\@$",Uc],["-",wh],[" 	",Ko],["'\"`\u2018",jc]])for(let n of e)Hc[n.charCodeAt(0)]=t;
Gc=-1,Ho=-2,Sh=53,Ah=54});function qo(e){return e.includes("\x1B")?e.replace(Th,""):e}function Kc(e){return e.trimEnd().lastIndexOf("\r")+1}function zc(e){let t=e.indexOf("\r");if(t<0)return e;
if(t===e.length-1)return e.slice(0,t);let n=Kc(e),r=e.indexOf("\r",n);return e.slice(n,r<0?e.length:r)}function Vo(e,t){let n=qo(e===""||e.endsWith(`
`)?e:`${e}
`);for(let r=0,o=n.indexOf(`
`);o>=0;r=o+1,o=n.indexOf(`
`,r))t(zc(n.slice(r,o)))}function vh(e){return e.startsWith("\uFEFF")?e.slice(1):e}function Rh(e,t){return e.length<=t?e:e.slice(0,(e.charCodeAt(t)&64512)===56320?
t-1:t)}function Ar(e){return` ${e}`.slice(1)}function Yo(e){let t=Ar(Rh(e,2e3));return{start:t,cut:e.length-t.length}}var Th,Sr,Lr=m(()=>{"use strict";Th=/\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[ -/]*[0-~])?/g;
Sr=class{visit;started=!1;pending="";overflow;constructor(t){this.visit=t}write(t){let n=this.started?t:vh(t);this.started||=t!=="";let[r,o]=[n.indexOf(`
`),n.lastIndexOf(`
`)];r>=0&&(this.finish(this.pending+n.slice(0,r)),Vo(n.slice(r+1,o+1),i=>this.show(i))),this.pending+=n.slice(o+1),this.pending.length>64e3&&this.shed()}end(){let t=this.
pending!==""||this.overflow!==void 0;return t&&this.finish(this.pending),t}show(t){if(t.length<=2e3)this.visit(t,0);else{let{start:n,cut:r}=Yo(t);this.visit(n,r)}}finish(t){
let{start:n,cut:r}=this.continuedBy(t);this.pending="",this.overflow=void 0,this.visit(n,r)}shed(){let t=this.pending.slice(-2e3),n=t.includes("\x1B")?t.slice(t.
lastIndexOf("\x1B")):"",r=this.pending.slice(0,this.pending.length-n.length),o=qo(r);this.overflow=this.continuedBy(o),this.pending=(o.includes("\r",o.trimEnd().
length)?"\r":"")+Ar(n)}continuedBy(t){let n=qo(t),r=zc(n);if(!this.overflow||Kc(n)>0)return Yo(r);let{start:o,cut:i}=this.overflow;return i>0?{start:o,cut:i+r.length}:
Yo(o+r)}}});function Qc(e){let t=Zc.test(e),n=$h.test(e)||Dh.test(e);return t||_h.test(e)?!n&&Jc.test(e)&&!Mh.test(e)?"tally":"title":n?Bh.test(e)?"warning":"error":Ph.test(
e)&&!Xc.test(e)?"error":void 0}function Jo(e){if(!e)return"blank";if(Vc.test(e)||Ch.test(e)&&!Zc.test(e)&&!Yc.test(e))return"pass";if(Nh.test(e))return"source";
let t=Qc(e);return t!=="title"&&!Yc.test(e)&&Ih.test(e)?"frame":t||(Jc.test(e)?"tally":Xc.test(e)?"warning":qc.test(e)&&qc.test(e.replace(Wh,""))?"doubt":"plain")}
function we(e){return e==="title"||e==="error"}function el(e){if(Vc.test(e)||!Fh.test(e))return!1;let t=Er(e).trim();return Qc(t)!==void 0&&we(Jo(t))}var Vc,Ch,
Nh,Ih,Jc,Zc,_h,Mh,Yc,$h,Dh,Ph,Fh,Bh,Xc,qc,Wh,Rn=m(()=>{"use strict";jo();xr();Vc=Xt([/[^\w"'+<>]{0,12}(?:[✓✔√✅↓○﹣]|(?:ok|OK|PASS(?:ED)?|Passed|RUN|CONT|PAUSE|SKIP(?:PED)?|XFAIL)(?:$|[\s\]]))/,
/\(pass\)|# Subtest|--- (?:PASS|SKIP)|(?:PASS|SKIP|XFAIL): |(?:not ok|[✖⚠]) .*# (?:TODO|SKIP)|# +Failed \(TODO\)/]),Ch=Ce([/(?:(?:\.\.|\s\s) ?(?:ok|OK|Passed)|\s(?:\[OK\]|PASS(?:ED)?:?|SKIPPED|XFAIL|STARTED|[✓✔]))(?: +[[(]?[\d .]+\w*%?[\])]?)?$/,
/\.\.\. ?(?:ignored|skipped|expected failure)|\s(?:SKIPPED|XFAIL) \(|\(PENDING\b|\] PASSED |"(?:pass|passed)"[,}]/]),Nh=/^(?:[>❯] *)?\d* *[|│┃▕](?: |$)|^[\^~]+$/,
Ih=Ce([/^(?:\w+ (?:error|ERR!|verbose stack) +|\[ERROR\]\s+|# +)?at \S.*(?::\d|\)$|line \d)/,/^File ".*", line \d+|^(?:at|by) 0x|\(node:[\w/]+:\d/,/^(?:#\d* +|from |❯ |› |--> |\d+: +)\S.*[:(]\d/,
/^(?:\S+ ){0,2}[^\s:]{0,300}\.[a-z]\w*:\d+(?::\d+)?[)\]]?(?::in [`'][^:]*'|: in \w+| \+0x\w+|:)?$/]),Jc=Ce([/(?:^|[\s(,])[1-9]\d* (?:\w+ )?(?:failed|failing|failures?|errors?|errored|problems?|offenses?|issues?)\b(?!:)/,
/\b(?:fail(?:ed|ures?)?|errors)"?(?:: *|=|\s+)[1-9]\d*(?:$|[,.)}]|\s+\D)/],"i"),Zc=Xt([/[^\w"']{0,12}[✗✘✕✖×❌●⨯] *\S|not ok\b|\(fail\)|\d+\) \S|Failed \S+ \[/,
/_{2,} .+ _{2,}$|-{4} .+ -{4}$|Traceback \(|(?:Failure|Error):$/]),_h=/\bFAIL(?:ED|URE)?\b|\*\*\* ?[A-Z[]|\.\.\. ERROR$|":"fail(?:ed)?"| [✗✘] /,Mh=/^not ok|^\d+\)/,
Yc=/^(?:\S*(?:Error|Exception):|Error |error:|ERROR|FAIL)/,$h=Xt([/(?:npm )?(?:error|Error|ERR|Failed|Fatal)\b |\d+:\d+ +(?:error|✖) |<(?:failure|error)\b|E {2,}\S/,
/Caused by|Exception in |[A-Z]{1,4}\d{3,4}:? \S/]),Dh=Ce([/\b(?:ERROR|ERR!|FATAL|CRITICAL|SEVERE|PANIC|SIG(?:SEGV|ABRT|KILL|BUS|ILL|FPE))(?!\w)/,/(?:^|[\s[(])(?:[Ee]rror|[Ff]atal|[Pp]anic|Failure|Exception)(?: ?\[[\w/-]+\]| [A-Z]+\d+| \([\w-]+\))?(?:[:\]]|\):)/,
/\w(?:Error|Exception|Failure)(?::| \[| \{|$)|: Failure$|\bpanicked at|Unhandled|Uncaught/,/[Aa]ssertion\b.{0,200} failed|Segmentation fault|core dumped|undefined (?:reference|symbol)|command not found/,
/(?:level|severity|lvl)"?[:=] ?"?(?:error|fatal|crit|panic|[56]0\b)|\[(?:crit|emerg|alert)\]/,/(?:status\w*"?[:=] ?|HTTP\/[\d.]+"? |\b(?:GET|POST|PUT|PATCH|DELETE) \S+ (?:\S+ )?)5\d\d\b(?! ?ms)/]),
Ph=/^[^\s:]+\.\w+(?::\d+:\d+:?|\(\d+,\d+\):) +(?!note|required|in )\S/,Fh=/[Ee]rr|ERR|[Ff]a[it]|FA[IT]|[Pp]anic|xception|not [of]|[✗✘✕✖×❌●⨯]|\d\)|\.\w+:\d|__ |-- |\*\*\*|Caus|Trace|Un[hc]|undef|fault|dumped|CRIT|SEVERE|PANIC|SIG|crit|emerg|alert|E {2}|[A-Z]\d{3}|\b(?:5\d\d?|60)\b/,
Bh=/^\W?(?:\S+ )?(?:WARN|warning\b)/,Xc=/\bWARN|(?:^|[\s[="])[Ww]arn(?:ing)?\b|\wWarning:|level"?: ?40\b|\bdeprecated\b|⚠/,qc=Ce([/\b(?:err(?:or)?|fail(?:s|ed|ure|ing)?|fatal|panic|exception|crash(?:ed)?|abort(?:ed|ing)?|killed|denied)\b/,
/\b(?:refused|timed out|cannot|can't|could not|couldn't|unable to|not found|no such|out of memory|mismatch)\b/,/\b(?:unexpected|undefined|unresolved|deadlock|conflict|rejected|exceeded|violat\w+|want(?:ed)?|expected)\b/,
/\bexit(?:ed)?(?: with)?(?: code| status)?[ :=]+[1-9]|\binvalid\b|^[^\s:]+\.\w+:\d+: /],"i"),Wh=/\b(?:0|no) (?:error|fail\w+)|\b(?:err(?:or)?|fail(?:ed)?)"?[:= ]+(?:0\b|null|nil|false)/gi});function tl(e){return Gh.test(e)}function Zo(e){return Uh.test(e)}function nl(e){return jh.test(e)}function rl(e){return/\b(?:pass|succe|ok\b|0 (?:fail|error))/i.
test(e)}function pt(e){return/[\p{L}\d]/u.test(e)}function Xo(e){return/^([-=_*~─━═])\1{9,}$/.test(e)}function ol(e){return/^(?:\w+:? )?\S{0,300}[\w-]\.[a-z]\w*:?$/.
test(e)}function il(e){return/^[a-z][a-z ]* (?:FAIL(?:ED)? [a-z ]+|[A-Z]\w+(?:Error|Exception))$/.test(e)}function sl(e){return(e.match(/[\w-]{6,}/g)??[]).filter(
t=>/\d.*\d/.test(t))}function Qo(e){let t=e.replace(/\b(?:FAIL(?:ED)?|ERROR)\b:?|^\d+\)|\(?[\d.]{1,12} ?m?s\)?$/g,"");return/[\p{L}\d](?:.*[\p{L}\d])?/u.exec(t)?.[0]??
""}var Gh,Uh,jh,Cn=m(()=>{"use strict";xr();Gh=Ce([/node_modules|\bnode:|\(<anonymous>\)|\(native\)|(?:site|dist)-packages|<frozen |<internal:|\/lib\/python\d/,
/\/usr\/(?:local\/)?(?:lib|share|include|go)|\/(?:gems|vendor|rustc|\.cargo|pkg\/mod)\/|\/src\/(?:runtime|testing)\//,/^(?:at )?(?:javax?|jdk|sun|kotlin|scala|System|Microsoft|org\.(?:junit|apache|springframework|gradle))\./,
/\b__libc_|\(internal\/|\bext:/]);Uh=Ce([/^(?:[#│] +)?(?:[-+>](?![-+>])|=> |E {2})|[!=]==? |\^ \w|-- \w/,/\b(?:expect(?:ed)?|actual|received|got|want(?:ed)?|left|right|but was|which is|found|required|assert\w*)\b/],
"i");jh=Ce([/\d (?:\w+ )?(?:pass(?:ed|ing)|succe\w+|tests?|examples?|specs?|runs|assertions|checks|warnings?)\b/,/\b(?:tests?|pass(?:ed)?|result|total)(?: run)?\b[:=\s]\s*(?:\d|ok|pass)|\bsuccess|\ball .* passed|^ok$/],
"i")});function Kh({number:e,text:t,cut:n},r){let o=Er(t.slice(0,2e3)),i=o.trim(),s=Jo(i),{shape:a,silhouette:c}=wr(o);return{number:e,text:t,cut:n,index:r,words:i,indent:o.
slice(0,o.length-o.trimStart().length).replaceAll("	","        ").length,shape:Nt(a,s.charCodeAt(0)),silhouette:c,tone:s,occurrences:0,listed:!1,routine:!1,foreign:s===
"frame"&&tl(i),heading:void 0}}function ze(e,t,n){let r=e[t.index+n];return r?.number===t.number+n?r:void 0}function zh(e){let t=new Uint8Array(e.length),n=-1/0;
for(let{tone:r,index:o}of e)we(r)&&t.fill(1,Math.max(0,o-ei.before),o),(we(r)||r==="frame"&&o-n<=ei.after)&&(n=o),r==="pass"&&(n=-1/0),o-n<=ei.after&&(t[o]=1);return e.
filter(({index:r})=>!t[r])}function Yh(e){let t=Ct(e,({shape:s})=>s),n=zh(e),r=Ct(n,({shape:s})=>s),o=Ct(n,({silhouette:s})=>s),i=Ct(new Map(n.map(s=>[s.shape,s])).
values(),({silhouette:s})=>s);for(let s of e){let a=i.get(s.silhouette)??0,c=r.get(s.shape)??0;s.occurrences=t.get(s.shape)??0,s.listed=a>=al.shapes&&(o.get(s.silhouette)??
0)<=a*al.repeats,s.routine=s.listed||c>Ye&&c*2>s.occurrences,s.listed&&il(s.words)&&(s.tone="plain")}}function qh(e){for(let t of e.filter(({foreign:n})=>n)){let[
n,r]=[ze(e,t,-1),ze(e,t,1)];r&&r.indent>t.indent&&!we(r.tone)?r.foreign||=r.tone!=="frame":n&&n.indent<t.indent&&/^[\d:\s]*\S+$|\)$/.test(n.words)&&(n.foreign||=
n.tone==="plain"&&e[t.index+1]?.indent<=n.indent+1)}}function Vh(e){let t=[],n,r;for(let o of e){let i=ze(e,o,-1);if(i||([t,n]=[[],void 0]),!!pt(o.words)){for(;(t.
at(-1)?.indent??-1)>=o.indent;)t.pop();r&&o.number-r.number>Hh&&(r=void 0),o.heading=(/^(?:line )?\d+[: ]/i.test(o.words)?n:void 0)??t.at(-1)??r,t.push(o),ol(o.
words)&&(n=o),i&&Xo(i.words)&&Xo(e[o.index+1]?.words??"")&&(r=o)}}}function cl(e){let t=e.map(Kh);return Yh(t),qh(t),Vh(t),t}var Ye,al,ei,Hh,In=m(()=>{"use stri\
ct";Tn();jo();zo();Lr();Rn();Cn();Ye=3,al={shapes:12,repeats:8},ei={before:2,after:12},Hh=12});function ll({occurrences:e,listed:t}){return e<=Ye&&!t}function Xh(e){let t=e.filter(({tone:n})=>n==="tally").reverse();return Ke(t,({shape:n})=>n).map(([n])=>n)}
function Qh(e,t){let n=o=>t.includes(o)&&rl(o.words),r=e.slice(0,ti).find(o=>n(o)||we(o.tone));return e[0]?.tone==="pass"||r!==void 0&&!we(r.tone)}function eg({
tone:e,words:t}){return e==="tally"||e==="title"&&!t.startsWith("Traceback")}function dl(e){let t=e.slice(-Jh).filter(({words:s})=>pt(s)).reverse(),n=Xh(e).slice(
0,Ye),r=n.flatMap(({index:s})=>e.slice(Math.max(0,s-2),s+2)),o=[...t,...r].filter((s,a)=>nl(s.words)&&(ll(s)||a<ti&&s.tone!=="pass")),i=t.slice(0,ti).filter(s=>ll(
s)&&!["frame","pass","error"].includes(s.tone));return{verdict:[...n.slice(0,2),...o.slice(0,2),...t.slice(0,1)],remarks:[...new Set([...n,...o,...i])].slice(0,
Zh),green:Qh(t,o)&&!e.some(eg)}}var Jh,ti,Zh,ul=m(()=>{"use strict";Tn();In();Rn();Cn();Jh=40,ti=8,Zh=12});function ng(e,t,n){return e.tone==="pass"||e.tone==="title"?!0:e.tone==="error"?n&&!/^E {2}/.test(e.words):e.tone===t.tone&&e.silhouette===t.silhouette?!0:e.tone===
"warning"&&e.indent<=t.indent&&(e.routine||!we(t.tone))}function rg(e,t){let n=[],r=t.tone!=="title",o=0;for(let i=ze(e,t,1);i;i=ze(e,i,1)){if(i.tone==="blank")
continue;if(ng(i,t,r||o>1))break;r||=i.tone==="error";let s=i.indent>t.indent||i.tone==="frame"||i.tone==="source";if(!i.routine||i.tone==="error")o=0;else if(!s&&
++o>ml)break;(s||o===0)&&n.push(i)}return n}function og(e,t,n){let r=[],o=0;for(let i=ze(e,t,-1);i&&!(we(i.tone)||t.index-i.index>pl);i=ze(e,i,-1)){if(i.tone===
"blank")continue;if(!(i.routine||i.tone==="pass"||n.has(i)&&i.occurrences>Ye))r.push(i);else if(++o>ml)break}return r}function ig(e,t,n){let r=[];for(let s=ze(e,
t,-1);s;s=ze(e,s,-1)){if(s.tone==="blank")return r;if(n.has(s)||s.tone==="pass"||s.tone==="warning"||r.push(s)>Or)break}let[o,i]=r;return!o||o.listed&&i?.silhouette===
o.silhouette&&t.tone==="title"?[]:[o]}function sg(e){let t=e.filter(({tone:r})=>r==="frame");return Array.from({length:hl},(r,o)=>[t[o],t.at(-1-o)]).flat().filter(
r=>r!==void 0)}function ag(e){let t=n=>!!n&&/(?::|was|\|-)$/.test(n.words)&&Zo(n.words);return e.filter((n,r)=>n.tone!=="frame"&&(Zo(n.words)||t(e[r-1])))}function kr({
words:e,foreign:t}){return!t&&pt(e)}function cg(e,t,n,r){let o=t.filter(kr),i=n.filter(kr),s=o.find(({tone:x})=>x==="error"),a=o.filter(({tone:x})=>x!=="frame"&&
x!=="source"),c=a.filter(x=>x!==s&&!x.routine),[l,...d]=sg(o),u=ag(o),{heading:f}=e,h=[l,f?.tone==="pass"?void 0:f,...u.slice(0,2),...c.slice(0,Or),...c.filter(
({index:x})=>s&&x>s.index).slice(0,Or),...i.slice(0,Or),...d,...u.slice(2,tg),...r.filter(kr)],g=new Set(h.filter(x=>x!==void 0)),v=o.filter(({routine:x,tone:w,
index:X})=>!x||w==="frame"||X<=e.index+pl);return{headline:e,cause:s,account:a,evidence:[...g],detail:[...new Set([...c,...i,...v])].filter(x=>!g.has(x)),libraryFrames:t.
filter(({foreign:x,tone:w})=>x&&w==="frame").slice(0,hl)}}function fl(e,t,n){let r=[];for(let o of e){if(n.has(o)||!t(o))continue;let i=rg(e,o);r.push(cg(o,i,og(
e,o,n),ig(e,o,n)));for(let s of[o,...i])n.add(s)}return r}function lg(e){return e.tone==="warning"||e.tone==="tally"?!0:e.tone==="pass"||e.listed?!1:e.tone==="d\
oubt"||e.occurrences<=Ye&&kr(e)}function gl(e){let t=new Set;return{failures:fl(e,({tone:r})=>we(r),t),suspects:fl(e,lg,t)}}var ml,pl,Or,hl,tg,yl=m(()=>{"use st\
rict";In();Rn();Cn();ml=2,pl=12,Or=3,hl=2,tg=24});function Tr({headline:e,cause:t,account:n}){return e.tone==="title"?t??n.find(({routine:r})=>!r)??e:e}function xl(e){return Tr(e).words.replace(/[\w./\\-]+/g,t=>/[\d./\\]/.
test(t)?"":t)}function bl(e,t){if(e.length===1)return[e];let n=new Map(e.map(i=>[i,[...new Set(t(i))]])),r=Ct([...n.values()].flat(),i=>i),o=i=>(r.get(i)??0)>=e.
length*ug;return Ke(e,i=>n.get(i)?.filter(o).join()??"")}function mg({account:e}){return e.slice(0,fg).map(({shape:t})=>t)}function pg([e]){return xl(e).match(new RegExp(
"\\p{L}+","gu"))??[]}function hg(e){let[t,...n]=Ke(e,xl);return mt([t,...n.sort((r,o)=>r.length-o.length)])}function gg(e){let t=e.filter(([n])=>Tr(n).tone==="t\
itle").length;return e.length>dg||t>_n?[mt(e)]:e}function ni(e){let t=Ke(e,r=>Tr(r).shape).flatMap(r=>bl(r,mg)).map(hg),n=Ke(t,([r])=>Tr(r).silhouette).flatMap(
r=>bl(r,pg));return mt(n.map(gg))}var _n,dg,ug,fg,El=m(()=>{"use strict";Tn();_n=40,dg=120,ug=.25,fg=12});function qe(e,...t){return{lines:t.flat(),within:e}}function Lg(e){let t=(n,r,o)=>Math.min(Math.max(e*n,r),o);return{needed:t(.4,8e3,1/0),useful:t(.1,3500,16e3),
spare:t(.07,2e3,6e3)}}function It(e){return e.map(([t])=>t)}function nn(e){return e.map(({headline:t})=>t)}function ri(e){return e.flatMap(({cause:t})=>t??[])}function rt(e,t,n=1/0){
return mt(e.map(r=>r[t].slice(0,n)))}function oi(e){let t=({headline:r,account:o})=>[r.heading,r,...o.slice(0,vr)].map(i=>i?.words).join(`
`),n=r=>It(Ke(r.slice(0,r.length>_n?yg:_n),t)).slice(1);return mt(e.map(n))}function Og(e,t){let r=[...new Set(e.slice(0,Eg).flatMap(({headline:o})=>sl(o.words).
slice(0,wl)))].map(o=>t.filter(({words:i,tone:s})=>s!=="pass"&&i.includes(o)));return mt(r.filter(({length:o})=>o<=wl))}function kg(e){let t=n=>n.length>Ye?2:+(n[0].
headline.tone==="plain");return It(ni(e).sort((n,r)=>t(n)-t(r)||r[0].headline.index-n[0].headline.index))}function Tg(e){let t=e.filter(({words:r,tone:o})=>pt(r)&&
o!=="pass");return Ke(t,r=>r.listed&&r.tone==="plain"?r.silhouette:r.shape).sort((r,o)=>r.length-o.length).map(([r])=>r)}function vg(e){let t=e.slice(0,wg).filter(
({headline:o})=>o.tone==="title"),n=t.filter(({cause:o})=>o).map(({headline:o})=>Qo(o.words)),r=o=>n.some(i=>Math.min(i.length,o.length)>=Sg&&(i.includes(o)||o.
includes(i)));return new Set(t.filter(({headline:o,account:i})=>i.length===0&&r(Qo(o.words))))}function Rg(e,t){let n=t.findIndex(({tone:o})=>o==="pass"),r=t.findLastIndex(
({tone:o})=>o==="pass");return e.every(o=>o.some(({headline:i})=>i.index>n&&i.index<r))}function Cg(e,{verdict:t,remarks:n}){let r=e.toSorted((i,s)=>i.length-s.
length).slice(0,Ag),o=e.length<=Ye?It(r.filter(({length:i})=>i===1)):[];return[qe(1/0,t,nn(It(r))),qe(Sl.useful,n,ri(o),rt(o,"evidence"))]}function Ng(e,{verdict:t,
remarks:n},r){let o=vg(e.flatMap(c=>c.slice(0,_n))),[i,s]=[It(e),oi(e)].map(c=>c.filter(l=>!o.has(l))),a=[...It(e),...oi(e)].filter(c=>o.has(c));return[qe(1/0,t.
slice(0,1),nn(i),ri(i),t),qe(r,nn(s),ri(s),rt([...i,...s],"evidence")),qe(r,n,nn(a))]}function Al(e,t){let{failures:n,suspects:r}=gl(e),o=ni(n),i=dl(e);if(i.green&&
Rg(o,e))return Cg(o,i);let s=n.length>0||r.some(({headline:{tone:h}})=>h==="doubt")||e.some(({tone:h})=>h==="tally"),{needed:a,useful:c,spare:l}=s?Lg(t):Sl,d=It(
o),u=kg(r),f=u.slice(0,xg);return[...Ng(o,i,a),qe(c,nn(f),rt(d,"detail",vr),Og(d,e)),qe(c,rt(f,"evidence"),rt(oi(o),"detail",vr)),qe(c,rt(d,"detail",bg),rt(f,"d\
etail",vr)),qe(l,nn(u),rt(u,"evidence"),rt(d,"libraryFrames")),qe(l,s&&n.length===0?Tg(e):[])]}var yg,vr,bg,xg,Eg,wl,wg,Sg,Ag,Sl,Ll=m(()=>{"use strict";ul();Tn();
yl();El();In();Cn();yg=3,vr=25,bg=80,xg=8,Eg=10,wl=6,wg=1e3,Sg=8,Ag=4,Sl={needed:2500,useful:1500,spare:0}});function si(e,t){let{lineCount:n,characters:r}=e;if(n===0)return[];let o=new ii(t,n);n<=Ig&&r<=_g&&o.add(e.lines,1/0);for(let{lines:i,within:s}of Al(cl(e.lines),
r))for(let a of i)o.hides(a.number)&&o.add([a],s);return o.closeGaps(e.lines),o.inOrder()}var Ig,_g,ii,Ol=m(()=>{"use strict";In();Ll();Ig=80,_g=8e3,ii=class{chosen=new Map;budget;lineCount;lines=1;bytes;constructor(t,n){
this.budget=t,this.lineCount=n,this.bytes=t.markerBytes}add(t,n){let r=+this.hides(t[0].number-1)+ +this.hides(t[0].number+t.length)-1,o=this.lines+t.length+r,i=t.
reduce((s,a)=>s+this.budget.bytesOf(a),this.bytes+r*this.budget.markerBytes);if(!(o>this.budget.lines||i>Math.min(n,this.budget.bytes))){for(let s of t)this.chosen.
set(s.number,s);this.lines=o,this.bytes=i}}closeGaps(t){for(let n of t){let{number:r}=n;this.hides(r)&&!this.hides(r-1)&&!this.hides(r+1)&&this.add([n],this.bytes)}}hides(t){
return t>=1&&t<=this.lineCount&&!this.chosen.has(t)}inOrder(){return[...this.chosen.values()].sort((t,n)=>t.number-n.number)}}});var kl,Mg,ai,$g,Rr,Dg,Tl,vl,Pg,Fg,Bg,Mn,$n,Rl=m(()=>{"use strict";zo();Lr();Rn();kl=100,Mg=15e5,ai=25e5,$g=5e5,Rr=512,Dg={before:30,after:120},Tl={before:3,after:12},
vl=50,Pg=400,Fg=20,Bg=30,Mn=class{slots=new Int32Array(1<<17);add(t){let n=t>>>16<<1;return this.slots[n+1]=this.count(t)+1,this.slots[n]=t,this.slots[n+1]}count(t){
let n=t>>>16<<1;return this.slots[n]===t?this.slots[n+1]:0}},$n=class{held=[];recent=[];looks=new Mn;heldFailures=new Map;newFailures=new Mn;oddities=new Mn;start={
room:Mg};forFailures={room:ai};forRepeats={room:ai};forOddities={room:$g};payer=this.start;holdUntil=0;lineCount=0;characters=0;add(t,n){let r=++this.lineCount;
this.characters+=t.length+n+1,this.recent[r%Rr]={number:r,text:t,cut:n},this.judge(t.length>2e3?t.slice(0,2e3):t),this.start.room>0?this.hold(r,this.start):r<=this.
holdUntil&&this.hold(r,this.payer)}excerpt(){let{lineCount:t,characters:n}=this,r=Math.max(1,t-Rr+1),o=this.held.filter(({number:i})=>i<r);for(let i=r;i<=t;i++)
o.push(this.recent[i%Rr]);return{lines:o,lineCount:t,characters:n}}judge(t){let{shape:n,silhouette:r,statuses:o}=wr(t),i=Nt(n,o),s=this.looks.add(i);s>vl||this.
newFailures.count(r)>=Pg||(el(t)?this.holdFailure(i,r):s===1&&this.forOddities.room>0&&this.oddities.add(r)<=Bg&&this.open(Tl,this.forOddities))}holdFailure(t,n){
let r=this.heldFailures.get(t)??0,o=r===0?this.forFailures:this.forRepeats;if(r>=vl||o.room<=0)return;this.heldFailures.set(t,r+1);let i=r===0?this.newFailures.
add(n):r;this.open(i<=Fg&&o.room>ai/3?Dg:Tl,o),o.room-=kl}open({before:t,after:n},r){let o=Math.max(this.lineCount-t,(this.held.at(-1)?.number??0)+1);for(let i=o;i<
this.lineCount;i++)this.hold(i,r);this.lineCount+n<=this.holdUntil||(this.holdUntil=this.lineCount+n,this.payer=r)}hold(t,n){let{text:r,cut:o}=this.recent[t%Rr];
this.held.push({number:t,text:Ar(r),cut:o}),n.room-=Math.min(r.length,2e3)+kl}}});function Nl(e,t){let n=new $n;return Vo(e,r=>n.add(r,0)),si(n.excerpt(),t)}function Cl({text:e,cut:t}){return t?`${e} \u22EF +${t} chars
`:`${e}
`}function ci(e){return e?`\u22EF ${e} line${e===1?"":"s"}
`:""}var Cr,li=m(()=>{"use strict";un();Ol();Rl();Lr();Cr=class{sieve=new $n;unfinished=!1;async read(t){let n=new Sr((r,o)=>this.sieve.add(r,o));for await(let r of t)
n.write(r);this.unfinished=n.end()}render(t,n=1/0){let r=this.sieve.excerpt(),o=De(ci(r.lineCount)),i=si(r,{lines:t,bytes:n,markerBytes:o,bytesOf:l=>De(Cl(l))}),
s="",a=0;for(let l of i)s+=ci(l.number-a-1)+Cl(l),a=l.number;return i.length===r.lineCount&&i.every(({cut:l})=>l===0)&&this.unfinished?s.slice(0,-1):s+ci(r.lineCount-
a)}}});function Il({text:e,count:t},n){let r=ye(t),o=Nl(e,{lines:n.maxLines,bytes:n.maxBytes,markerBytes:Kn(t,2*t,0,r),bytesOf:({number:c,text:l})=>De(fn(c,l,r))+1}),i=(c,l)=>c>
l?[]:[Ft(c,l,0,r)],s=o.flatMap(({number:c,text:l},d)=>[...i((o[d-1]?.number??0)+1,c-1),fn(c,l,r)]),a=o.at(-1);return{text:a?[...s,...i(a.number+1,t)].join(`
`):"",shown:o.length}}var _l=m(()=>{"use strict";li();un();At();mn()});var Ml={};Me(Ml,{skeletonOf:()=>di});function di(e,t,n){if(Fe(e)==="log")return{language:"log",...Il(t,n),definitions:0,omitted:0};let r=Zt(e,t.text),o=Dc(t,r.outline(
t),n),i=o.definitionsIn(1,t.count),s=t.count,a=0;for(let{from:c,to:l}of o.gaps())s-=l-c+1,a+=o.definitionsIn(c,l);return{language:r.name,text:o.render(),shown:s,
definitions:i,omitted:a}}var ui=m(()=>{"use strict";yr();Qe();Pc();_l();he()});function Ug(e){return/^(?:md|mdx|markdown)$/.test(Fe(e))&&(Gg.test(gn(e))||hn(e.toLowerCase()).includes(".claude"))}function rn(e,t){if(t.disabled)return{pass:"\
CB_DISABLE is set"};let n=t.pass.find(r=>bs(e,r));return n?{pass:`it matches ${n} in CB_PASS`}:Wg.test(Fe(e))?{pass:"it is an image, a PDF or a notebook"}:Ug(e)?
{pass:"it instructs the agent"}:void 0}function fi(e,t){let n=mo(e);return n?{pass:`it ${n}`}:e.size<=t.minLines?$l(t):rn(e.realPath,t)}async function mi(e,t,n){
if(t.count<=n.minLines)return $l(n);let{skeletonOf:r}=await Promise.resolve().then(()=>(ui(),Ml)),o=r(e,t,n);if(o.language==="log"?o.shown===0:o.definitions===o.
omitted)return{pass:"it has no definition to show"};let s=fs(e,t.count,o),a=2*De(s);return t.printedLength(a)<a?{pass:"its skeleton would save less than half"}:
{text:s,skeleton:o,source:t}}async function pi(e,t,n,r){let o=await Lt(e,n);return typeof o=="string"?{pass:`it ${o}`}:mi(t,o,r)}async function Nr(e,t,n){let r=await e.
stat(t),o=rn(t,n)??fi(r,n)??await pi(e,t,r,n);return"pass"in o?o:{...o,...r}}var Wg,Gg,$l,Dn=m(()=>{"use strict";he();un();de();Qe();zn();xs();go();Wg=/^(?:png|jpe?g|gif|webp|pdf|ipynb)$/,
Gg=/^(?:claude(?:\.local)?|agents|skill)\.md$/i;$l=({minLines:e})=>({pass:`it has ${C(e,"line")} or fewer (CB_MIN_LINES)`})});async function hi(e,t,n){let{host:r,call:o,facts:i,era:s}=e,a={v:1,agent:o.agent,call:o.id,by:r.nonce,act:t,...s,served:n},c=await r.append(yo(o.session,i.realPath),
a),[l,...d]=c.filter(f=>f.call===o.id&&f.agent===o.agent);if(!l)throw new Error("the event was not stored");let u=l.by===r.nonce&&!d.some(f=>f.by===r.nonce);return{
memory:po(c,o.agent,o.id,s.era),isFirst:u}}async function Dl({host:e,call:t,facts:n},r,o){let i={at:e.now(),servedAt:r.at,session:t.session,agent:t.agent,path:n.
realPath};await e.project().then(s=>e.record({v:1,...o,...i,project:s,refused:r.refused})).catch(()=>{})}function jg({input:e}){return Object.keys(e).filter(n=>n!==
"file_path"&&e[n]!==void 0).length===0?"plain":Number(e.offset??1)<=1&&e.limit==null?"whole":"range"}async function Pl(e,t,n){let{served:r,outcome:o}=t;if(!r)return;
let i=r.refused?void 0:await Lt(e.host,e.facts),{offset:s,limit:a,allow_large:c}=e.call.input,l=Math.max(1,Number(s)||1),d=l+(Number(a)||1/0)-1,u=typeof i=="obj\
ect"?Oe(i,l,d,c?1/0:dn):0,f=n?Math.max(u,r.baseline):u;await Dl(e,r,{kind:n?"whole":"range",tokens:f,baseline:0,after:o})}function Hg({text:e,skeleton:t,source:n},{
host:r,facts:o}){let i=o.size>wt,s=i?0:Oe(n);return{at:r.now(),baseline:s,refused:i,hidden:n.count-t.shown,markers:e.match(uo)??[]}}async function Kg(e){let{host:t,
path:n,facts:r}=e,o=await pi(t,n,r,t.settings);if("pass"in o||!await t.mayRead(n,r.realPath))return e.memory.served?Fl(e,"whole"):ot;let i=Hg(o,e),{memory:s,isFirst:a}=await hi(
e,"plain",i);return pn(s,"plain")==="pass"?(a&&await Pl(e,s,!0),ot):(a&&await Dl(e,i,{kind:"skeleton",tokens:$e(o.text),baseline:i.baseline}),{kind:"answer",text:o.
text,shown:o.skeleton.shown,lines:o.source.count})}async function Fl(e,t){let n=e.facts.size>wt&&!e.call.input.allow_large,r=t==="range"||n?"range":"whole";if(!e.
memory.served&&(r==="range"||e.memory.has==="whole"))return ot;let{memory:o,isFirst:i}=await hi(e,r);return i&&await Pl(e,o,r==="whole"),ot}async function zg({host:e,
facts:t,events:n},r){let o=new Set(n.flatMap(a=>a.served?.markers??[])),i=r.match(uo)?.filter(a=>o.has(a))??[],s=i.length>0?await Lt(e,t):"";return i.find(a=>typeof s==
"string"||!s.text.includes(a))}async function Yg(e,t){let n=await zg(e,t);if(n)return{kind:"hold",text:ps(e.path,n)};if(e.call.tool!=="Write"||!e.memory.served)
return ot;let{memory:r}=await hi(e,"write");return pn(r,"write")==="pass"?ot:{kind:"hold",text:ms(e.path,e.memory.served.hidden)}}async function qg(e,t){let{tool:n,
input:r}=t,o=r.file_path,i=String((n==="Write"?r.content:r.new_string)??"");if(!(n==="Read"||n==="Write"||n==="Edit"&&i.includes("\u22EF"))||typeof o!="string"||
rn(o,e.settings))return ot;let a=await e.stat(o);if(fi(a,e.settings))return ot;let c=await e.events(yo(t.session,a.realPath)),l=await e.era(t,c.findLast(({agent:f})=>f===
t.agent)),d={host:e,call:t,path:o,facts:a,events:c,era:l,memory:po(c,t.agent,t.id,l.era)};if(n!=="Read")return Yg(d,i);let u=jg(t);return pn(d.memory,u)==="skel\
eton"?Kg(d):Fl(d,u)}function Bl(e,t){return qg(e,t).catch(()=>ot)}var ot,Wl=m(()=>{"use strict";St();Dt();mn();zn();ho();go();Gt();Dn();ot={kind:"pass"}});function Ir(e,t,n,r){let o=i=>/^\d{1,15}$/.test(i)&&Number(i)>=n?Number(i):void 0;return{variable:e,meaning:r,initial:t,expects:`a whole number from ${n} up`,parse:o}}
function Vg(e){return/^(1|true)$/i.test(e)?!0:/^(0|false)$/i.test(e)?!1:void 0}function Jg(e){return(e.match(/(?:\{[^{}]*\}|[^,])+/g)??[]).map(t=>t.trim()).filter(
Boolean)}function ht(e){let t=[];function n({variable:o,initial:i,expects:s,parse:a}){let c=e[o]?.trim(),l=c?a(c):i;return l===void 0&&t.push(`${o}=${JSON.stringify(
c)} is not ${s}; using ${+i}`),l??i}return{settings:{minLines:n(Ve.minLines),maxLines:n(Ve.maxLines),maxBytes:n(Ve.maxBytes),foldCap:n(Ve.foldCap),pass:n(Ve.pass),
disabled:n(Ve.disabled)},problems:t}}var Ve,on=m(()=>{"use strict";Ve={minLines:Ir("CB_MIN_LINES",350,0,"Files of this many lines or fewer pass."),maxLines:Ir("\
CB_MAX_SKEL_LINES",220,1,"The most lines in a skeleton."),maxBytes:Ir("CB_MAX_SKEL_BYTES",1e4,1,"The most bytes in a skeleton."),foldCap:Ir("CB_FOLD_CAP",300,1,
"The most lines that fold prints."),pass:{variable:"CB_PASS",meaning:"Comma-separated globs of files that always pass.",initial:[],expects:"globs",parse:Jg},disabled:{
variable:"CB_DISABLE",meaning:"1 lets every Read, Write and Edit pass.",initial:!1,expects:"1 or 0",parse:Vg}}});function _r(e,t,n){let r=(0,me.openSync)(e,me.constants.O_RDONLY|me.constants.O_NONBLOCK);try{let o=Buffer.allocUnsafe(n);return o.subarray(0,(0,me.readSync)(r,
o,0,n,t))}finally{(0,me.closeSync)(r)}}async function*Pn(e){let{size:t}=(0,me.statSync)(e);for(let n=0;n<t;n+=Gl)yield _r(e,n,Math.min(Gl,t-n))}var me,Se,Gl,gt=m(
()=>{"use strict";me=O(Q(),1);Se={async stat(e){let t=(0,me.statSync)(e);return t.isFile()?{realPath:me.realpathSync.native(e),kind:"file",size:t.size}:{realPath:e,
kind:t.isDirectory()?"directory":"other",size:0}},read:async(e,t)=>_r(e,0,t)},Gl=1024*1024});function gi(e){let t=e.startsWith(Ul)&&e.endsWith(jl)?e.slice(Ul.length,-jl.length):"";return/^(?:"[^"`]*"|'[^']*'|[^\s;|&]+)$/.test(t)?t.replace(/^["']|["']$/g,
""):void 0}function Fn(e=""){return gi(e)!==void 0||Zg.test(e.trim())}var Zg,Ul,jl,yi=m(()=>{"use strict";Zg=/^(?:node +)?(?:"[^"`]*\/|'[^']*\/|[^\s"'`;|&]*\/)?cb(?:\.mjs)?["']? +hook$/,
Ul='[ -n "$CB_IN_PROCESS" ] || { export NODE_EXTRA_CA_CERTS=; root=',jl='; node "$root/dist/cb.mjs" hook; rest=$(cat); [ -z "$rest" ] || printf %s "$rest" | nod\
e "$root/dist/fallback/hook/main.mjs"; } 2>/dev/null; exit 0'});function ey(e,t){let n=hn(Hl(t));return Hl(e).replace(/\{.*\}/s,"*").replace(/^[^/]*:|:\*$/g,"*").split("/").every(o=>{let i=o.trim().split(Qg);return/^(?:~|\.{0,2}|[a-z])$/.
test(o.trim())?!0:n.some(s=>i.length===1?s===i[0]:i.every(a=>s.includes(a)))})}function ty(e,t){let[,n=e,r=""]=Xg.exec(e)??[];return(/^read\b/i.test(n)||n.includes(
"*")&&n.split("*").every(i=>"Read".includes(i)))&&t.some(i=>ey(r,i))}function ny(e=""){if(e.split(/[|,\s]+/).includes("Read")||e==="*")return!0;try{return new RegExp(
e).test("Read")}catch{return!0}}function Mr({hooks:e}){return(e?.PreToolUse??[]).flatMap(t=>ny(t.matcher)?t.hooks??[]:[])}function Kl(e,t){let{ask:n=[],deny:r=[]}=e.
permissions??{},o=[n,r].flat().find(i=>ty(i,t));return o?`the rule ${o} could match it`:Mr(e).every(({command:i})=>Fn(i))?void 0:"another PreToolUse hook watche\
s Read"}var Xg,Qg,Hl,bi=m(()=>{"use strict";Qe();yi();Xg=/^\s*([^(]*?)\s*(?:\((.*)\))?\s*$/s,Qg=/\[.*\]|\{.*\}|[!@+?*]\(.*\)|[*?\\!]/s,Hl=e=>e.normalize().toLowerCase()});function Ei(e){return[...new Set(e)].filter(yt.existsSync).map(t=>{try{return{path:t,settings:JSON.parse(new TextDecoder().decode((0,yt.readFileSync)(t)).trim()||
"{}")??{}}}catch{throw new Error(`${t} cannot be read as JSON`)}})}function Dr(e){let t=ry[process.platform]??"/etc/claude-code",n=(0,ce.join)(t,"managed-settin\
gs.d");return Ei([(0,ce.join)(Bn(),"settings.json"),...xi(e),(0,ce.join)(Bn(),"remote-settings.json"),(0,ce.join)(t,"managed-settings.json"),...((0,yt.existsSync)(
n)?(0,yt.readdirSync)(n):[]).filter(r=>r.endsWith(".json")).map(r=>(0,ce.join)(n,r))])}function zl(e){return Ei(wi(e).map(t=>xi(t)[1]))}function wi(e){return e===
(0,ce.dirname)(e)?[]:[(0,ce.dirname)(e),...wi((0,ce.dirname)(e))]}function Yl(e){let t=[e,...wi(e)].find(o=>(0,yt.existsSync)((0,ce.join)(o,".git"))),[n]=Ei([(0,ce.join)(
process.env.CLAUDE_CONFIG_DIR||$r(),".claude.json")]);return n?.settings.projects?.[(t??e).replaceAll("\\","/")]?.hasTrustDialogAccepted?[]:xi(e).slice(0,t?2:1).
filter(o=>o!==(0,ce.join)(Bn(),"settings.json"))}var yt,ce,ry,$r,Bn,xi,Pr=m(()=>{"use strict";yt=O(Q(),1),ce=O(ee(),1),ry={darwin:"/Library/Application Support/\
ClaudeCode",win32:"C:\\Program Files\\ClaudeCode"},$r=()=>process.env.HOME||process.env.USERPROFILE||"",Bn=()=>process.env.CLAUDE_CONFIG_DIR||(0,ce.join)($r(),"\
.claude"),xi=e=>["settings.json","settings.local.json"].map(t=>(0,ce.join)(e,".claude",t))});function oy(e,t){let n=Yl(t);return e.flatMap(({path:r,settings:o})=>n.includes(r)?[]:o.permissions?.additionalDirectories??[]).map(r=>(0,Si.resolve)(t,r.replace(
/^~(?=[\\/]|$)/,$r))).filter(Fr.existsSync)}function ql(e,t,n){let r=e.map(i=>Fr.realpathSync.native(i)),o=(i,s)=>s.some(a=>Ut(i,a));return o(n,r)&&o(t,[...e,...r])}
function Br(e,t,n){let r=Dr(n),o=(0,Si.resolve)(e);if(!(ql([n],o,t)||ql([n,...oy(r,n)],o,t)))return"it is outside the project and its additional directories";for(let s of[
...r,...zl(n)]){let a=Kl(s.settings,[e,o,t]);if(a)return`${a} (${s.path})`}}var Fr,Si,Ai=m(()=>{"use strict";Fr=O(Q(),1),Si=O(ee(),1);bi();Qe();Pr()});function Li(e,t){(0,$.mkdirSync)((0,Wn.dirname)(e),{recursive:!0,mode:448});let n=(0,$.openSync)(e,"a+",384);try{let{size:r}=(0,$.fstatSync)(n),o=new Uint8Array(
[10]);r>0&&(0,$.readSync)(n,o,0,1,r-1),(0,$.writeSync)(n,`${o[0]===10?"":`
`}${JSON.stringify(t)}
`)}finally{(0,$.closeSync)(n)}}function Oi(e){return(0,$.existsSync)(e)?us((0,$.readFileSync)(e,"utf8")):[]}function Vl(e,t){let n=t.split("-")[0],r=(0,$.readdirSync)(
e).filter(o=>o!==t);if(!r.some(o=>o.startsWith(n)))for(let o of r)try{(0,$.statSync)((0,Wn.join)(e,o)).mtimeMs<Date.now()-2592e6&&(0,$.unlinkSync)((0,Wn.join)(e,
o))}catch{}}var $,Wn,Jl=m(()=>{"use strict";$=O(Q(),1),Wn=O(ee(),1);ho();Gt();T()});function ed(e,t){return t?`${e.replace(/\.jsonl$/,"")}/subagents/agent-${t}.jsonl`:e}function td(e,t){let n=(0,Ql.statSync)(e,{throwIfNoEntry:!1})?.size??0,r=t?.
era??0;for(let o=t?.seen??n;o<n;o+=Xl){let i=Math.max(0,o-Zl.length+1);if(_r(e,i,Math.min(n,o+Xl)-i).includes(Zl))return{era:r+1,seen:n}}return{era:r,seen:n}}var Ql,
Zl,Xl,nd=m(()=>{"use strict";Ql=O(Q(),1);gt();Zl='"subtype":"compact_boundary"',Xl=4*1024*1024});var rd={};Me(rd,{run:()=>ki});function sy({cwd:e=".",transcript_path:t=""}){let n=(0,bt.resolve)(process.env.CLAUDE_PROJECT_DIR||e),r=Wt(process.env);return{settings:ht(
process.env).settings,nonce:Math.random().toString(36).slice(2),now:Date.now,project:async()=>n,stat:o=>Se.stat((0,bt.resolve)(e,o)),read:Se.read,mayRead:async(o,i)=>Br(
(0,bt.resolve)(e,o),i,n)===void 0,era:async({agent:o},i)=>td(ed(t,o),i),events:async o=>Oi((0,bt.join)(r.state,o)),async append(o,i){Li((0,bt.join)(r.state,o),i);
let s=Oi((0,bt.join)(r.state,o));return s.length===1&&Vl(r.state,o),s},record:async o=>Li(r.ledger,o)}}async function ki(){try{let e=JSON.parse(new TextDecoder().
decode((0,Wr.readFileSync)(0)));if(process.env.CB_IN_PROCESS)return 0;let t=sy(e),{tool_name:n,tool_use_id:r=t.nonce,session_id:o,agent_id:i=""}=e,s=await Bl(t,
{tool:n,input:e.tool_input,id:r,session:o,agent:i});if(s.kind==="pass")return 0;let a={hookEventName:"PreToolUse",permissionDecision:"deny",permissionDecisionReason:s.
text},c=Buffer.from(`${JSON.stringify({hookSpecificOutput:a})}
`);for(let l=0;l<c.length;)l+=(0,Wr.writeSync)(1,c,l)}catch{}return 0}var Wr,bt,Ti=m(()=>{"use strict";Wr=O(Q(),1),bt=O(ee(),1);Wl();Gt();on();gt();Ai();Jl();nd()});var ad=Xe((nA,sd)=>{"use strict";function ay(e,t){var n=e;t.slice(0,-1).forEach(function(o){n=n[o]||{}});var r=t[t.length-1];return r in n}function od(e){return typeof e==
"number"||/^0x[0-9a-f]+$/i.test(e)?!0:/^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(e[-+]?\d+)?$/.test(e)}function id(e,t){return t==="constructor"&&typeof e[t]=="function"||t===
"__proto__"}sd.exports=function(e,t){t||(t={});var n={bools:{},strings:{},unknownFn:null};typeof t.unknown=="function"&&(n.unknownFn=t.unknown),typeof t.boolean==
"boolean"&&t.boolean?n.allBools=!0:[].concat(t.boolean).filter(Boolean).forEach(function(L){n.bools[L]=!0});var r={};function o(L){return r[L].some(function(D){
return n.bools[D]})}Object.keys(t.alias||{}).forEach(function(L){r[L]=[].concat(t.alias[L]),r[L].forEach(function(D){r[D]=[L].concat(r[L].filter(function(Le){return D!==
Le}))})}),[].concat(t.string).filter(Boolean).forEach(function(L){n.strings[L]=!0,r[L]&&[].concat(r[L]).forEach(function(D){n.strings[D]=!0})});var i=t.default||
{},s={_:[]};function a(L,D){return n.allBools&&/^--[^=]+$/.test(D)||n.strings[L]||n.bools[L]||r[L]}function c(L,D,Le){for(var M=L,ln=0;ln<D.length-1;ln++){var _e=D[ln];
if(id(M,_e))return;M[_e]===void 0&&(M[_e]={}),(M[_e]===Object.prototype||M[_e]===Number.prototype||M[_e]===String.prototype)&&(M[_e]={}),M[_e]===Array.prototype&&
(M[_e]=[]),M=M[_e]}var Ze=D[D.length-1];id(M,Ze)||((M===Object.prototype||M===Number.prototype||M===String.prototype)&&(M={}),M===Array.prototype&&(M=[]),M[Ze]===
void 0||n.bools[Ze]||typeof M[Ze]=="boolean"?M[Ze]=Le:Array.isArray(M[Ze])?M[Ze].push(Le):M[Ze]=[M[Ze],Le])}function l(L,D,Le){if(!(Le&&n.unknownFn&&!a(L,Le)&&n.
unknownFn(Le)===!1)){var M=!n.strings[L]&&od(D)?Number(D):D;c(s,L.split("."),M),(r[L]||[]).forEach(function(ln){c(s,ln.split("."),M)})}}Object.keys(n.bools).forEach(
function(L){l(L,i[L]===void 0?!1:i[L])});var d=[];e.indexOf("--")!==-1&&(d=e.slice(e.indexOf("--")+1),e=e.slice(0,e.indexOf("--")));for(var u=0;u<e.length;u++){
var f=e[u],h,g;if(/^--.+=/.test(f)){var v=f.match(/^--([^=]+)=([\s\S]*)$/);h=v[1];var x=v[2];n.bools[h]&&(x=x!=="false"),l(h,x,f)}else if(/^--no-.+/.test(f))h=f.
match(/^--no-(.+)/)[1],l(h,!1,f);else if(/^--.+/.test(f))h=f.match(/^--(.+)/)[1],g=e[u+1],g!==void 0&&!/^(-|--)[^-]/.test(g)&&!n.bools[h]&&!n.allBools&&(!r[h]||
!o(h))?(l(h,g,f),u+=1):/^(true|false)$/.test(g)?(l(h,g==="true",f),u+=1):l(h,n.strings[h]?"":!0,f);else if(/^-[^-]+/.test(f)){for(var w=f.slice(1,-1).split(""),
X=!1,ie=0;ie<w.length;ie++){if(g=f.slice(ie+2),g==="-"){l(w[ie],g,f);continue}if(/[A-Za-z]/.test(w[ie])&&g[0]==="="){l(w[ie],g.slice(1),f),X=!0;break}if(/[A-Za-z]/.
test(w[ie])&&/-?\d+(\.\d*)?(e-?\d+)?$/.test(g)){l(w[ie],g,f),X=!0;break}if(w[ie+1]&&w[ie+1].match(/\W/)){l(w[ie],f.slice(ie+2),f),X=!0;break}else l(w[ie],n.strings[w[ie]]?
"":!0,f)}h=f.slice(-1)[0],!X&&h!=="-"&&(e[u+1]&&!/^(-|--)[^-]/.test(e[u+1])&&!n.bools[h]&&(!r[h]||!o(h))?(l(h,e[u+1],f),u+=1):e[u+1]&&/^(true|false)$/.test(e[u+
1])?(l(h,e[u+1]==="true",f),u+=1):l(h,n.strings[h]?"":!0,f))}else if((!n.unknownFn||n.unknownFn(f)!==!1)&&s._.push(n.strings._||!od(f)?f:Number(f)),t.stopEarly){
s._.push.apply(s._,e.slice(u+1));break}}return Object.keys(i).forEach(function(L){ay(s,L.split("."))||(c(s,L.split("."),i[L]),(r[L]||[]).forEach(function(D){c(s,
D.split("."),i[L])}))}),t["--"]?s["--"]=d.slice():d.forEach(function(L){s._.push(L)}),s}});var ld,cd=m(()=>{ld={name:"context-broker",version:"0.1.0",description:"Answers Claude Code's big Reads with the file's skeleton, so that it reads only the rang\
es it needs.",keywords:["claude-code","plugin","tokens","outline","skeleton"],license:"MIT",type:"module",bin:{cb:"dist/cb.mjs"},files:[".claude-plugin/*.json",
"dist","docs","hooks"],engines:{node:">=20.16"},scripts:{build:"node esbuild.config.mjs",test:"c8 node --import tsx --test --test-reporter=spec test/*.test.ts",
"test:e2e":"node --import tsx --test --test-reporter=spec --test-concurrency=2 test/e2e/*.test.ts",check:"biome ci . && tsc && node esbuild.config.mjs --check",
fuzz:"tsx bench/fuzz.ts",format:"biome check --write .","bench:speed":"tsx bench/speed.ts","bench:quality":"tsx bench/quality.ts"},c8:{include:["src"],reporter:[
"text-summary"]},devDependencies:{"@biomejs/biome":"2.6.11","@types/minimist":"1.2.5","@types/node":"20.19.43",c8:"12.0.0",esbuild:"0.28.2","fast-check":"4.11.1",
minimist:"1.2.8",tsx:"4.23.16",typescript:"7.1.2"}}});var re,le,it=m(()=>{"use strict";re=class extends Error{},le=class extends Error{}});function Ur(e){!process.stderr.isTTY||Date.now()-Gr<100||(Gr=Date.now(),process.stderr.write(`\r\x1B[K${e}`))}function sn(){Gr>0&&process.stderr.write("\r\x1B[K"),
Gr=0}var Gr,jr=m(()=>{"use strict";Gr=0});function B(e){process.stdout.write(`${e}
`)}function pe(e){sn(),process.stderr.write(`cb: ${K(e)}
`)}function Gn(e,t){pe(`skipped ${e}: ${oe(t)}`)}function oe(e){let{code:t="",message:n=String(e)}=e;return ly[t]??n}function an(e,t){return!process.stdout.isTTY||
process.env.NO_COLOR||process.env.TERM==="dumb"?t:`\x1B[${dy[e]}m${t}\x1B[0m`}var ly,dy,Ae=m(()=>{"use strict";de();jr();ly={ENOENT:"no such file or folder",ENOTDIR:"\
no such file or folder",EACCES:"permission denied",EPERM:"permission denied",EISDIR:"is a directory",ELOOP:"is a loop of links",ENAMETOOLONG:"the name is too lo\
ng",ENOSPC:"the disk is full",EROFS:"the file system is read-only"};dy={bold:1,red:31,green:32,yellow:33}});async function st(e,t){try{return await t()}catch(n){throw new re(`${e}: ${oe(n)}`)}}function Hr(e){return st(e,async()=>{let t=await Lt(Se,await Se.stat(e));if(typeof t==
"string")throw new re(t);return t})}var _t=m(()=>{"use strict";zn();gt();it();Ae()});var dd={};Me(dd,{run:()=>uy});async function uy({operands:e,flags:t,settings:n}){let r=0;for(let[o,i]of e.entries())try{let s=await Hr(i),{language:a,text:c,definitions:l,
omitted:d}=di(i,s,n);if(t.json){B(JSON.stringify({path:i,language:a,lines:s.count,definitions:l,omitted:d,text:c}));continue}e.length>1&&B(`${o>0?`
`:""}${an("bold",`==> ${K(i)} <==`)}`),c?B(c):pe(`${i}: has no definition to show`)}catch(s){pe(oe(s)),r=1}return r}var ud=m(()=>{"use strict";ui();de();_t();Ae()});function fd({definitions:e,members:t}){let n=[];return[...e,...t].sort((o,i)=>o.line-i.line||i.end-o.end).map(o=>{for(;n.length>0&&n[n.length-1].entry.end<o.line;)
n.pop();let i={entry:o,path:[...n.at(-1)?.path??[],...Kr(o.name)].slice(-8)};return o.end>o.line&&n.push(i),i})}function fy({entry:e,path:t},n){let r=Kr(n),o=r.
every((i,s)=>i===t[t.length-r.length+s]);return e.name===n||e.name!==""&&r.length>0&&o}function md(e,t){let n=fd(e).flatMap(i=>fy(i,t)?i.entry:[]),r=new Set(e.definitions),
o=n.some(i=>r.has(i))?n.filter(i=>r.has(i)):n;return Ri(o.map(i=>vi(e,i)))}function vi(e,t){return{first:Math.min(t.start,e.docOf?.(t)[0]??t.start),last:e.endOf?.(
t)??t.end}}function Ri(e){let t=[];for(let n of e.toSorted((r,o)=>r.first-o.first)){let r=t.at(-1);!r||n.first>r.last+1?t.push(n):t[t.length-1]={first:r.first,last:Math.
max(r.last,n.last)}}return t}function my(e,t){let n=Array.from({length:t.length+1},(r,o)=>o);for(let r=0;r<e.length;r++){let o=[r+1];for(let i=0;i<t.length;i++)
o.push(Math.min(o[i]+1,n[i+1]+1,n[i]+ +(e[r]!==t[i])));n=o}return n[t.length]}function pd(e,t){let n=Kr(t),r=(n.at(-1)??t).toLowerCase(),o=Math.max(2,r.length/3),
i=fd(e).flatMap(({entry:s,path:a})=>{let c=(Kr(s.name).at(-1)??"").toLowerCase(),l=Math.abs(c.length-r.length),d=l>o?l:my(c,r);return c!==""&&(d<=o||c.includes(
r))?{distance:d,label:n.length>1?a.slice(-2).join("."):s.name}:[]});return[...new Set(i.sort((s,a)=>s.distance-a.distance).map(({label:s})=>s))].slice(0,8)}var Kr,
Ci=m(()=>{"use strict";Kr=e=>e.split(/::|[.#]/).filter(Boolean)});var yd={};Me(yd,{run:()=>gy});function gd(e,t){if(!/^\d+$/.test(e)||Number(e)<1)throw new le(`${t} is a whole number from 1 up, not ${e}`);return Number(e)}function py(e,t,n,r){
if(n>t.count)throw new re(`${e}: has ${C(t.count,"line")}, so no line ${n}`);return[{first:n,last:Math.min(t.count,n+r-1)}]}function hy(e,t,n){let r=Zt(e,t.text).
outline(t),o=md(r,n);if(o.length>0)return o;if(/^\d+$/.test(n))throw new le(`give a number of lines too: cb read FILE ${n} N`);let i=pd(r,n),s=i.length>0?`near \
it: ${i.join(", ")}`:"cb skeleton lists what it has";throw new re(`${e}: has no definition named ${n}; ${s}`)}async function gy({operands:[e,t,n]}){let r=n===void 0?
void 0:[gd(t,"START"),gd(n,"N")],o=await Hr(e),i=r?py(e,o,...r):hy(e,o,t),s=ye(o.count);for(let[a,{first:c,last:l}]of i.entries()){a>0&&B(Ft(i[a-1].last+1,c-1,0,
s));for(let d=c;d<=l;d+=hd){let u=Math.min(hd,l-d+1);B(Array.from({length:u},(f,h)=>fo(d+h,o.line(d+h),s)).join(`
`))}}return 0}var hd,bd=m(()=>{"use strict";yr();Ci();mn();de();At();it();_t();Ae();hd=1e4});var zr=Xe((TA,xd)=>{xd.exports=process.getBuiltinModule("node:child_process")});var wd=Xe((vA,Ed)=>{Ed.exports=process.getBuiltinModule("node:events")});var Yr=Xe((RA,Sd)=>{Sd.exports=process.getBuiltinModule("node:os")});var Ld=Xe((CA,Ad)=>{Ad.exports=process.getBuiltinModule("node:fs/promises")});var kd=Xe((NA,Od)=>{Od.exports=process.getBuiltinModule("node:timers/promises")});async function*Ey(e,t){let n=new Uint8Array(by),r=new TextDecoder;for(let o=-1,i=!1;o!==0&&!i;)i=t(),o=await e.read(n).then(({bytesRead:s})=>s,wy),o>0&&(yield r.
decode(n.subarray(0,o),{stream:!0}));yield r.decode(),await e.close()}function wy(e){if(e.code!=="EAGAIN")throw e;return(0,Rd.setTimeout)(xy,-1)}async function Cd(){
if(process.platform==="win32")return;let e;try{e=(0,xt.mkdtempSync)((0,Ii.join)((0,vd.tmpdir)(),"cb-fold-"));let t=(0,Ii.join)(e,"output");(0,Td.execFileSync)("\
mkfifo",[t],{stdio:"ignore"});let n=await(0,Ni.open)(t,xt.constants.O_RDONLY|xt.constants.O_NONBLOCK),r=await(0,Ni.open)(t,xt.constants.O_WRONLY),o=1/0,i=()=>(o=
Date.now()+yy,r.close());return{fd:r.fd,text:Ey(n,()=>Date.now()>o),end:i}}catch{return}finally{e&&(0,xt.rmSync)(e,{recursive:!0})}}var Td,xt,Ni,vd,Ii,Rd,yy,by,
xy,Nd=m(()=>{"use strict";Td=O(zr(),1),xt=O(Q(),1),Ni=O(Ld(),1),vd=O(Yr(),1),Ii=O(ee(),1),Rd=O(kd(),1),yy=1e3,by=65536,xy=2});async function Ay(e){for(let r of Sy)process.on(r,()=>e.kill(r));let[t,n]=await(0,_d.once)(e,"exit");return t??128+Md.constants.signals[n]}function Ly(e,t){let n=!e||
["ENOENT","ENOTDIR"].includes(t.code??"");return pe(`${e}: ${n?"command not found":oe(t)}`),n?127:126}async function $d([e,...t],n){let r=await Cd(),o=r?.fd??"p\
ipe",i=r?[n(r.text)]:[];try{let s=(0,Id.spawn)(e,t,{stdio:["inherit",o,o]});for(let a of[s.stdout,s.stderr])a&&i.push(n(a.setEncoding("utf8")));return await Ay(
s)}catch(s){return Ly(e,s)}finally{await Promise.all([r?.end(),...i])}}var Id,_d,Md,Sy,Dd=m(()=>{"use strict";Id=O(zr(),1),_d=O(wd(),1),Md=O(Yr(),1);Ae();Nd();Sy=
["SIGINT","SIGTERM","SIGHUP","SIGQUIT"]});var Fd={};Me(Fd,{run:()=>vy});async function Ty(e,t="-"){try{return await e.read((t==="-"?process.stdin:(0,Pd.createReadStream)(t,{highWaterMark:1<<18})).setEncoding(
"utf8")),0}catch(n){throw new re(`${t==="-"?"standard input":t}: ${oe(n)}`)}}async function vy({operands:[e],rest:t,settings:n}){if(e!==void 0&&t.length>0)throw new le(
"give a file or -- and a command, not both");let r=new Cr,o=await(t.length>0?$d(t,i=>r.read(i)):Ty(r,e));return process.stdout.write(r.render(n.foldCap,o===0?ky:
Oy)),o}var Pd,Oy,ky,Bd=m(()=>{"use strict";Pd=O(Q(),1);li();it();Dd();Ae();Oy=9400,ky=29e3});function Ne(e,t=0){let n=(e[0]??[]).map((o,i)=>Math.max(...e.map(s=>s[i].length))),r=(o,i)=>i<t?o.padStart(n[i]):o.padEnd(n[i]);return e.map(o=>o.map(r).join(" \
 ").trimEnd())}function Je(e,t){return t.length>0?["",e,...t.map(n=>`  ${n}`)]:[]}var Un=m(()=>{"use strict"});function Ud(e,t){return t.readTokens-t.skeletonTokens-(e.readTokens-e.skeletonTokens)}function Wd(e,t){return`${te(e)} \u2192 ${te(t)} tokens (${Pe(co(e,t))} sa\
ved)`}function Gd({readTokens:e,skeletonTokens:t}){return[te(e),"\u2192",te(t),e>0?Pe(co(e,t)):"-"]}function jd(e,t,n){let{files:r,wholeFile:o,refused:i}=e,s=[`${C(
r,"file")} over ${C(t,"line")}`,Wd(e.readTokens,e.skeletonTokens),`scanned in ${Math.round(n)}ms`],a=e.biggest.map(l=>[...Gd(l),K(l.path)]),c=Object.entries(e.languages).
sort(([,l],[,d])=>Ud(l,d)).map(([l,d])=>[...Gd(d),l,C(d.files,"file")]);return[s.join(" \xB7 "),"Tokens are estimates, against what Read would return, and befor\
e any range is read.",`Against whole files: ${Wd(o.tokens,o.skeletonTokens)}.`,`${C(e.omittedDefinitions,"definition")} did not fit.`,...i>0?[`Neither gain nor \
loss: ${C(i,"file")} over 256 KB, which Read refuses.`]:[],...Je("Biggest savings",Ne(a,4)),...Je("By language",Ne(c,4))].join(`
`)}var Ry,qr,Hd=m(()=>{"use strict";Un();de();St();Dt();Ry=10,qr=class{files=0;readTokens=0;skeletonTokens=0;wholeFile={tokens:0,skeletonTokens:0};refused=0;omittedDefinitions=0;biggest=[];languages={};add(t,n,r,o,i){
let s=Oe(r,1,r.count,1/0),a=$e(i),c=n>wt,l={path:t,readTokens:c?0:Math.min(s,dn),skeletonTokens:c?0:a};this.languages[o.language]??={files:0,readTokens:0,skeletonTokens:0};
for(let d of[this,this.languages[o.language]])d.files++,d.readTokens+=l.readTokens,d.skeletonTokens+=l.skeletonTokens;this.wholeFile.tokens+=s,this.wholeFile.skeletonTokens+=
a,this.omittedDefinitions+=o.omitted,c?this.refused++:this.biggest=[...this.biggest,l].sort(Ud).slice(0,Ry)}}});function*Jr(e,t){let n=Mt.realpathSync.native(e),r=new Set,o=[];function*i(s,a){r.add(a);try{for(let c of(0,Mt.readdirSync)(s,{withFileTypes:!0})){let[l,d]=[s,a].
map(u=>(0,Vr.join)(u,c.name));c.name===".git"||r.has(d)||(c.isSymbolicLink()?o.push(l):c.isDirectory()?yield*i(l,d):c.isFile()&&(yield l))}}catch(c){t(s,c)}}yield*i(
e,n);for(let s of o)try{let a=Mt.realpathSync.native(s);if(r.has(a)||r.has((0,Vr.dirname)(a))||Ut(n,a))continue;(0,Mt.statSync)(a).isDirectory()?yield*i(s,a):yield s,
r.add(a)}catch(a){a.code!=="ELOOP"&&t(s,a)}}var Mt,Vr,_i=m(()=>{"use strict";Mt=O(Q(),1),Vr=O(ee(),1);Qe()});var zd={};Me(zd,{run:()=>Cy});async function Cy({operands:[e],flags:t,settings:n}){if(!(await st(e,()=>(0,Kd.statSync)(e))).isDirectory())throw new re(`${e}: is\
 not a folder`);n.disabled&&pe("CB_DISABLE is set, so every file passes");let r=Date.now(),o=new qr,i={scanned:0,unreadable:0},s=(c,l)=>{i.unreadable++,Gn(c,l)};
for(let c of Jr((0,Zr.resolve)(e),s)){Ur(`${C(++i.scanned,"file")} scanned`);let l=await Nr(Se,c,n).catch(d=>s(c,d));!l||"pass"in l||o.add((0,Zr.relative)(e,c),
l.size,l.source,l.skeleton,l.text)}sn();let a=Date.now()-r;return t.json?B(JSON.stringify({...o,...i,milliseconds:a})):B(jd(o,n.minLines,a)),0}var Kd,Zr,Yd=m(()=>{
"use strict";Kd=O(Q(),1),Zr=O(ee(),1);Dn();Hd();gt();_i();de();it();_t();Ae();jr()});function Ny(e){if(e.length===1)return e[0];let t=new Uint8Array(e.reduce((r,{length:o})=>r+o,0)),n=0;for(let r of e)t.set(r,n),n+=r.length;return t}async function*Xr(e){
let t=r=>new TextDecoder().decode(Ny(r)).split(`
`).filter(o=>o.trim()!==""),n=[];for await(let r of e){let o=r.lastIndexOf(10)+1;o>0&&(yield t([...n,r.subarray(0,o)]),n=[]),n.push(r.subarray(o))}yield t(n)}var Mi=m(
()=>{"use strict";T()});function qd({name:e,input:t},n){return e==="Write"?[n.text]:(e==="MultiEdit"&&Array.isArray(t.edits)?t.edits:e==="Edit"?[t]:[]).map(o=>o?.old_string).filter(o=>typeof o==
"string"&&o!=="")}function Vd(e,t,n){if(n.length===0)return 0;let r=Zt(e,t.text).outline(t),o=t.starts.subarray(1,t.count+1),i=a=>{let c=kn(o,a+1),l=r.definitions.
findLast(({start:d,end:u})=>d<=c&&c<=u);return l?vi(r,l):{first:c,last:c}},s=n.flatMap(a=>{let c=t.text.indexOf(a);if(c<0)return[];let[l,d]=[c+a.length-a.trimStart().
length,c+a.trimEnd().length-1].map(i);return{first:Math.min(l.first,d.first),last:Math.max(l.last,d.last)}});return Ri(s).reduce((a,{first:c,last:l})=>a+Oe(t,c,
l),0)}var $i=m(()=>{"use strict";yr();St();Ci();Go()});function _y({type:e,subtype:t,message:n,uuid:r,...o}){let i=o.isSidechain?`agent ${o.agentId}`:"";if(t==="compact_boundary"||o.isCompactSummary)return{agent:i,kind:"\
compaction"};if(e==="user"){let l=Di(n.content,"tool_result").filter(d=>!d.is_error);return{agent:i,kind:"results",results:l.map(d=>({id:`${d.tool_use_id}`,text:Iy(
d)}))}}if(e!=="assistant")return e==="system"?{agent:i,kind:"notice"}:void 0;let s=n.id??r,a={input:Qr(n.usage?.input_tokens),cacheWrite:Qr(n.usage?.cache_creation_input_tokens),
cacheRead:Qr(n.usage?.cache_read_input_tokens),output:Qr(n.usage?.output_tokens)},c=Di(n.content,"tool_use").map(l=>({id:`${l.id}`,name:`${l.name}`,input:l.input??
{}}));return s===void 0?void 0:{agent:i,kind:"reply",id:s,usage:a,calls:c}}function Jd(e){try{return _y(JSON.parse(e))}catch{return}}function Zd(e){let t=[];for(let n of e.
split(`
`)){let[r,o]=My.exec(n)??[""];Number(o)===t.length+1&&t.push(n.slice(r.length))}return t}var Qr,Di,Iy,My,Pi=m(()=>{"use strict";Qr=e=>typeof e=="number"&&e>0?e:
0,Di=(e,t)=>typeof e=="string"?[]:(e??[]).filter(n=>n.type===t),Iy=({content:e})=>typeof e=="string"?e:Di(e,"text").map(({text:t})=>t).join(`
`);My=/^ *(\d+)[→\t]/});var eo,Xd=m(()=>{"use strict";At();$i();Pi();eo=class{turns=new Map;reads=[];minLines;calls=new Set;waiting=new Map;firstReads=new Map;constructor(t){this.minLines=
t}add(t){if(t.kind==="results")for(let{id:r,text:o}of t.results)this.addResult(r,o);if(t.kind!=="reply")return;let n=this.turns.get(t.id);(n?t.usage.output>=n.output:
Object.values(t.usage).some(Boolean))&&this.turns.set(t.id,t.usage);for(let r of t.calls)this.calls.has(r.id)||this.addCall(r)}addCall(t){let{file_path:n,...r}=t.
input;if(this.calls.add(t.id),typeof n!="string")return;t.name==="Read"&&Object.keys(r).length===0&&this.waiting.set(t.id,n);let o=this.firstReads.get(n);o?.replaced.
push(...qd(t,o.source))}addResult(t,n){let r=this.waiting.get(t);if(r===void 0)return;this.waiting.delete(t);let o=Zd(n);if(o.length<=this.minLines)return;let i=new Pt(
o.join(`
`)),s={id:t,path:r,source:i,turn:this.turns.size,isRepeat:this.firstReads.has(r),replaced:[]};this.reads.push(s),s.isRepeat||this.firstReads.set(r,s)}}});function eu({input:e,cacheWrite:t,cacheRead:n,output:r}){return e*ge.input+t*ge.cacheWrite+n*ge.cacheRead+r*ge.output}function Bi({input:e,cacheWrite:t}){return t>=
e?ge.cacheWrite:ge.input}function tu(e,t){return e.cacheRead>0&&e.cacheRead>=Fi(t)/2?ge.cacheRead:Bi(e)}function Wi({carry:e,context:t,resendPrice:n},r,o){return e===
0?0:(t+r)*n+Qd*ge.output+(Qd+o)*e}var Qd,Fi,nu=m(()=>{"use strict";St();Qd=100,Fi=({input:e,cacheWrite:t,cacheRead:n})=>e+t+n});var $y,to,ru=m(()=>{"use strict";Dn();St();Dt();Mi();Xd();$i();nu();Pi();$y=100,to=class{settings;counts={transcripts:0,cost:0,skippedRows:0};turns=new Set;reads=new Map;constructor(t){
this.settings={...t,disabled:!1}}async addTranscript(t){let n=new Map;this.counts.transcripts++;for await(let r of Xr(t)){let o=r.map(Jd).filter(i=>i!==void 0);
this.counts.skippedRows+=r.length-o.length;for(let i of o){let s=n.get(i.agent)??new eo(this.settings.minLines);n.set(i.agent,s),s.add(i),i.kind==="compaction"&&
n.delete(i.agent)&&await this.settle(s)}}for(let r of n.values())await this.settle(r)}findings(){let t=[...this.reads.values()].filter(r=>r!==void 0),n=r=>{let o=t.
reduce((i,s)=>i+(s.whole-s.skeleton)*s.carry-r(s),0);return this.counts.cost>0?o/this.counts.cost:0};return{...this.counts,turns:this.turns.size,bigReads:this.reads.
size,skeletons:t.length,best:n(()=>0),likely:n(r=>Wi(r,r.skeleton,r.edited||r.sample)),worst:n(r=>Wi(r,r.skeleton,r.whole))}}async settle({turns:t,reads:n}){let r=[
...t.values()],o=[...t.keys()].map(s=>!this.turns.has(s));for(let s of t.keys())this.turns.add(s);let i=new Float64Array(r.length+2);for(let s=r.length-1;s>=0;s--)
i[s]=i[s+1]+(o[s]?tu(r[s],r[s-1]??r[s]):0),o[s]&&(this.counts.cost+=eu(r[s]));for(let s of n){this.reads.has(s.id)||this.reads.set(s.id,await this.serve(s,r[s.turn-
1]));let a=this.reads.get(s.id),c=r[s.turn];!a||!c||(a.carry+=(o[s.turn]?Bi(c):0)+i[s.turn+1],a.resendPrice=c.cacheRead+c.cacheWrite>0?ge.cacheRead:ge.input,a.edited=
Math.max(a.edited,Vd(s.path,s.source,s.replaced)))}}async serve({path:t,source:n,isRepeat:r},o){if(r)return;let i=rn(t,this.settings)??await mi(t,n,this.settings);
if("pass"in i)return;let s=Oe(n),a=s*Math.min(1,$y/n.count),c=o?Fi(o)+o.output:0;return{whole:s,skeleton:$e(i.text),sample:a,edited:0,carry:0,context:c,resendPrice:0}}}});function ou(e,t){let{transcripts:n,turns:r,bigReads:o,skeletons:i,skippedRows:s}=e,a=[[Pe(e.best,1),"best","the skeleton was enough"],[Pe(e.likely,1),"likely","\
one more turn reads the definitions that were later edited, or 100 lines"],[Pe(e.worst,1),"worst","every file is read again whole"]],c=`${C(o,"plain Read")} ove\
r ${C(t,"line")}`;return[`${C(n,"transcript")} \xB7 ${C(r,"turn")} \xB7 ${c} \xB7 ${te(i)} would get a skeleton`,...Je("Share of the total cost saved (estimated\
; below zero is a loss)",Ne(a,1)),...s>0?["",`Skipped: ${C(s,"row")}, broken or of a kind that holds no message.`]:[]].join(`
`)}var iu=m(()=>{"use strict";Un();de()});var au={};Me(au,{run:()=>Py});async function Dy(e){let{kind:t}=await st(e,()=>Se.stat(e));if(t==="other")throw new re(`${e}: is neither a file nor a folder`);return t===
"file"?[e]:[...Jr(e,Gn)].filter(n=>Fe(n)==="jsonl")}async function Py({operands:e,flags:t,settings:n}){let r=e[0]??(0,su.join)(Bn(),"projects"),o=await Dy(r);o.
length===0&&pe(`${r}: holds no transcript (*.jsonl)`);let i=new to(n);for(let[s,a]of o.entries())Ur(`transcript ${s+1} of ${o.length}`),await i.addTranscript(Pn(
a)).catch(c=>Gn(a,c));return sn(),B(t.json?JSON.stringify(i.findings()):ou(i.findings(),n.minLines)),0}var su,cu=m(()=>{"use strict";su=O(ee(),1);gt();Pr();_i();
ru();iu();Qe();it();_t();Ae();jr()});function lu(e){return Ne(e.map(({savedTokens:t,reads:n,path:r})=>[te(t),C(n,"skeleton"),K(r)]),1)}function Wy(e){let t=Math.max(1,...e.map(({savedTokens:r})=>Math.
abs(r))),n=r=>(r<0?"\u2591":"\u2588").repeat(Math.ceil(Math.abs(r)/t*By));return Ne(e.map(({day:r,savedTokens:o})=>[Yn(r),te(o),n(o)]),2)}function du(e){let{reads:t,
savedTokens:n,baselineTokens:r,refused:o,skippedRows:i}=e,s=Pe(r&&Math.abs(n)/r),a=(d,u)=>[te(d),Pe(d/t),u],c=[a(e.enough,"the skeleton was enough"),a(e.ranged,
"ranges were read"),a(e.whole,"the whole file was read after all")],l=[t===0&&"Nothing is recorded here yet. With the plugin installed, each big Read adds to th\
e ledger; `cb doctor` checks the install.",o>0&&`Counted as neither gain nor loss: ${C(o,"skeleton")} of files over 256 KB, which Read refuses.`,i>0&&`Skipped: ${C(
i,"unreadable row")}.`].filter(d=>d!==!1);return[`${C(t,"skeleton")} \xB7 ${te(Math.abs(n))} tokens ${n<0?"lost":"saved"}, net (estimated; ${s} of what Read wou\
ld have returned)`,...Je("What followed",t>0?Ne(c,2):[]),...Je("Best files",lu(e.best)),...Je("Worst files",lu(e.worst)),...Je("By day (UTC)",Wy(e.days.slice(-Fy))),
...l.length>0?["",...l]:[]].join(`
`)}var Fy,By,uu=m(()=>{"use strict";Un();de();Fy=14,By=30});function fu({refused:e,after:t,baseline:n,tokens:r}){return e||t==="whole"?0:n-r}function mu(e){try{let t=JSON.parse(e),n=[t.tokens,t.baseline].every(Number.isFinite)&&
Math.max(Math.abs(t.at),Math.abs(t.servedAt))<Uy,r=typeof t.path=="string"&&typeof t.project=="string";return t.v===1&&Gy.includes(t.kind)&&n&&r?t:void 0}catch{
return}}var Gy,Uy,pu=m(()=>{"use strict";Gy=["skeleton","range","whole"],Uy=8e15});var hu,gu,Gi,no,yu=m(()=>{"use strict";Mi();Qe();pu();hu=864e5,gu=5,Gi=5e4,no=class{filter;counts={reads:0,savedTokens:0,baselineTokens:0,refused:0,skippedRows:0,
lastAt:0};outcomes={skeleton:0,range:0,whole:0};files=new Map;days=new Map;constructor(t={}){this.filter=t}async addFile(t){let{since:n=-1/0,project:r}=this.filter;
for await(let o of Xr(t))for(let i of o.map(mu))i?i.servedAt>=n&&(r===void 0||Ut(i.project,r))&&this.add(i):this.counts.skippedRows++}stats(){let t=this.ranked(),
{skeleton:n,range:r,whole:o}=this.outcomes;return{...this.counts,enough:Math.max(0,n),ranged:Math.max(0,r),whole:o,best:t.slice(0,gu).filter(({savedTokens:i})=>i>
0),worst:t.slice(-gu).filter(({savedTokens:i})=>i<0).reverse(),days:[...this.days].sort(([i],[s])=>i-s).map(([i,s])=>({day:i,savedTokens:s}))}}add(t){let{counts:n,
outcomes:r}=this,o=fu(t),i=t.kind==="skeleton"?1:0;if(n.lastAt=Math.max(n.lastAt,t.at),n.reads+=i,n.savedTokens+=o,t.after!=="whole"&&(r[t.kind]++,t.after&&r[t.
after]--),t.refused){n.refused+=i;return}n.baselineTokens+=t.baseline;let s=Math.floor(t.servedAt/hu)*hu;this.days.set(s,(this.days.get(s)??0)+o);let a=this.files.
get(t.path)??this.track(t.path);a.reads+=i,a.savedTokens+=o}track(t){if(this.files.size>=Gi){let r=this.ranked().toSpliced(Gi/4,Gi/2);this.files=new Map(r.map(o=>[
o.path,o]))}let n={path:t,reads:0,savedTokens:0};return this.files.set(t,n),n}ranked(){return[...this.files.values()].sort((t,n)=>n.savedTokens-t.savedTokens)}}});async function ro({ledger:e,ledgerParts:t},n){let r=((0,jn.existsSync)(t)?(0,jn.readdirSync)(t):[]).filter(i=>i.endsWith(".jsonl")),o=new no(n);(0,jn.existsSync)(
e)&&await o.addFile(Pn(e));for(let i of r)await o.addFile(Pn((0,bu.join)(t,i)));return o.stats()}var jn,bu,Ui=m(()=>{"use strict";jn=O(Q(),1),bu=O(ee(),1);yu();
gt()});var Eu={};Me(Eu,{run:()=>zy});function Hy(e){let[,t,n]=/^(\d+)([hdw])$/.exec(e.toLowerCase())??[];if(n)return Date.now()-Number(t)*jy[n]*36e5;let r=/^\d{4}-\d\d-\d\d/.
test(e)?Date.parse(e):NaN;if(Number.isNaN(r))throw new le(`--since takes a date (2026-01-31) or a span (12h, 7d, 2w), not ${e}`);return r}async function zy({flags:{
since:e,project:t,json:n}}){let r={since:typeof e=="string"?Hy(e):void 0,project:typeof t=="string"?Ky(t):void 0},o=Wt(process.env),i=await st(o.ledger,()=>ro(o,
r)),s=i.days.map(({day:a,savedTokens:c})=>({day:Yn(a),savedTokens:c}));return B(n?JSON.stringify({...i,days:s}):du(i)),0}var oo,xu,jy,Ky,wu=m(()=>{"use strict";
oo=O(Q(),1),xu=O(ee(),1);Gt();uu();Ui();de();it();_t();Ae();jy={h:1,d:24,w:168};Ky=e=>(0,oo.existsSync)(e)?oo.realpathSync.native(e):(0,xu.resolve)(e)});var Au=Xe((rO,Su)=>{Su.exports=process.getBuiltinModule("node:url")});async function Ou(e,t,n){let r=await st(e,()=>Nr(Se,(0,Lu.resolve)(e),n));if("pass"in r)return K(`A Read of ${e} passes: ${r.pass}.`);let{source:o,skeleton:i,realPath:s,
size:a}=r,c=a>wt?"a refusal (over 256 KB)":te(Oe(o)),l=Br(e,s,t);return[`A first plain Read of ${e} gets its skeleton: it has ${C(o.count,"line")}, over ${n.minLines}\
 (CB_MIN_LINES).`,`As ${i.language}: ${C(i.definitions,"definition")}, about ${te($e(r.text))} tokens in place of ${c}.`,...l?[`Where the command hook serves, a\
nd not the module, it passes: ${l}.`]:[]].map(K).join(`
`)}var Lu,ku=m(()=>{"use strict";Lu=O(ee(),1);Dn();St();Dt();gt();Ai();de();_t()});function ji(e){return/^[\w@%+:,./-]+$/.test(e)?e:new RegExp("\\p{Cc}","u").test(e)?`$'${e.replace(/['\\]/g,"\\$&").replaceAll(`
`,"\\n").replace(new RegExp("\\p{Cc}","gu"),n=>encodeURIComponent(n).replaceAll("%","\\x"))}'`:`'${e.replaceAll("'","'\\''")}'`}var Tu=m(()=>{"use strict"});function Hi(e){return e.flatMap(({path:n,settings:r})=>Object.entries(r.enabledPlugins??{}).map(([o,i])=>({id:o,isOn:i!==!1,path:n}))).findLast(({id:n})=>n.startsWith(
"context-broker@"))}function Yy({path:e,settings:t}){return Mr(t).flatMap(({command:n=""})=>{if(!Fn(n))return[];let r=gi(n);if(!r||!(0,io.isAbsolute)(r)||(0,vu.existsSync)(
(0,io.join)(r,"dist")))return{topic:$t,text:`a manual hook, in ${e}`};let o=`the manual hook in ${e} points at ${r}, which has no dist folder`;return{topic:$t,text:o,
fix:"Set root= in that hook to context-broker's folder."}})}function Ru(e,t,n){let r=Hi(e),o=e.flatMap(Yy);if(r?.isOn&&o.unshift({topic:$t,text:`the plugin, ena\
bled in ${r.path}`}),o.length===0){let a=`claude plugin marketplace add ${ji(t)} && claude plugin install context-broker@context-broker`;return r?[{topic:$t,text:`\
the plugin is disabled in ${r.path}`,fix:`claude plugin enable ${ji(r.id)}`}]:[{topic:$t,text:"neither the plugin nor a manual hook is in the settings",fix:a}]}
let i=e.findLast(({settings:a})=>a.disableAllHooks!==void 0);i?.settings.disableAllHooks&&o.push({topic:$t,text:`disableAllHooks is set in ${i.path}`,fix:"Remov\
e that setting."});let s=e.find(({settings:a})=>Mr(a).some(({command:c})=>!Fn(c)));if(s&&!n){let a=`another PreToolUse hook in ${s.path} watches Read, so the co\
mmand hook lets every Read pass`;o.push({topic:$t,text:a,fix:"Take Read out of that hook's matcher, or use the plugin on a newer Claude Code."})}return o}var vu,
io,$t,Cu=m(()=>{"use strict";vu=O(Q(),1),io=O(ee(),1);yi();bi();Tu();$t="Install"});function zi(e,t){let[n,r]=[e,t].map(i=>/(\d+)\.(\d+)\.(\d+)/.exec(i)?.slice(1).map(Number)??[]),o=r.findIndex((i,s)=>i!==n[s]);return o<0||n[o]>r[o]}var Ki,Nu=m(
()=>{"use strict";Ki="2.1.345"});function $u(e){let t={encoding:"utf8",timeout:Mu,shell:process.platform==="win32"};return(0,qi.spawnSync)(e,["--version"],t).stdout?.match(/\d+\.\d+\.\d+/)?.[0]}
function Du(){let e=$u("node"),t=`Put Node ${Iu} or later on the PATH. The command hook needs it; the module does not.`;return e?{topic:"Node",text:e,fix:zi(e,Iu)?
void 0:t}:{topic:"Node",text:"not on the PATH",fix:t}}function Pu(e){let t=$u("claude"),n=e&&t!==void 0&&zi(t,Ki),r=n?"the in-process module serves, or the comm\
and hook where modules are turned off":`the command hook serves (the module needs the plugin and ${Ki} or later)`;return{topic:"Claude Code",text:t?`${t}: ${r}`:
"no `claude` on the PATH, so its version and the way that serves are unknown",moduleServes:n}}function Vy(e){let t=(0,Et.mkdtempSync)((0,Yi.join)((0,_u.tmpdir)(),
"cb-doctor-"));try{let n=(0,Yi.join)(t,"sample.js");(0,Et.writeFileSync)(n,qy);let o={input:JSON.stringify({session_id:"doctor",cwd:t,tool_name:"Read",tool_input:{
file_path:n}}),env:{HOME:t},encoding:"utf8",timeout:Mu};return(0,qi.spawnSync)(process.execPath,[e,"hook"],o).stdout.includes("\u2502function sample() {")}finally{
(0,Et.rmSync)(t,{recursive:!0,force:!0})}}function Vi(e,t){if(Vy(t))return{topic:e,text:`answered a test Read (${t})`};let n=`${(0,Et.existsSync)(t)?"did not an\
swer a test Read":"is missing"} (${t})`;return{topic:e,text:n,fix:"Install context-broker again, or in a checkout run: npm install && npm run build"}}var qi,Et,
_u,Yi,Iu,Mu,qy,Fu=m(()=>{"use strict";qi=O(zr(),1),Et=O(Q(),1),_u=O(Yr(),1),Yi=O(ee(),1);Nu();Iu="20.16.0",Mu=1e4,qy=`function sample() {
${`  console.log("a line of the body");
`.repeat(400)}}
`});function Bu(e){let{settings:t,problems:n}=ht(e),r=Object.entries(Ve).map(([s,{variable:a}])=>{let c=t[s];return`${a}=${typeof c=="object"?c.join():Number(c)}`}),
o="Change or unset it, in your shell or in the env block of Claude Code's settings.",i=[...n,...t.disabled?["CB_DISABLE is set, so every Read passes"]:[]];return[
{topic:"Settings",text:r.join(" ")},...i.map(s=>({topic:"Settings",text:s,fix:o}))]}function Wu(e){if(!(0,Ie.existsSync)(e)&&e!==(0,Ji.dirname)(e))Wu((0,Ji.dirname)(
e));else if((0,Ie.statSync)(e).isDirectory())(0,Ie.accessSync)(e,Ie.constants.W_OK);else throw new re(`${e} is not a folder`)}async function Gu(e){try{let t=Wt(
e);Wu(t.state),(0,Ie.existsSync)(t.ledger)&&(0,Ie.accessSync)(t.ledger,Ie.constants.W_OK);let{reads:n,lastAt:r}=await ro(t);return{topic:"Ledger",text:`${r?`${C(
n,"skeleton")}, last entry ${new Date(r).toISOString()}`:"no entry yet"} (${t.ledger})`}}catch(t){return{topic:"Ledger",text:`the cache folder cannot be used: ${oe(
t)}`,fix:"Make ~/.cache/context-broker writable, or point XDG_CACHE_HOME at a folder that is."}}}var Ie,Ji,Uu=m(()=>{"use strict";Ie=O(Q(),1),Ji=O(ee(),1);Gt();
on();Ui();de();it();Ae()});var Ku={};Me(Ku,{run:()=>Qy});function Jy(e){let t=e.flatMap(({settings:n})=>Object.entries(n.env??{}));return{...process.env,...Object.fromEntries(t.map(([n,r])=>[
n,String(r)]))}}function Zy(e){try{return{files:Dr(e),faults:[]}}catch(t){return{files:[],faults:[{topic:"Install",text:oe(t),fix:"Mend that file. Until then th\
e command hook lets every Read pass."}]}}}function Xy({topic:e,text:t,fix:n}){B(`${n?an("red","\u2717"):an("green","\u2713")} ${e.padEnd(ju)} ${K(t)}`),n&&B(`  ${"".
padEnd(ju)} ${an("bold","Fix:")} ${K(n)}`)}async function Qy({operands:[e]}){let t=process.env.CLAUDE_PROJECT_DIR||process.cwd(),{files:n,faults:r}=Zy(t),o=Jy(n);
if(e!==void 0)return B(await Ou(e,t,ht(o).settings)),0;let i=(0,cn.dirname)((0,Hu.fileURLToPath)(import.meta.url)),s=Pu(Hi(n)?.isOn??!1),a=[Du(),Vi("Bundle",(0,cn.join)(
i,"cb.mjs")),Vi("Fallback",(0,cn.join)(i,"fallback","hook","main.mjs")),s,...r.length>0?r:Ru(n,(0,cn.dirname)(i),s.moduleServes),...Bu(o),await Gu(o)];a.forEach(
Xy);let c=a.filter(({fix:l})=>l).length;return B(c>0?`
${C(c,"problem")}.`:`
No problem found.`),c>0?1:0}var cn,Hu,ju,zu=m(()=>{"use strict";cn=O(ee(),1),Hu=O(Au(),1);on();Pr();de();ku();Cu();Fu();Uu();Ae();ju=12});var Zi,Hn,Xi=m(()=>{"use strict";Zi={meaning:"Print JSON."},Hn={skeleton:{usage:["FILE..."],summary:"Print the skeleton of each file, short or long.",operands:[
1,1/0],flags:{json:{meaning:"Print a line of JSON for each file."}},load:()=>Promise.resolve().then(()=>(ud(),dd))},read:{usage:["FILE START N","FILE NAME"],summary:"\
Print N exact lines from START, or the definitions of a name.",operands:[2,3],load:()=>Promise.resolve().then(()=>(bd(),yd))},fold:{usage:["[FILE]","-- COMMAND.\
.."],summary:"Shrink a log, or a command's output, to what is needed to fix it.",operands:[0,1],runsCommand:!0,load:()=>Promise.resolve().then(()=>(Bd(),Fd))},bench:{
usage:["DIR"],summary:"Show what skeletons would save across a folder.",operands:[1,1],flags:{json:Zi},load:()=>Promise.resolve().then(()=>(Yd(),zd))},replay:{usage:[
"[PATH]"],summary:"Show what they would have saved in recorded Claude Code sessions.",operands:[0,1],flags:{json:Zi},load:()=>Promise.resolve().then(()=>(cu(),au))},
stats:{usage:[""],summary:"Show what they did save, from the ledger.",operands:[0,0],flags:{since:{value:"WHEN",meaning:"Count from a date (2026-01-31), or for \
a span (12h, 7d, 2w)."},project:{value:"DIR",meaning:"Count the sessions that ran in this folder or below it."},json:Zi},load:()=>Promise.resolve().then(()=>(wu(),Eu))},
doctor:{usage:["[FILE]"],summary:"Check the install, or say what a Read of FILE would get and why.",operands:[0,1],load:()=>Promise.resolve().then(()=>(zu(),Ku))},
hook:{usage:[""],summary:"Answer Claude Code's PreToolUse JSON on standard input. Always exits 0.",operands:[0,0],load:()=>Promise.resolve().then(()=>(Ti(),rd))}}});function es(){let e=Object.entries(Hn).map(([n,{summary:r}])=>[n,r]),t=Object.values(Ve).map(({variable:n,meaning:r,initial:o})=>[n,typeof o=="number"?`${r} Def\
ault: ${o}.`:r]);return["Usage: cb COMMAND [ARGUMENTS]","       cb COMMAND --help","       cb --version",`
Commands:`,...Qi(e),`
Environment:`,...Qi(t)].join(`
`)}function Yu(e,{usage:t,summary:n,flags:r={}}){let o=t.map((s,a)=>`${a?"      ":"Usage:"} cb ${e} ${s}`.trimEnd()),i=Object.entries(r).map(([s,{value:a="",meaning:c}])=>[
`--${s} ${a}`,c]);return[...o,`
${n}
`,...Qi([...i,["--help","Print this page."]])].join(`
`)}var Qi,qu=m(()=>{"use strict";on();Un();Xi();Qi=e=>Ne(e).map(t=>`  ${t}`)});var Zu={};Me(Zu,{dispatch:()=>tb});function eb(e,t,n){let r={...t.flags,help:{value:void 0},h:{value:void 0}},o=l=>Object.entries(r).flatMap(([d,{value:u}])=>!!u===
l?d:[]);for(let l of n.includes("--")?n.slice(0,n.indexOf("--")):n)if(/^-./.test(l)&&!Object.hasOwn(r,l.replace(/^--?|=.*/gs,"")))throw new le(`unknown flag ${l}\
; see cb ${e} --help, or put -- before a name that starts with -`);let i={string:["_",...o(!0)],boolean:o(!1),alias:{h:"help"},"--":!0},{_:s,"--":a=[],...c}=(0,Vu.default)(
n,i);for(let l of o(!0))if(c[l]===""||Array.isArray(c[l]))throw new le(`--${l} takes one value`);return t.runsCommand?{operands:s,rest:a,flags:c}:{operands:[...s,
...a],rest:[],flags:c}}function ts(e){return B(e),0}async function Ju([e,...t]){if(e==="--version"||e==="-v")return ts(ld.version);if(e==="help"&&t.length>0)return Ju(
[t[0],"--help"]);if(e==="--help"||e==="-h"||e==="help")return ts(es());if(e===void 0)return process.stderr.write(`${es()}
`),2;if(!Object.hasOwn(Hn,e))throw new le(`unknown ${e.startsWith("-")?"flag":"command"} ${e}; see cb --help`);let n=Hn[e],r=eb(e,n,t);if(r.flags.help)return ts(
Yu(e,n));let[o,i]=n.operands;if(r.operands.length<o||r.operands.length>i)throw new le(`usage: ${n.usage.map(c=>`cb ${e} ${c}`.trimEnd()).join(", or ")}`);let{settings:s,
problems:a}=ht(process.env);return a.forEach(pe),(await n.load()).run({...r,settings:s})}async function tb(e){process.stdout.on("error",t=>{t.code!=="EPIPE"&&(pe(
`cannot write the output: ${oe(t)}`),process.exit(1))});try{return await Ju(e)}catch(t){return pe(oe(t)),t instanceof le?2:1}}var Vu,Xu=m(()=>{"use strict";Vu=O(ad(),1);
cd();on();it();Xi();qu();Ae()});Ti();var so=process.argv.slice(2);so[0]==="hook"&&so[1]!=="--help"&&so[1]!=="-h"?await ki():process.exitCode=await(await Promise.resolve().then(()=>(Xu(),Zu))).
dispatch(so);
// source 07a9485949c3383304ae366f44920fbc7cf55499088f4b111f152154779ae18d
