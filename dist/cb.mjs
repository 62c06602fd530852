#!/usr/bin/env node
var ef=Object.create;var so=Object.defineProperty;var tf=Object.getOwnPropertyDescriptor;var nf=Object.getOwnPropertyNames;var rf=Object.getPrototypeOf,of=Object.prototype.hasOwnProperty;var m=(e,t,n)=>()=>{if(n)throw n[0];try{return e&&(t=e(e=0)),t}catch(r){throw n=[r],r}};var Ze=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}},Me=(e,t)=>{for(var n in t)so(e,n,{get:t[n],enumerable:!0})},sf=(e,t,n,r)=>{
if(t&&typeof t=="object"||typeof t=="function")for(let o of nf(t))!of.call(e,o)&&o!==n&&so(e,o,{get:()=>t[o],enumerable:!(r=tf(t,o))||r.enumerable});return e};var O=(e,t,n)=>(n=e!=null?ef(rf(e)):{},sf(t||!e||!e.__esModule?so(n,"default",{value:e,enumerable:!0}):n,e));var Q=Ze((ib,ns)=>{ns.exports=process.getBuiltinModule("node:fs")});var ee=Ze((sb,rs)=>{rs.exports=process.getBuiltinModule("node:path")});function lf(e){return e>=97&&e<=122?0:e<=32?e===10?4:3:e>=65&&e<=90?1:e>=48&&e<=57?2:e<128?5:6}function ao(e,t=0,n=e.length){let r=0,o=4;for(let i=t;i<n;i++){let s=lf(
e.charCodeAt(i));r+=s===o||s===0&&o===1?cf[s]:af[s],o=s}return r}var af,cf,os,is=m(()=>{"use strict";af=[1,1,1,0,1,1,1],cf=[0,0,0,0,0,0,0],os=2});function st(e){return Math.round(ao(e))}function Oe(e,t=1,n=e.count,r=ln){let o=0;for(let i=t;i<=Math.min(n,e.count)&&o<r;i++)o+=os+ao(e.text,e.starts[i],e.end(
i));return Math.min(r,Math.round(o))}function co(e,t){return e===0?0:1-t/e}var ln,wt,ge,St=m(()=>{"use strict";is();ln=25e3,wt=256*1024,ge={input:1,cacheWrite:1.25,
cacheRead:.1,output:5}});function $e(e,t=0,n=e.length){let r=n-t;for(let o=t;o<n;o++){let i=e.charCodeAt(o);i>127&&(r+=i<2048||i>=55296&&i<57344?1:2)}return r}var dn=m(()=>{"use strict"});function ye(e){let t=1;for(let n=10;n<=e;n*=10)t++;return t}var Dt,At=m(()=>{"use strict";Dt=class{text;count;starts;constructor(t){let n=new Int32Array((t.length>>
4)+4),r=0,o=0;for(;o<t.length;o=t.indexOf(`
`,o)+1||t.length+1){if(r+3>n.length){let i=new Int32Array(n.length*2);i.set(n),n=i}n[++r]=o}n[r+1]=o,this.text=t,this.count=r,this.starts=n}end(t){let n=this.starts[t+
1]-1;return n>0&&this.text.charCodeAt(n-1)===13?n-1:n}line(t){return this.text.slice(this.starts[t],this.end(t))}printedLength(t){let n=0;for(let r=1;r<=this.count&&
n<t;r++)n+=this.end(r)-this.starts[r]+ye(r)+2;return Math.min(n,t)}}});function as(e){if(e.length<=ss)return e;let n=(e.charCodeAt(lo)&64512)===56320?lo-1:lo;return`${e.slice(0,n)} \u22EF +${e.length-n} chars`}function fo(e,t,n){return`${String(
e).padStart(n)}\u2502${t}`}function un(e,t,n){return fo(e,as(t),n)}function Pt(e,t,n,r){let o=e===t?`1 line (${e})`:`${t-e+1} lines (${e}-${t})`,i=n===0?"":`, ${n}\
 definition${n===1?"":"s"}`;return`${" ".repeat(r)}\u2502 \u22EF ${o}${i}`}function cs(e,t,n){let r=e.starts[t],o=e.end(t);return n+4+(o-r>ss?$e(as(e.line(t))):
$e(e.text,r,o))}function Hn(e,t,n,r){let o=ye(e)+(e===t?9:ye(t-e+1)+ye(t)+10);return r+9+o+(n===0?0:ye(n)+(n===1?13:14))}var ss,lo,uo,fn=m(()=>{"use strict";dn();
At();ss=300,lo=240,uo=/⋯ (?:\d+ lines? \(\d+(?:-\d+)?\)|\+\d+ chars)/g});function mo({kind:e,size:t}){return e!=="file"?e==="directory"?"is a directory":"is not a regular file (a pipe, a socket or a device)":t>df?"is over the limit o\
f 64 MB":void 0}function ls(e){return e[0]+e[1]===509?"is UTF-16; save it as UTF-8":e.subarray(0,ds).includes(0)?"is binary, or UTF-16 with no byte order mark":
void 0}async function Lt(e,t){let{realPath:n,size:r}=t,o=mo(t)??(r>uf?ls(await e.read(n,ds)):void 0);if(o)return o;let i=await e.read(n,r);return ls(i)??new Dt(
new TextDecoder().decode(i))}var df,ds,uf,Kn=m(()=>{"use strict";At();df=64*1024*1024,ds=8192,uf=1024*1024});function us(e,t){return t>e.era?{...e,has:ff[e.has],warned:!1,era:t}:e}function mn({has:e,warned:t},n){return n==="plain"?e==="nothing"||e==="forgotten"?"skelet\
on":"pass":n==="write"&&!t&&(e==="outlined"||e==="forgotten")?"hold":"pass"}function mf(e,{act:t,served:n}){let r=mn(e,t);return r==="skeleton"&&n?{...e,has:"ou\
tlined",warned:!1,served:n,outcome:"skeleton"}:r==="hold"?{...e,warned:!0}:t==="write"?e.warned?{...e,has:"whole"}:e:t==="range"?e.outcome==="skeleton"?{...e,outcome:"\
range"}:e:{...e,has:"whole",outcome:e.served&&"whole"}}function po(e,t,n,r){let o={has:"nothing",warned:!1,era:0},i=new Set;for(let s of e)if(!(s.agent!==t||i.has(
s.call))){if(o=us(o,s.era),s.call===n)return o;i.add(s.call),o=mf(o,s)}return us(o,r)}function fs(e){return e.split(`
`).flatMap(t=>{try{let n=t?JSON.parse(t):void 0;return n?.v===1?n:[]}catch{return[]}})}var ff,ho=m(()=>{"use strict";ff={nothing:"nothing",outlined:"forgotten",
forgotten:"forgotten",whole:"nothing"}});function se(e,t,n,r=n){return{name:e,depth:t,start:n,line:n,signatureEnd:n,end:r}}var he=m(()=>{"use strict"});function te(e){return String(Math.round(e)).replace(/\B(?=(\d{3})+$)/g,",")}function C(e,t){return`${te(e)} ${t}${e===1?"":"s"}`}function De(e,t=0){return`${Number(
(e*100).toFixed(t)).toFixed(t)}%`}function K(e){let t=/[\x00-\x1f\x7f-\x9f\u2028\u2029]/g;return e.replace(t,n=>`\\u${n.charCodeAt(0).toString(16).padStart(4,"0")}`)}
function zn(e){return new Date(e).toISOString().slice(0,10)}var de=m(()=>{"use strict"});function ms(e,t,{text:n,omitted:r,language:o}){let i=o==="log"?"its failures and rare lines, less colour codes,":"exact lines",s=r>0?` ${C(r,"definition")} did \
not fit.`:"";return`This is the skeleton of ${K(e)} (${C(t,"line")}), not a failure: ${i} with their real numbers, the rest left out.${s} Read the ranges you ne\
ed with offset and limit; several fit in one turn. Read with offset: 1 gets any file in full, or page by page if it is past Read's cap.

${n}`}function ps(e,t){return`This Write was held, once: you have seen only the skeleton of ${K(e)}, so replacing the file would lose the ${C(t,"line")} that it\
 hid, bodies included. Use Edit, or Read the whole file first with offset: 1. If you do mean to replace it all, repeat the Write.`}function hs(e,t){return`This \
change was held: it would put the skeleton's marker "${t}" into ${K(e)}. A marker stands for text that you were not shown, which would be lost. Read those lines\
, then use Edit with the real text.`}var go=m(()=>{"use strict";he();de()});function Bt({XDG_CACHE_HOME:e,HOME:t,USERPROFILE:n}){let r=t||n,o=e!==void 0&&/^(?:[A-Za-z]:)?[\\/]/.test(e);if(!o&&!r)throw new Error("neither HOME nor XDG_CAC\
HE_HOME is set");let i=`${o?e:`${r}/.cache`}/context-broker`;return{ledger:`${i}/ledger.jsonl`,ledgerParts:`${i}/ledger.d`,state:`${i}/state`}}function gs(e){let t=2166136261,
n=2654435769;for(let r=0;r<e.length;r++)t=Math.imul(t^e.charCodeAt(r),16777619),n=Math.imul(n^e.charCodeAt(r),1540483477)^t>>>15;return[t,n].map(r=>(r>>>0).toString(
16).padStart(8,"0")).join("")}function yo(e,t){return`${gs(e)}-${gs(t)}.jsonl`}var Wt=m(()=>{"use strict"});function pn(e){return e.split(/[\\/]/).filter(Boolean)}function hn(e){return pn(e).at(-1)??""}function Pe(e){let t=hn(e);return t.includes(".")?t.slice(t.lastIndexOf(
".")+1).toLowerCase():""}function Gt(e,t){let n=t.replace(/[\\/]+$/,"");return e.startsWith(n)&&(e.length===n.length||"\\/".includes(e[n.length]))}var Xe=m(()=>{
"use strict"});function bs(e){return e.replace(/\*\*\/|\*\*|\{[^{}]*\}|\[!?[\w-]+\]|[^\w/]/g,t=>t.length>1&&t[0]==="{"?`(?:${t.slice(1,-1).split(",").map(bs).join("|")})`:t.length>
1&&t[0]==="["?t.replace("!","^").replace(/\w-\w/g,n=>n[0]>n[2]?"":n):pf[t]??`\\${t}`)}function xs(e,t){let n=bs(ys(t).replace(/^(?:[.~]?\/)+|\/+$/g,""));return new RegExp(
`(?:^|/)${n}(?:/|$)`,"is").test(ys(e))}var pf,ys,Es=m(()=>{"use strict";pf={"**/":"(?:.*/)?","**":".*","*":"[^/]*","?":"[^/]"};ys=e=>e.normalize().replaceAll("\\",
"/")});function bo(e){return e>=48&&e<=57}function ws(e){return(e|32)>=97&&(e|32)<=122||e>191}function W(e){return ws(e)||bo(e)||e===95||e===36}function Ut(e){return e===
125||e===41||e===93}function Ss(e){return e===40?41:e+2}function Yn(e,t,n){for(let r=t;r<n;r++)if(ws(e.charCodeAt(r)))return!0;return!1}function y(e,t,n){return e.
lastIndex=n,e.test(t)}function k(e,t,n){return e.lastIndex=n,e.exec(t)}var T=m(()=>{"use strict"});function Ls(e){let t=As.get(e);if(t)return t;let n=new Uint8Array(65536),r=Array.from({length:128},()=>[]);for(let s of e.literals){let a=s.open.charCodeAt(0);n[a]=
1,r[a].push(s)}let{brackets:o="(){}[]"}=e;for(let s=0;s<o.length;s++)n[o.charCodeAt(s)]|=s%2?4:2;let i={classes:n,literals:r};return As.set(e,i),i}var As,qn=m(()=>{
"use strict";As=new Map});var b,hf,Vn,ue=m(()=>{"use strict";T();qn();b=-1,hf=100,Vn=class{text;lexicon;literal;damaged=!1;heredocs=[];depth=0;branches=[];nesting=0;patience;codeEnd=0;commentEnd=-1;constructor(t,n){
this.text=t,this.lexicon=n,this.patience=8*t.length+1e4}literalEnd(t){if(this.patience<0||this.nesting>hf)return b;let{text:n}=this,r=this.lexicon.literals[n.charCodeAt(
t)];for(let o=0;o<r.length;o++){let i=r[o],{open:s}=i,a=1;for(;a<s.length&&n.charCodeAt(t+a)===s.charCodeAt(a);)a++;if(a<s.length)continue;this.nesting++;let c=i.
end(this,t);if(this.nesting--,c!==b)return this.literal=i,i.kind!=="text"&&(this.codeEnd=this.before(t),this.commentEnd=this.trim(c)),c}return b}groupEnd(t,n=this.
text.length){let{text:r}=this,{classes:o}=this.lexicon,i=1;for(let s=t+1;s<n;s++){let a=r.charCodeAt(s);a===10&&this.heredocs.length>0&&(s=this.heredocsEnd(s));
let c=o[a];if(c===0)continue;let l=c&1?this.literalEnd(s):b;if(l!==b)s=l-1;else if(c&2)i++;else if(c&4&&--i===0)return s+1}return this.damaged=!0,n}heredocsEnd(t){
return this.heredocs.splice(0).reduce((n,r)=>r(n),t)}before(t){let n=this.trim(t);return n===this.commentEnd?this.codeEnd:n}lineEnd(t){let n=this.text.indexOf(`\

`,t);return n<0?this.text.length:n}unclosed(){return this.damaged=!0,this.text.length}giveUp(t,n){return this.patience-=n-t,b}cutShort(t,n){this.giveUp(t,n),this.
commentEnd=-1}trim(t){let n=t;for(;n>0&&this.text.charCodeAt(n-1)<=32;)n--;return n}}});var bn,z,ke,jt,Ht,xn,Jn,Be=m(()=>{"use strict";T();bn=0,z=1,ke=2,jt=3,Ht=4,xn=5,Jn=class{source;text;cursor;kinds;indents;from;to;groups;constructor(t,n){let r=t.
count+2,o=new ArrayBuffer(r*13);this.source=t,this.text=t.text,this.cursor=n,this.indents=new Int32Array(o,0,r),this.from=new Int32Array(o,r*4,r),this.to=new Int32Array(
o,r*8,r),this.kinds=new Uint8Array(o,r*12,r),this.groups=new Array(r)}firstChar(t){return this.text.charCodeAt(this.from[t])}lastChar(t){return this.text.charCodeAt(
this.to[t]-1)}code(t){return this.text.slice(this.from[t],this.to[t])}hasWords(t){return Yn(this.text,this.from[t],this.to[t])}nextCode(t,n){let r=t;for(;r<=n&&
this.kinds[r]!==z;)r++;return r}previousCode(t){let n=t-1;for(;n>1&&this.kinds[n]!==z&&this.kinds[n]!==ke;)n--;return n}reach(t,n){let r=t;for(;r<n;){let o=this.
groups[r];if(o!==void 0&&o.endLine>r)r=o.endLine;else if(this.kinds[r+1]===ke)r++;else return r}return n}blockEnd(t,n,r){let o=t,i=this.nextCode(o+1,r);for(;i<=
r&&this.indents[i]>n;)o=this.reach(i,r),i=this.nextCode(o+1,r);return o}}});function v(e,t){return t>=0&&t<e.length?e[t]:xf}function p(e,t){return v(e,t).text}function _(e,t,n=0){for(let r=n;r<e.length;r++)if(e[r].text===t)return r;return-1}
function P(e,t){if(p(e,t)!=="<")return t;let n=0;for(let r=t;r<e.length;r++)if(e[r].text==="<")n++;else if(e[r].text===">"&&--n===0)return r+1;return t+1}function kt(e,t){
let n=t+2,r=()=>v(e,n).at===v(e,n-1).end;for(;r()&&(p(e,n)==="."||p(e,n)===":");)n+=2;for(r()&&(n=P(e,n));r()&&(p(e,n)==="("||p(e,n)==="[");)n++;return Math.min(
n,e.length)}function wf(e,t){return t===62?e===61||e===45?2:1:t===61?e===61||e===33||e===60?2:1:e===58&&t===58?2:1}function Eo(e,t,n,r){let{text:o,cursor:i,kinds:s}=e,
{starts:a,count:c}=e.source,{classes:l}=i.lexicon,d=[],u=t,f=n;for(;f<r&&d.length<Ef;){if(f>=e.to[u]||s[u]!==z&&s[u]!==ke){if(++u>c||a[u]>=r)break;f<e.from[u]&&
(f=e.from[u]);continue}let h=o.charCodeAt(f),g=f+1;if(h<=32){f=g;continue}let R=l[h],x=R&1?i.literalEnd(f):b,w;if(x!==b)g=x,g>r&&i.giveUp(r,g),i.literal?.kind===
"text"&&d.push({text:'"',at:f,end:g,line:u,isWord:!1,group:w});else if(R&2){for(w=e.groups[u];w!==void 0&&w.open<f;)w=w.inner;w?.open!==f&&(w=void 0),g=w?w.close+
1:i.groupEnd(f,e.to[u]),d.push({text:o[f],at:f,end:g,line:u,isWord:!1,group:w}),w&&(u=w.endLine)}else{let X=W(h);if(X)for(;g<r&&W(o.charCodeAt(g));)g++;else g=f+
wf(h,o.charCodeAt(g));d.push({text:o.slice(f,g),at:f,end:g,line:u,isWord:X,group:w})}f=g}return i.heredocs.length>0&&(i.heredocs.length=0),d}function Tt(e,{line:t,
at:n,end:r}){return Eo(e,t,n+1,r-1)}var xf,Ef,j=m(()=>{"use strict";T();ue();Be();qn();xf={text:"",at:0,end:0,line:0,isWord:!1,group:void 0},Ef=4e3});function N(e,t,n){return{role:e,name:t.text,line:t.line||void 0,opener:n}}function G(e){return new Set(e.split(" "))}var S,Y,Qe,V=m(()=>{"use strict";S={role:"s\
tatement"},Y={role:"import"},Qe={role:"annotation"}});function Lf(e){let t=0;for(;;){let n=p(e,t);if(n==="@"&&p(e,t+1)!=="interface")t=kt(e,t);else if(n==="template")t=P(e,t+1);else if(n==="["||n===";")t++;else if(p(
e,t+1)===":"&&/^(public|private|protected)$/.test(n)&&t+2<e.length)t+=2;else return t}}function Of(e,t){let n=e[t].text,r=t-1;for(p(e,r)==="~"&&(n=`${e[r--].text}${n}`);p(
e,r)==="::";){if(p(e,--r)===">")for(;r>=0&&e[r--].text!=="<";);n=`${p(e,r--)}.${n}`}return n}function kf(e,t){for(let n=t;n<e.length;n++){let{text:r}=e[n],o=p(e,
n+1);if(r==="=>"||r==="{"&&o!==","&&o!=="{")return e[n];if(r===";"&&o!=="{")break}}function Tf(e,t,{types:n,isC:r}){let{tokens:o}=e,i={keyword:-1,callable:-1,macro:-1,
lastWord:-1,stop:t};for(let s=t;s<o.length;i.stop=++s){let{text:a,isWord:c}=o[s];if(a==="="||a==="{"||a===";"||a==="=>"||a===":"&&i.keyword>=0)break;if(a==="@"&&
p(o,s+1)!=="interface"?s=kt(o,s)-1:a==="<"&&(s=P(o,s)-1),!c)continue;let l=P(o,s+1);if(Object.hasOwn(n,a)&&i.keyword<0&&(r||v(o,s+1).isWord)){if(i.keyword=s,!r)
break}else if(a==="operator"&&_(o,"(",s)>0){i.callable=s;break}else if(p(o,l)!=="("||Os.has(a)||Rf(e,l))Os.has(a)||(i.lastWord=s);else if(r&&(Kt(a)||bo(e.layout.
text.charCodeAt(o[l].at+1))))i.macro=s;else{i.callable=s;break}}return i}function Rf({tokens:e,layout:t},n){let r=p(e,n+1);return(r==="("||r==="[")&&/^\(\s*(\w+\s*)?[*^&)]/.
test(t.text.substr(e[n].at,80))}function vf(e,t,n,{types:r,isC:o}){let i=t+1;Object.hasOwn(r,p(e,i))&&i++;for(let s=i+1;o&&s<n&&!":<".includes(e[s].text);s++)e[s].
isWord&&e[s].text!=="final"&&!Kt(e[s].text)&&(i=s);return i===n?e[t]:v(e,i)}function ks({layout:e,tokens:t},n){let r=t[_(t,"(",n)];return r&&Tt(e,r).findLast(o=>o.
isWord)}function Ts(e,t,n){let{tokens:r,scope:o}=e,i=kf(r,n+1),s=n===t||".->".includes(p(r,n-1))||p(r,n-1)==="new";if(o.kind==="local"||o.kind==="data"){if(!i||
s&&p(r,n-1)!==">")return S}else if(n===t&&Kt(r[n].text)){let a=i!==void 0||o.kind==="type"&&_(r,";")>0;if(o.kind==="list"||!a)return N("member",r[n])}return{role:"\
function",name:Of(r,n),line:r[n].line,opener:i}}function zt(e){let t=G(e.imports);return n=>{let{tokens:r,scope:o}=n,i=Lf(r);if(i>=r.length)return Qe;let s=r[i].
text;if(Sf.has(s)||s==="{")return S;if(t.has(s))return e.isC&&p(r,i+2)==="="?N("function",r[i+1]):o.kind==="local"?S:Y;let{keyword:a,callable:c,macro:l,lastWord:d,
stop:u}=Tf(n,i,e),f=_(r,"{",u),h=e.isC&&(s==="typedef"||p(r,i+1)==="typedef");if(a>=0&&c<0&&(!e.isC||f>=0&&p(r,u)!=="=")){let L=e.types[r[a].text],D=vf(r,a,f,e),
Le=h?r.slice(f).find(M=>M.isWord&&!/^__/.test(M.text)):void 0;return{...N(L,D,r[f]),alias:Le}}if(h){let L=c>=0?r[c]:ks(n,i)??v(r,d);return N(f<0?"function":"rec\
ord",L,r[f])}if(s==="extern"&&p(r,i+2)==="{")return{role:"holder",opener:r[i+2]};if(s==="friend"&&c<0)return S;if(c>=0)return Ts(n,i,c);let g=p(r,u),x=(d<l||l>i&&
Kt(r[d].text))&&(g!=="="||l===i);if(l>=0&&(g==="{"||x))return Ts(n,i,l);let w=_(r,"(",i),X=w>=0&&w<u&&p(r,w+1)==="("&&ks(n,i);return X?N(/[*^]/.test(n.layout.text.
slice(r[w].at,X.at))?"member":"function",X,r[f]):d<0||g==="{"&&s==="static"&&u===i+1?S:g==="{"&&!e.isC&&o.kind==="type"&&r[u].group!==void 0?N("function",r[d],r[u]):
N("member",r[d])}}var Sf,Os,Af,Kt,Zn=m(()=>{"use strict";j();T();V();Sf=G("if else for foreach while do switch case return throw try catch finally goto break co\
ntinue yield await assert lock static_assert _Static_assert"),Os=G("__attribute__ __attribute __declspec alignas _Alignas decltype typeof __typeof__ noexcept th\
row requires explicit asm __asm__ __asm _Atomic sizeof public private protected internal static async readonly override virtual abstract sealed unsafe new void \
int char const"),Af=/^(?:_*[A-Z][A-Z\d_]*|__\w+|_[A-Z]\w*_)$/,Kt=e=>Af.test(e)});function wo(e,t,n,r){for(let o=t+1;o<n;o++)if(e.kinds[o]===r)return!0;return!1}function We(e,t,n,r,o){let i=e.lastChar(n);if(i===59||i===123)return!1;let s=e.firstChar(
r),a=e.indents[r]>e.indents[t];return i===44?a||s===62||o.kind!=="list"&&o.kind!=="data":s===123?i!==125||e.groups[r]!==void 0:i===125?s===44||s===46||s===61:a||
!wo(e,n,r,bn)}function ct(e,t,n,r){let o=e.lastChar(n);if(o===59)return!1;let i=e.indents[r]>e.indents[t];if(o===44)return i||e.firstChar(r)===62;switch(e.firstChar(
r)){case 123:return o!==125;case 46:return i||o===125;case 63:case 58:case 61:case 62:case 124:case 38:return!0}return o===61||o===124||o===38?!0:o===43||o===125?
i&&o===43:i&&!wo(e,n,r,bn)&&!wo(e,n,r,Ht)}var Ge=m(()=>{"use strict";Be();T()});var So,Nf,Ns,Qn,Is=m(()=>{"use strict";T();So=1e3,Nf=16,Ns=/[^\n]{0,200}\n(?:[ \t\r]*\n)*([ \t]*)/y,Qn=class{depth=0;indent=0;layout;repairs;offsets=[];groups=[];constructor(t,n){
this.layout=t,this.repairs=n}open(t){this.depth<So&&(this.offsets[this.depth]=t),this.depth++}close(t,n,r){if(this.depth<=So){let i=this.repairs?this.likelyPartner(
t,n,r):this.depth-1;if(i<0||!this.pairs(i,n)){this.layout.cursor.damaged=!0;return}this.unwind(i+1,r-1)}let o=--this.depth<this.groups.length?this.groups.pop():
void 0;o!==void 0&&(o.close=t,o.endLine=r,o.indent<this.indent&&(this.indent=o.indent))}endLine(t){let n;for(;this.groups.length<this.depth&&this.groups.length<
So;){let r=this.offsets[this.groups.length],o={open:r,close:r,line:t,endLine:t,indent:this.indent,inner:void 0};n?n.inner=o:this.layout.groups[t]=o,this.groups.
push(o),n=o}}endFile(){this.depth>0&&(this.layout.cursor.damaged=!0),this.repairs&&this.unwind(0,this.layout.source.count)}unwind(t,n){for(;this.depth>t;)this.abandon(
n)}pairs(t,n){return Ss(this.layout.text.charCodeAt(this.offsets[t]))===n}likelyPartner(t,n,r){let{layout:o,groups:i}=this,s=t===o.from[r]?o.indents[r]:-1,a=-1;
for(let l=this.depth-1;l>=0&&l>=this.depth-Nf;l--)if(this.pairs(l,n)){if(s<0||i[l].indent===s)return l;if(a<0&&(a=l),i[l].indent<s)break}return a<0||n!==125||s<
i[a].indent?a:(Ns.lastIndex=t,(Ns.exec(o.text)?.[1].replaceAll("	","        ").length??0)>i[a].indent?-1:a)}abandon(t){let n=--this.depth<this.groups.length?this.
groups.pop():void 0;if(n===void 0)return;let{layout:r}=this,o=n.inner?Math.min(t,n.inner.endLine):n.line;n.endLine=Math.max(n.line,r.blockEnd(o,n.indent,t)),n.close=
Math.max(n.open,r.source.starts[n.endLine+1]-2)}}});function Yt(e,t){let n=new er(e,t,!1).run();return n.cursor.damaged?new er(e,t,!0).run():n}var _s,_f,Mf,er,tr=m(()=>{"use strict";T();Is();ue();Be();qn();_s=8,_f=
{text:ke,comment:jt,directive:xn},Mf=/(?:export|async|function|def|class|func|fun|fn|pub|impl|public|private|protected|static|CREATE|create)[ (]|@\w|\w+\(\) *\{|\[\[?[\w.-]+\]/y,
er=class{layout;brackets;repairs;inside=ke;constructor(t,n,r){this.layout=new Jn(t,new Vn(t.text,Ls(n))),this.brackets=new Qn(this.layout,r),this.repairs=r}run(){
let{layout:t}=this,{starts:n,count:r}=t.source,o=-1;for(let i=1;i<=r;i++)if(o>=n[i+1]?t.kinds[i]=this.inside:o=this.scanLine(i,o),t.cursor.damaged&&!this.repairs)
return t;return this.brackets.endFile(),t}scanLine(t,n){let{layout:r,brackets:o}=this,{text:i,cursor:s}=r,{classes:a}=s.lexicon,c=r.source.starts[t],l=r.source.
starts[t+1]-1,d=n>=c,u=d&&this.inside===ke?ke:z,f=d?n:c,h=0;for(;f<l;f++){let R=i.charCodeAt(f);if(R===32)h++;else if(R===9)h+=_s;else if(R>32)break}let g=f;if(r.
from[t]=g,r.indents[t]=h,g===l)return r.kinds[t]=d?this.inside:bn,r.to[t]=d?n:0,l;for(d||(o.indent=h);f<l;f++){let R=i.charCodeAt(f),x=a[R];if(x!==0){if(x&1){s.
depth=o.depth;let w=s.literalEnd(f);if(w!==b){if(s.literal?.kind==="directive"&&(u=Ht,o.unwind(s.depth,t-1)),w>l)return this.leave(t,u,f,w);f=w-1;continue}}x&2?
o.open(f):x&4&&o.close(f,R,t)}}return this.record(t,u,s.before(l)),s.heredocs.length===0?l:(this.inside=ke,this.repaired(t,s.heredocsEnd(l)))}leave(t,n,r,o){let{
cursor:i}=this.layout;return this.inside=_f[i.literal?.kind??"text"],this.record(t,n,this.inside===ke?r+1:i.before(o)),this.repaired(t,o)}record(t,n,r){let{layout:o}=this;
o.to[t]=r,o.kinds[t]=n===z&&r<=o.from[t]?jt:n,this.brackets.endLine(t)}repaired(t,n){if(!this.repairs||this.inside===xn)return n;let{text:r,source:o,cursor:i}=this.
layout,s=this.brackets.indent;for(let a=t+1;a<=o.count&&o.starts[a]<n;a++){let c=o.starts[a],l=0;for(;r[c]===" "||r[c]==="	";c++)l+=r[c]===" "?1:_s;if(l<=s&&(y(
Mf,r,c)||l<s&&r[c]==="}"))return i.cutShort(c,n),o.starts[a]-1}return n}}});function Pf(e,{signatureEnd:t,end:n}){let r=e.nextCode(t+1,n);if(!(r>n||!y($f,e.text,e.from[r])))return Ao(r,e.reach(r,n))}function Ff({text:e,source:t},n){let r=e.
charCodeAt(t.end(n)-1);return r===123||r===125||r===59}function Bf(e,t,n){let{kinds:r,text:o,from:i}=e,s=t,a=t;for(;r[s-1]===jt;)if(s--,(i[s]>0||s===1?y(Df,o,i[s]):
!1)&&a===s+1)a=s;else if(o.startsWith("/*",i[s])&&i[s]>=e.source.starts[s]){if(y(Ms,o,i[s]))return Ao(s,a-1);n==="any"&&a===t&&(a=s);break}let c=Ao(a,t-1),l=c.filter(
d=>y(Ms,o,i[d])&&o[i[d]+1]!=="*");return l.length>0||n==="marked"?l:c.some(d=>Ff(e,d))?[]:c}function $s(e,t,n){let r=n==="docstring"?Pf(e,t):void 0;if(r)return r;
for(let o=t.start;o<=t.line;o++){if(e.kinds[o]!==z||e.kinds[o-1]!==jt)continue;let i=Bf(e,o,n);if(i.length>0)return i}return[]}var $f,Ms,Df,Ao,Ds=m(()=>{"use st\
rict";Be();T();$f=/[ru]?["']/iy,Ms=/\/\*[*!]|\/\/\/|#'/y,Df=/\/\/|#|--(?!\[)/y,Ao=(e,t)=>Array.from({length:t-e+1},(n,r)=>e+r)});function Ps(e,t,n){let r=k(Wf,e.text,e.from[t]);if(!r)return;let[,o,i="",s]=r;if(s!==void 0&&s!=="(")return;let a=t;for(;(e.kinds[a+1]===xn||e.source.line(a).endsWith(
"\\"))&&a!==e.source.count;)a++;return{list:o?"imports":s?"definitions":"members",entry:se(i,n,t,a)}}var Wf,Fs=m(()=>{"use strict";Be();he();T();Wf=/#[ \t]*(?:(include|import)|define[ \t]+(\w+)(\(|[ \t]*\r?$)?|region[ \t]+\w|pragma[ \t]+mark.*\w)/my});function Kf(e,t,n){return Math.max(t,Math.min(e,n))}var Bs,Gf,Uf,jf,Hf,lt,nr,Ws,rr,Gs=m(()=>{"use strict";Be();j();he();T();Fs();Bs=48,Gf=16,Uf=6,jf={type:"type",
record:"list",namespace:"top",holder:"top",suite:"local"},Hf={type:"members",list:"entries",top:"members",local:"landmarks"},lt=(e,t,n,r="")=>({kind:e,wants:t,depth:n,
keyword:r}),nr=(e,t)=>t-e>120,Ws=({depth:e})=>e+(e<1e3?1e3:1),rr=class{definitions=[];members=[];imports=[];layout;grammar;nesting=0;accessors=0;constructor(t,n){
this.layout=t,this.grammar=n,this.walk(1,t.source.count,t.text.length,lt("top","members",0))}walk(t,n,r,o){if(this.nesting>=Bs)return;this.nesting++;let{layout:i,
grammar:s}=this,a=0,c=0;for(let l=t;l<=n;l++){if(i.kinds[l]===Ht&&o.kind!=="local"&&this.addDirective(l,o),i.kinds[l]!==z||i.from[l]>=r)continue;let d=this.headEnd(
l,n,o),f=s.opensBlock?.(i,l,d)?i.blockEnd(d,i.indents[l],n):d,h=Eo(i,l,i.from[l],Math.min(r,i.to[d]||r));if(h.length>0){let g={layout:i,scope:o,tokens:h,line:l,
end:d},R=s.read(g);if(R.role==="annotation")a||=l,f=d;else{f=Math.min(n,R.end??f);let x=o.wants==="rows"&&f===l&&++c>Uf;this.add(g,R,a||l,f,x),a=0}}l=f}this.nesting--}headEnd(t,n,r){
let{layout:o,grammar:i}=this,s=o.reach(t,n);for(;i.continues;){let a=o.nextCode(s+1,n);if(a>n||Ut(o.firstChar(a))||!i.continues(o,t,s,a,r))break;s=o.reach(a,n)}
return s}addDirective(t,{depth:n}){let r=Ps(this.layout,t,n);r&&this[r.list].push(r.entry)}add(t,n,r,o,i){let{scope:s}=t,{role:a,name:c="",line:l=t.line,opener:d}=n,
u=d?this.signatureEnd(d):t.end,f={name:c,depth:s.depth,start:r,line:l,signatureEnd:Kf(u,l,o),end:o};if(a==="import")s.kind!=="local"&&this.imports.push(f);else if(a===
"member"||a==="statement"||a==="annotation")!i&&this.isWanted(t,a,o)&&this.addMember(f),this.explore(t,a,o);else if(a==="accessor")this.accessors++;else if(a===
"holder"){let h=this.definitions.length+this.accessors;d?.group?this.enter(t,n,o,lt("top",s.wants,s.depth,n.keyword)):this.explore(t,a,o),this.definitions.length+
this.accessors>h?this.definitions.push({...f,signatureEnd:l}):(n.keyword||this.isWanted(t,"member",o))&&this.addMember(f)}else{this.definitions.push(f);let{alias:h}=n;
if(h&&this.definitions.push({...f,name:h.text,start:h.line,line:h.line,signatureEnd:h.line}),a!=="function"){let g=jf[a];this.enter(t,n,o,lt(g,Hf[g],s.depth+1))}else
nr(u,o)&&this.enter(t,n,o,lt("local","landmarks",Ws(s)))}}signatureEnd({at:t,line:n}){return t===this.layout.from[n]&&n>1?this.layout.previousCode(n):n}isWanted({
scope:t,line:n},r,o){return t.wants==="entries"||t.wants==="rows"?!0:r==="member"&&t.wants==="members"||o-n>=Gf}addMember(t){let{line:n}=t;for(;n<=t.end&&!(this.
layout.kinds[n]===z&&this.layout.hasWords(n));)n++;n<=t.end&&this.members.push({...t,line:n,signatureEnd:n})}enter({end:t},{opener:n},r,o){let i=(n?.line??t)+1;
n?.group&&this.walkGroup(n.group,o),r>t?this.walk(t+1,r,this.layout.text.length,o):n&&!n.group&&n.text!=="{"&&i<=r&&this.walk(i,r,this.layout.text.length,o)}explore(t,n,r){
if(r!==t.line){for(let{group:o}of t.tokens)o&&o.line<=r&&this.exploreGroup(t,n,o);if(r>t.end){let o=this.scopeWithin(n==="member"?"closure":"block",t.scope,nr(t.
end,r));o&&this.walk(t.end+1,r,this.layout.text.length,o)}}}exploreGroup(t,n,r){let o=this.grammar.contents?.(t,r,n)??this.plainContents(r,n),i=o&&this.scopeWithin(
o,t.scope,nr(r.line,r.endLine));i&&this.walkGroup(r,i,s=>this.exploreGroup(t,n,s))}plainContents(t,n){let r=this.layout.text.charCodeAt(t.open)===123;return n!==
"member"&&(r||t.inner)?r?"block":"data":nr(t.line,t.endLine)?"data":void 0}scopeWithin(t,n,r){switch(t){case"block":return lt(n.kind==="top"||n.kind==="type"?n.
kind:"local","landmarks",n.depth);case"module":return lt("top",r?"members":"landmarks",n.depth);case"closure":return r?lt("local","landmarks",Ws(n)):void 0;case"\
data":return lt("data",r?"rows":"landmarks",n.depth+1)}}walkGroup(t,n,r=o=>this.walkGroup(o,n)){if(this.nesting>=Bs)return;this.nesting++;let o=t.line;for(let i=t.
inner;i&&i.open<t.close;)r(i),o=i.endLine,i=o>i.line?this.layout.groups[o]:void 0;this.nesting--,this.walk(o+1,t.endLine,t.close,n)}}});function zf(e,{line:t,signatureEnd:n}){let r=[],o=e.nextCode(t+1,n);for(;o<n;o=e.nextCode(e.reach(o,n)+1,n))Ut(e.firstChar(o))||r.push(o);return r}function Yf(e,t,n){
let{count:r}=e.source,o=e.indents[t.line],{end:i}=t;for(;;){let s=e.nextCode(i+1,r),a=n&&s<=r&&e.indents[s]===o&&k(n,e.text,e.from[s]);if(!a)return i;if(!a[1])return s;
i=e.blockEnd(s,o,r)}}function I(e){let t;return n=>{t??=e();let r=t,o=Yt(n,r.syntax),{definitions:i,members:s,imports:a}=new rr(o,r);return{definitions:i,members:s,
imports:a,isCode:c=>o.kinds[c]===z,docOf:c=>$s(o,c,r.docs),endOf:c=>Yf(o,c,r.closing),parametersOf:c=>zf(o,c)}}}var Z=m(()=>{"use strict";Be();tr();T();Ds();Gs()});function xe(e){return F(e,(t,n)=>t.lineEnd(n))}function q(e,t,n){let r=e.text.indexOf(n,t);return r<0?e.unclosed():r+n.length}function wn(e,t){return F(e,(n,r)=>q(
n,r+e.length,t))}function H(e,t,n,r){let{text:o}=e,{multiline:i,raw:s,hole:a}=r,c=n.charCodeAt(0),l=a?a.charCodeAt(0):-1;for(let d=t;d<o.length;d++){let u=o.charCodeAt(
d);if(u===c&&(n.length===1||o.startsWith(n,d)))return d+n.length;if(u===l&&a&&o.startsWith(a,d))a.length===1&&o.charCodeAt(d+1)===l?d++:d=e.groupEnd(d+a.length-
1)-1;else if(u===92&&!s)d+=o.startsWith(`\r
`,d+1)?2:1;else if(u===10&&!i)return d}return i?e.unclosed():o.length}function A(e,t={}){return E(e,(n,r)=>H(n,r+e.length,e,t))}function or(e,t,n){let r=H(e,t+3,
'"""',{multiline:!0,raw:!0,hole:n});for(;e.text[r]==='"';)r++;return r}function dt(e,t){let n=t;for(;n>0&&W(e.charCodeAt(n-1));)n--;return e.slice(n,t)}function Re(e,t){
let n=t-1;for(;n>=0&&e.charCodeAt(n)!==10&&e.charCodeAt(n)<=32;)n--;return n<0||e.charCodeAt(n)===10}function vt(e,t,n,r){let{text:o}=e;for(let i=o.indexOf(n,t);i>=
0;i=o.indexOf(n,i+n.length)){let s=i+n.length;if((r?s===o.length||`\r
`.includes(o[s]):!W(o.charCodeAt(s)))&&Re(o,i))return s}return e.unclosed()}function qt(e){return E("<<",(t,n)=>{e.lastIndex=n;let r=e.exec(t.text)?.findLast(Boolean);
return r?(t.heredocs.push(o=>vt(t,o,r,!0)),e.lastIndex):b})}function ir(e,t){let{text:n}=e,r=!1,o=t+1;for(;o<n.length&&n[o]!==`
`;o++){let i=n[o];if(i==="\\")o++;else if(i==="["||i==="]")r=i==="[";else if(i==="/"&&!r)return o+1}return e.giveUp(t,o)}var E,F,Ee,je,Us,fe,ut,U=m(()=>{"use st\
rict";T();ue();E=(e,t)=>({open:e,kind:"text",end:t}),F=(e,t)=>({open:e,kind:"comment",end:t});Ee=[xe("//"),wn("/*","*/")],je=[xe("//"),F("/*",(e,t)=>{let n=/\/\*|\*\//g;
n.lastIndex=t;let r=0;for(let o=n.exec(e.text);o;o=n.exec(e.text))if(r+=o[0]==="/*"?1:-1,r===0)return n.lastIndex;return e.unclosed()})];Us=/'(?:[^\\\n]|\\[^\n][^'\n]{0,10})'/uy,
fe=E("'",({text:e},t)=>e.charCodeAt(t+2)===39&&e.charCodeAt(t+1)!==92?t+3:y(Us,e,t)?Us.lastIndex:b);ut=E("\\",({text:e},t)=>{let n=e[t+1]==="\r"?t+2:t+1;return Math.
min(e.length,e[n]===`
`?n+1:t+2)})});function Vf(e,t){let n=t;for(;;){let r=e.lineEnd(n),o=e.text.slice(n,r),i=o.lastIndexOf("/*");if(i>=0&&!o.includes("*/",i)&&!/"|\/\//.test(o))n=q(e,n+i+2,"*/");else if(r<
e.text.length&&o.trimEnd().endsWith("\\"))n=r+1;else return r}}function Oo(e,t,n){let r=/\n[ \t]*#[ \t]*(if|el|endif)/g;r.lastIndex=t;let o=0;for(let i=r.exec(e.
text);i;i=r.exec(e.text))if(i[1]==="if")o++;else if(i[1]==="endif"?o--===0:n&&o===0)return i.index;return e.giveUp(t,e.text.length),t}var qf,Vt,sr=m(()=>{"use s\
trict";T();ue();U();qf=/#[ \t]*(if(?:n?def)?|el(?:se|if(?:n?def)?|seif)|end(?:if|region)|define|undef|include\w*|import|pragma|region|error|warning|line|nullable)\b[ \t]*((?:0|false)[ \t]*(?=\r?\n|\/))?/y;
Vt={open:"#",kind:"directive",end(e,t){let n=Re(e.text,t)&&k(qf,e.text,t);if(!n)return b;let[,r,o]=n,i=Vf(e,t);if(r.startsWith("if"))return e.branches.push(e.depth),
o?Oo(e,i,!0):i;r==="endif"&&e.branches.pop();let s=r.startsWith("el")?e.depth-(e.branches.at(-1)??e.depth):0;if(s===0)return i;let a=e.text.slice(i,Oo(e,i,!0));
e.giveUp(0,a.length);let c=s===a.split(/[{(]/).length-a.split(/[})]/).length;return s<0||!c?Oo(e,i,!1):(e.depth-=s,i)}}});function Hs(e,t,n){return y(Qf,e.text,e.from[n])?!0:e.firstChar(t)!==64||!y(Xf,e.text,e.from[t])?!1:e.firstChar(n)!==123&&!"<:".includes(e.text[e.from[n]])}function em({
layout:e,end:t}){let{count:n}=e.source,r=t;for(let o=e.nextCode(t+1,n);o<=n;o=e.nextCode(r+1,n)){if(y(Zf,e.text,e.from[o]))return e.code(o)==="@end"?o:r;r=e.reach(
o,n)}return r}function Ks(e){let{tokens:t,scope:n}=e;if(n.kind==="local"||n.kind==="data")return;let r=()=>_(t,"{");if(t[0].text==="-"||t[0].text==="+")return N(
"function",v(t,p(t,1)==="("?2:1),t[r()]);if(t[0].text==="@")switch(p(t,1)){case"interface":case"implementation":case"protocol":return t[t.length-1].text===";"?Y:
{...N("type",v(t,2),t[r()]),end:em(e)};case"import":case"class":return Y;case"end":return S;default:return N("member",t.findLast(o=>o.isWord)??t[0])}}var Zf,Xf,
Qf,zs=m(()=>{"use strict";V();j();T();Zf=/@(?:end|interface|implementation|protocol)\b/y,Xf=/@(?:end|interface|implementation|protocol|optional|required|p(?:ublic|rivate|rotected|ackage))\b/y,
Qf=/[-+] *\(|@(?:end|interface|implementation|protocol|property|class)\b/y});function im(e,t,n,r,o){if(!We(e,t,n,r,o)||Hs(e,t,r))return!1;let{text:i,from:s,indents:a}=e,c=e.lastChar(n);return c===58?!y(qs,i,s[t]):y(qs,i,s[r])?!1:c!==41||
e.firstChar(r)===123||a[r]>a[t]?!0:!W(e.firstChar(r))||!Kt(k(nm,i,s[t])?.[1]??"")}function sm(){let e=zt({types:{class:"type",struct:"type",union:"type",enum:"r\
ecord",namespace:"namespace"},imports:"using import",isC:!0});return{syntax:{literals:[...Ee,om,fe,Vt]},continues:im,read:t=>Ks(t)??e(t),docs:"any"}}var Ys,qs,nm,
rm,om,ko,Vs,Js,Zs,Xs=m(()=>{"use strict";Zn();Ge();Z();sr();U();T();zs();Ys=/R"([^\s()\\"]{0,16})\(/y,qs=/(?:public|private|protected|signals|Q_[A-Z]+)(?: +\w+)? *:(?!:)/y,
nm=/(\w+) *\(/y,rm={},om=E('"',(e,t)=>{let n=e.text[t-1]==="R"&&k(Ys,e.text,t-1);return n?q(e,Ys.lastIndex,`)${n[1]}"`):H(e,t+1,'"',rm)});ko=I(sm),Vs={name:"c",
suffixes:"c h",outline:ko},Js={name:"cpp",suffixes:"cc cpp cxx c++ hh hpp hxx h++ ipp inl tcc cu cuh ino",outline:ko},Zs={name:"objc",suffixes:"m mm",outline:ko}});var am,Qs,ea=m(()=>{"use strict";Zn();Ge();Z();sr();U();am=E('"',(e,t)=>{let{text:n}=e,r=/[$@]*$/.exec(n.slice(Math.max(0,t-2),t))?.[0]??"",o=r.includes("@"),i=t;
for(;n[i]==='"';)i++;if(i-t>=3&&!o)return q(e,i,n.slice(t,i));let s={multiline:o,raw:o,hole:r.includes("$")?"{":void 0},a=H(e,t+1,'"',s);for(;o&&n[a]==='"';)a=H(
e,a+1,'"',s);return a}),Qs={name:"csharp",suffixes:"cs csx",outline:I(()=>({syntax:{literals:[...Ee,am,fe,Vt]},continues:We,read:zt({types:{class:"type",struct:"\
type",interface:"type",record:"type",enum:"record",namespace:"namespace"},imports:"using global"}),docs:"lines"}))}});function dm(e,t,n){let r=e.lastChar(n);return r!==59&&r!==125}function um({layout:e,tokens:t,line:n,scope:r}){let o=t.find(c=>c.text==="{"),i=e.text.slice(t[0].
at,Math.min(o?.at??e.to[n],t[0].at+200)).trim(),s=t[0].text==="@"&&p(t,2)!==":";if(/^(\$|--)/.test(i)||!s&&i.startsWith("@"))return{role:"member",name:i.split("\
:")[0]};if(!o&&!(s&&r.depth===0&&r.kind==="top"))return{role:"statement"};let a=lm.exec(i)?.[1];return a?{role:"function",name:a,opener:o}:{role:s||i.startsWith(
":root")?"type":"function",name:i.replace(/,?\s*\n.*/s,""),opener:o}}var ta,cm,lm,na,ra,oa,ia=m(()=>{"use strict";Z();ue();U();j();T();ta=/(?<=url)\([^"'()\n]*\)/iy,
cm=E("(",({text:e},t)=>y(ta,e,t)?ta.lastIndex:b),lm=/^@(?:mixin|function|keyframes)\s+([\w-]+)/;na=(...e)=>({syntax:{literals:[wn("/*","*/"),cm,ut,...e]},continues:dm,
read:um,docs:"any"}),ra={name:"css",suffixes:"css pcss",outline:I(()=>na(A('"'),A("'")))},oa={name:"scss",suffixes:"scss less",outline:I(()=>na(xe("//"),A('"',{
hole:"#{"}),A("'",{hole:"#{"}),E("#{",(e,t)=>e.groupEnd(t+1))))}});function ar(e,{at:t}){return k(fm,e,t)?.[2]}function Ro(e){return To.has(e)}function aa(e){return sa.has(e)}function ca({layout:e,tokens:t,line:n,end:r}){let o=t[t.
length-1],i=o.text==="{"||o.text==="do"||o.text==="|"&&e.code(r).includes(" do "),s=p(t,1)==="."?2:0,a=p(t,s),c=o.text==="{"?o:v(t,s+1).group?.inner&&t[s];if(a===
'"'&&o.group&&/^(should|must|can|when|in|-|\{)$/.test(p(t,1)))return{role:p(t,t.length-2)==="in"||t.length===2?"function":"suite",name:ar(e.text,t[0]),opener:c};
if(!To.has(a)&&!sa.has(a))return;let l=ar(e.text,v(t,s+1));if(!(i?p(t,s+1)==="=":l===void 0||r===n))return{role:To.has(a)?"suite":"function",name:l??p(t,s+1),opener:c}}
var To,sa,fm,vo=m(()=>{"use strict";j();T();V();To=G("describe fdescribe xdescribe context suite feature shared_examples shared_examples_for shared_context RSpe\
c"),sa=G("it fit xit test specify scenario should bench property Run"),fm=/\(?\s*(["'`])((?:\\.|(?!\1)[^\\\n]){0,200})/y});function pm(e,t){return e[t].text==="@"?p(e,t+1)==="["?t+2:kt(e,t):e[t].text==="#"&&p(e,t+1)==="["?t+2:t}function hm(e,t){let n=P(e,t+1);p(e,n)==="&"&&v(e,n+1).
isWord&&n++;let r=p(e,n);for(;;){let o=P(e,n+1),i=p(e,o);if(i!=="."&&i!=="::"&&i!=="\\"||!v(e,o+1).isWord)return{name:r,index:n};n=o+1,r+=`.${e[n].text}`}}function gm(e,t,n){
for(let r=t;r<e.length;r=Math.max(r+1,P(e,r))){let{text:o}=e[r];if(o==="{")return e[r];if(o==="="&&n){let i=e[_(e,"{",r)];return i?.line===e[r].line?i:e[r]}}}function ne(e){
let t=new Map(mm.flatMap(s=>e[s]?.split(" ").map(a=>[a,s])??[])),n=G(e.modifiers??"-"),r=G(e.nameless??"-");function o(s){let a=0;for(;a<s.length;){let c=pm(s,a);
if(c===a){let{text:l}=s[a];if(!n.has(l))break;c=a+1,'(["'.includes(p(s,c)||" ")&&v(s,c+1).isWord&&c++;let d=p(s,c),u=p(s,c+1)==="("&&!r.has(d);if(t.has(l)&&(u||
!(t.has(d)||n.has(d))))break}a=c}return a}function i(s,a){let{tokens:c,scope:l}=s,d=l.keyword||p(c,a),u=t.get(d);if(u===void 0)return a<c.length||c[0].isWord?ca(
s)??S:Qe;if(u==="import")return Y;let{name:f,index:h}=r.has(d)?{name:d,index:a}:hm(c,l.keyword?-1:a);if(f===""||h===a+1&&u!=="function"&&"=.,:".includes(f))return S;
let g=gm(c,h+1,u==="function"&&e.expressionBodies===!0);return{role:u==="type"&&p(c,a-1)==="enum"?"record":u,name:f,line:c[h].line,opener:g}}return s=>{let a=o(
s.tokens),c=i(s,a);return e.refine?e.refine(s,a,c):c}}function la({tokens:e},t){let n=v(e,t),r=p(e,t+1),o=r==="="||r===":"&&t+2<e.length||r===","&&_(e,"=")>0;return n.
isWord&&o?{role:"member",name:n.text,line:n.line}:S}function cr({tokens:e,scope:t},n){if(n.role!=="member"||!n.opener?.group||t.kind==="local")return n;let r=e[_(
e,"=")];return r&&r.at<n.opener.at?n:{...n,role:"function"}}var mm,tt=m(()=>{"use strict";j();V();vo();mm=["function","type","record","namespace","member","impo\
rt"]});function bm({tokens:e,layout:t}){let[,n,r]=e;if(n.isWord)return N("function",n,Co(e));if(!r?.isWord||!"([".includes(p(e,3)||" "))return{role:"statement"};let o=ym.
exec(t.text.slice(n.at,Math.min(n.end,n.at+200)))?.[1];return{...N("function",r,Co(e)),name:`${o}.${r.text}`}}function xm(e,t,n){let{tokens:r,scope:o}=e,[i]=r;if(o.
kind==="list"||o.kind==="type"){let a=o.kind==="type"&&p(r,1)==="(";return N(a?"function":"member",i)}if(!o.keyword&&v(r,1).group&&/^(import|const|var|type)$/.test(
i.text))return{role:"holder",opener:r[1],keyword:i.text};if(i.text==="func"&&r.length>1)return bm(e);if(n.role==="record")return _(r,"interface")>0?{...n,role:"\
type"}:n;let s=_(r,"=")+1;return s===0||p(r,s)!=="func"||r.at(-1)?.text==="("?n:{role:"function",name:n.name??i.text,opener:Co(r)}}var ym,Co,Em,da,ua=m(()=>{"us\
e strict";V();tt();Z();U();j();ym=/(\w+)(?:\[.*\])?\s*\)$/,Co=e=>e.find(({text:t},n)=>t==="{"&&!/^(struct|interface)$/.test(p(e,n-1)));Em=(e,t,n,r)=>e.indents[r]>
e.indents[t]&&"+|&=.,".includes(e.text[e.to[n]-1]),da={name:"go",suffixes:"go",outline:I(()=>({syntax:{literals:[...Ee,A('"'),A("`",{multiline:!0,raw:!0}),fe]},
continues:Em,read:ne({function:"func",record:"type",member:"const var",import:"import package",refine:xm}),docs:"any"}))}});function Cm({layout:e,line:t,scope:n},r){if(!/\(\{?$/.test(r))return!/[(,] *(?:\(.*\)|function.*) *(?:async *)?(?:\{|=>)/.test(r);let{count:o}=e.source,i=e.nextCode(
e.blockEnd(t,e.indents[t],o)+1,o);return i<=o&&(/^\}?\).*(?:\{|=>|:)/.test(e.code(i).slice(0,dr))||n.kind==="type")}function Nm(e){let{layout:t,line:n,scope:r}=e,
o=t.text.slice(t.from[n],Math.min(t.to[n],t.from[n]+dr)),i=h=>h.exec(o)?.slice(1).find(Boolean),s=i(Sm);if(s)return{role:"type",name:s};let a=i(fa)??(ma.test(o)||
!o.match(/[({]|=>/)?void 0:i(Am));if(a&&(fa.test(o)||Cm(e,o)))return{role:"function",name:a};if(r.kind==="local")return S;let c=r.kind==="type"&&!ma.test(o)&&i(
Lm);if(c)return{role:"function",name:c};if(Om.test(o))return Y;if(km.test(o))return{role:"member"};let l=t.source.starts[n+1],d=t.indents[n]===0&&(o[0]==="["||t.
text[l]==="	")&&i(Tm);if(d)return{role:"function",name:d};let u=i(Rm),f=t.blockEnd(n,t.indents[n],t.source.count)-n;return u&&(/^(script|style|template)$/.test(
u)?t.indents[n]===0:f>120)?{role:"namespace",name:u}:f>0&&/^[\w$]+: *\{$|^export default /.test(o)?{role:"holder"}:S}function Im(e,t,n,r){if(e.code(r)==="{")return t===
n;let o=e.text.slice(e.from[t],Math.min(e.to[t],e.from[t]+dr));return/\(\{?$/.test(o)&&n-t<40&&!y(vm,e.text,e.from[n])&&e.indents[r]>e.indents[t]&&e.code(n).length<
dr&&/[,({]$/.test(e.code(n))&&(n===t||e.indents[r]===e.indents[n])}var dr,wm,pa,Sm,fa,Am,Lm,ma,Om,km,Tm,Rm,vm,lr,_m,ha,ga=m(()=>{"use strict";V();Z();ue();U();he();
T();dr=240,wm="(?:(?:export|default|local|pub|public|private|protected|static|abstract|final|sealed|base|async|override|inline|my|our) )*",pa=e=>new RegExp(`^${wm}\
(?:${e})`),Sm=pa('(?:class|module|defmodule|defprotocol|defimpl|interface|struct|enum|mixin|extension|trait|namespace|contract|service|message|describe) ("[^"]*\
"|[A-Z_][\\w.:]*)'),fa=pa(`\\(?(?:def|defp|defn-?|defun|defmacrop?|defguardp?|defdelegate|function|func|fun|fn|sub|proc|procedure|rpc|typedef|test) +("[^"]*"|[\\w\
.:?!-]+)(?: *(?:[(<[{,:=]|do\\b|when\\b|[A-Z]|$))|([\\w.:[\\]"'$]+) *[=:] *(?:async )?(?:function\\b|sub\\b|\\([^()]*\\) *=>)|(?:const|let|var) +([\\w$]+).*= *(?:\\w+\\()?\
(?:async )?(?:function\\b|\\([^()]*\\)[^=]*=>|\\w+ =>)|(?:resource|data|module|variable|output) (".*") \\{`),Am=/^(?:[\w<>?,.[\]* ]+ )?(?:get (\w+) *(?:\{|=>|async)|([\w.:$-]+)(?:<[^()]*>)? *\((?:.*\) *(?:async\*? *|: [^=]*)?(?:\{|=>)|\{?$))/,
Lm=/^(?:[\w<>?,.[\] ]+ ([\w.]+)|([A-Z][\w.]*))\(.*\)(?: *:.*|;)?$/,ma=/^(?:if|else|elsif|elseif|elif|for|foreach|while|until|unless|switch|case|catch|try|do|return|await|throw|new|assert)\b/,
Om=/^(?:import|use|require|alias|include|package|source|part|open) .*[^.]$|^(?:local|const) .*= *require\b/,km=/^(?:(?:const|final|static|late|local|my|our|export|let|var) [^=(]*[=;]|@(?!doc|moduledoc|impl)\w+ |[A-Z_]+ *[:?+]?=|[A-Z][\w<>?, ]* \w+;|defstruct )/,
Tm=/^([\w%$][^\s:=]*):(?!=)(?: |$)|^\[([\w .:"-]+)\]$/,Rm=/^<([A-Za-z][\w.:-]*)/,vm=/[)\]}]/y;lr=(e,t)=>F(e,(n,r)=>Re(n.text,r)?t?q(n,r+e.length,t):n.lineEnd(r):
b),_m=/=(?:pod|head\d|over|item|begin|encoding)\b/y,ha={name:"other",outline:I(()=>({syntax:{literals:[lr("--[[","]]"),lr("/*","*/"),lr("<!--","-->"),...["//","\
#","--",";;","% "].map(e=>lr(e)),...['"""',"'''"].map(e=>E(e,(t,n)=>q(t,n+3,e))),E("[[",(e,t)=>/^\[\[\r?\n/.test(e.text.substr(t,4))?q(e,t,"]]"):b),F("=",(e,t)=>e.
text[t-1]===`
`&&y(_m,e.text,t)?vt(e,t,"=cut",!1):b),qt(/<<[-~]?["']?([A-Z_]{2,})\b/y)],brackets:""},continues:Im,opensBlock:()=>!0,closing:/([)\]}].*[{(]\r?$|(?:rescue|after|else)\b)|end\w*\b|[)\]}]|<\//my,
read:Nm,docs:"any"}))}});var ya,ba=m(()=>{"use strict";Zn();Ge();Z();U();ya={name:"java",suffixes:"java",outline:I(()=>({syntax:{literals:[...Ee,A('"""',{multiline:!0}),A('"'),fe]},continues:We,
read:zt({types:{class:"type",interface:"type",record:"type",enum:"record"},imports:"import package"}),docs:"lines"}))}});function ve(e,t){for(let n=t+1;n<e.length;n=Math.max(n+1,P(e,n))){let{text:r}=e[n];if(r==="{"&&!Mm.has(e[n-1].text))return e[n];if(r===";")break}}function wa(e,t){
let n=t+1;if(p(e,n)===":"&&e[t].text==="(")for(;n<e.length&&e[n].text!=="=>"&&e[n].text!==",";)n=Math.max(n+1,P(e,n));if(p(e,n)!=="=>")return;let r=v(e,n+1);return(r.
isWord||r.text==="("?wa(e,n+1):void 0)??(r.text==="{"?r:e[n])}function Sn(e,t,n,r=0){let o=P(t,p(t,n)==="async"&&p(t,n+1)!=="=>"?n+1:n),i=v(t,o);if(i.text==="fu\
nction"){let a=ve(t,o);return a&&xa(t,t.indexOf(a)+1)?void 0:a}if(!i.isWord&&i.text!=="(")return;let s=wa(t,o);return s||i.isWord||r>=Ea||xa(t,o+1)?s:Sn(e,Tt(e,
i),0,r+1)}function xa(e,t){return p(e,t)==="("||p(e,t)==="."}function ur(e,t,n,r=0){let o=-1;for(let s=n;s<t.length;s=Math.max(s+1,P(t,s))){let{text:a}=t[s];if(a===
","||a===";"||a==="as")break;a==="("&&s>n&&(o=s)}if(o<0||r>=Ea)return;let i=Tt(e,t[o]);for(let s=0;s<i.length;s++){if(s>0&&i[s-1].text!==",")continue;let a=Sn(e,
i,s)??ur(e,i,s,r+1);if(a)return a}}var Ea,Mm,Sa=m(()=>{"use strict";j();Ea=4,Mm=new Set([":","|","&","=>","?","is","keyof","extends","readonly"])});function No(e,t){let n=t;for(;p(e,n)==="@";)n=kt(e,n);return n}function An(e,t,n,r,o){let{layout:i,tokens:s}=e;if(p(s,r)==="class")return{role:"type",name:t,line:n,
opener:ve(s,r)};let a=Sn(i,s,r)??(o&&v(s,r).isWord&&p(s,r)!=="function"?ur(i,s,r):void 0);return a?{role:"function",name:t,line:n,opener:a}:p(s,r)==="require"?Y:
{role:e.end>e.line?"holder":"member",name:t,line:n}}function Bm(e,t){let{tokens:n,layout:r,scope:o}=e,i=v(n,t),s=t+1;for(;s<n.length&&n[s].text!=="="&&n[s].text!==
",";)s=Math.max(s+1,P(n,s));let a=s;for(;a<n.length&&!(n[a].text===","&&n[a].end===r.to[n[a].line]);)a=Math.max(a+1,P(n,a));let c=v(n,a).line,l=c>0&&c<e.end?{...e,
tokens:n.slice(0,a),end:c}:e,d=o.kind!=="local"||/^(use\w*(Callback|Event)|debounce|throttle|React|memo)$/.test(p(n,s+1)),u=An(l,i.isWord?i.text:"",i.line,s+1,d&&
i.isWord);return l===e?u:{...u,end:c}}function Wm(e,t){let{tokens:n}=e,r="",o=e.line,i=-1,s="";for(let c=t;c<n.length;c++){let{text:l,isWord:d}=n[c];if(l==="=")
r||=s,o=v(n,c-1).line,i=c+1,s="";else if(l==="."||l==="#"||l==="["||d&&!v(n,c-1).isWord)d&&l!=="prototype"&&(s+=s?`.${l}`:l);else break}if(i<0)return;let a=An(e,
r,o,i,!1);return a.role==="member"&&r.startsWith("this.")?S:a}function Gm({layout:e,tokens:t,scope:n},r){let o=t.findLastIndex(d=>d.text==="("),i=o>r?ar(e.text,
t[o]):void 0,s=Ro(t[r].text)||aa(t[r].text);if(o<=r||!s&&(i===void 0||n.kind==="data"||!t[o].group))return S;let a=ur(e,t,o-1);if(!a)return S;let c=t.some(d=>Ro(
d.text)),l=i===void 0?t[o].line:v(Tt(e,t[o]),0).line;return{role:c?"suite":"function",name:i,line:l,opener:a}}function Um(e,t){let n=_(e,"=",P(e,t+2)),r=e.slice(
n).find(o=>o.group&&o.text==="{");return N("record",e[t+1],r?.line===v(e,n).line?r:e[n])}function jm(e){let{tokens:t,layout:n}=e,r=No(t,0);if(r>=t.length)return Qe;
for(;$m.has(p(t,r));)r=No(t,r+1);let o=p(t,r),i=v(t,r+1),s=t[0].text==="export";if(s&&p(t,r-1)!=="default"&&(o==="{"||o==="*"||i.text==="{")&&!/^(const|let|var)$/.
test(o))return Y;switch(o){case"import":return i.text==="("||i.text==="."?S:Y;case"function":{let a=v(t,i.text==="*"?r+2:r+1);return N("function",a.isWord?a:t[r],
ve(t,r))}case"class":return N("type",i.isWord&&i.text!=="extends"?i:t[r],ve(t,r));case"const":case"let":case"var":return i.text!=="enum"?i.text?Bm(e,r+1):S:N("r\
ecord",v(t,r+2),ve(t,r));case"global":if(i.text==="{")return N("namespace",t[r],i)}if(i.isWord||i.text==='"'){if(o==="type")return Um(t,r);if(o==="interface")return N(
"type",i,ve(t,r));if(o==="enum")return N("record",i,ve(t,r));if(o==="namespace"||o==="module")return N("namespace",i,ve(t,r))}if(s)return An(e,"default",e.line,
r,!0);if(La.has(o)||o==="")return S;if(o==="require")return Y;if(o==="return"&&e.scope.kind==="top"){let a=Sn(n,t,r+1);if(a)return N("function",v(t,r+2),a)}return Wm(
e,r)??Gm(e,r)}function Hm(e){let{tokens:t,scope:n,layout:r}=e,o=No(t,0);if(o>=t.length)return Qe;for(;Dm.has(p(t,o))&&!"(<:=?;,!".includes(p(t,o+1));)o++;for(;p(
t,o)==="*"||p(t,o)==="#";)o++;let i=v(t,o),s=i.isWord?i.text:r.text.slice(i.at+1,i.end-1),a=p(t,o+1)==="?"||p(t,o+1)==="!"?o+2:o+1,c=p(t,a),l=i.line||e.line;if(n.
kind==="data"){if(c===":")return Aa(e,An(e,s,l,a+1,!1));let u=(c==="("||c==="<")&&s!=="function"?ve(t,o):void 0;return u&&(i.isWord||i.text==='"'||i.text==="[")&&
_(t,"=>")<0?Aa(e,{role:"function",name:s,line:l,opener:u}):S}if(i.text==="{")return S;if(c==="("||c==="<")return{role:"function",name:s,line:l,opener:ve(t,o)};let d=_(
t,"=",a);return d<0?{role:"member",name:s,line:l}:An(e,s,l,d+1,!0)}function Aa({scope:e,layout:t,tokens:n},r){return r.role==="function"&&e.depth>=1e3&&y(Pm,t.text,
n[0].at)?{role:"accessor"}:r}function Oa(e){let{kind:t}=e.scope;return t==="list"?N("member",e.tokens[0]):t==="type"||t==="data"?Hm(e):jm(e)}function Km({text:e,
cursor:t},n){let r=t.before(n.open);return"(,=:[?|&.".includes(e[r-1])||/\b(return|default|yield)$/.test(e.slice(Math.max(0,r-8),r))}function ka({layout:e,tokens:t,
scope:n},r,o){if(e.text.charCodeAt(r.open)!==123)return"data";let i=t[0].text;return n.kind==="data"&&i==="{"?"data":t.some(c=>c.group===r)&&o==="statement"&&n.
kind!=="data"&&La.has(i)?"block":Km(e,r)?"data":("(!;".includes(i)||i==="define"||y(Fm,e.text,r.close))&&n.kind!=="local"&&n.depth<1e3&&(n.kind!=="data"||i!=="(")?
"module":"closure"}var $m,Dm,La,Pm,Fm,Ta=m(()=>{"use strict";j();he();T();V();Sa();vo();$m=G("export default declare abstract async"),Dm=G("public private prote\
cted static readonly override abstract declare async get set accessor"),La=G("if else for while do switch try catch finally with case default {"),Pm=/(?:get|set|value)(?: *: *(?:function)?)? *\(\w*\)/y,
Fm=/\}\s*\)?\s*(?:\(|\.(?:call|apply)\()/y});function zm(e,t){let{text:n}=e,r=0;for(let o=t+1;o<n.length;o++){let i=n.charCodeAt(o);if(i<=32||W(i))continue;let s=n[o];if(s===">"&&n[o-1]!=="="&&r--===0)return o+
1;if(s==="<")r++;else if(s==="{")o=e.groupEnd(o)-1;else if(s==='"'||s==="'")o=Math.max(o,n.indexOf(s,o+1));else if(s==="/"&&(n[o+1]==="/"||n[o+1]==="*"))o=Math.
max(o,e.literalEnd(o)-1);else if(r===0&&!"-.:=/>".includes(s))return-o}return-n.length}function Ra(e,t){let{text:n,damaged:r}=e,o=0,i=t;for(;i>=0&&i<n.length&&n[i]!==
"}"&&n[i]!==">";)if(n[i]==="{")i=e.groupEnd(i);else if(n[i]==="<"){let s=n[i+1]==="/";if(i=zm(e,i),i>0&&n[i-2]!=="/"&&o++,i>0&&s&&(o-=n[i-2]==="/"?1:2),i>0&&o===
0)return i}else i++;return e.damaged=r,e.giveUp(t,Math.abs(i)),b}var va=m(()=>{"use strict";ue();T()});function Ca(e,t){let{text:n}=e,r=e.before(t);if(r===0)return!0;if(W(n.charCodeAt(r-1))){let i=dt(n,r);return Ym.test(i)&&n[r-i.length-1]!=="."}let o=n[r-1];return o===
")"?n[t]==="/"&&n[t+1]!==" "&&qm.test(n.slice(Math.max(0,r-120),r)):o==="+"||o==="-"?n[r-2]!==o:o==="!"?!/[\w)\]]/.test(n[r-2]??"")||n.endsWith("return!",r):!"]\
\"'`<".includes(o)}var Ym,qm,Vm,Jm,Zm,Xm,Na,Ia,_a,Ma,$a,Da=m(()=>{"use strict";Ge();Z();Ta();ue();U();T();va();Ym=/^(return|typeof|case|default|in|of|do|else|void|delete|throw|yield|await|instanceof)$/,
qm=/\b(?:if|while|for) *\((?:[^()\n]|\([^()\n]*\))*\)$/;Vm=F("#!",(e,t)=>t===0?e.lineEnd(t):b),Jm=E("/",(e,t)=>Ca(e,t)?ir(e,t):b),Zm=/<[A-Za-z_$>]/y,Xm=E("<",(e,t)=>y(
Zm,e.text,t)&&Ca(e,t)?Ra(e,t):b),Na=(...e)=>({syntax:{literals:[...Ee,Vm,A('"'),A("'"),A("`",{multiline:!0,hole:"${"}),Jm,...e]},continues:ct,read:Oa,contents:ka,
docs:"lines"}),Ia=I(()=>Na(Xm)),_a={name:"javascript",suffixes:"js mjs cjs jsx",interpreters:"node nodejs bun",outline:Ia},Ma={name:"tsx",suffixes:"tsx",outline:Ia},
$a={name:"typescript",suffixes:"ts mts cts",interpreters:"deno tsx ts-node",outline:I(()=>Na())}});function fr(e,t,n){let r=[],o=[];function i(c){let l=new Set(t(c[0]).map(({name:u})=>u));return c.filter(u=>{let f=t(u).map(({name:g})=>g),h=f.filter(g=>l.has(g)).
length;return h*2<l.size+f.length-h}).length*2>c.length?c:[]}function s(c,l,d){let u=c.filter(({name:R})=>R===void 0),f=c.filter(({name:R})=>R!==void 0);for(let{
name:R="",line:x,end:w}of f)d?r.push(se(R,l&&1e3+l,x,w)):o.push(se(R,l,x,w));if(u.length===0)return f;let h=u.filter(({line:R,end:x})=>x>R),g=h.length<=Pa?h:i(h);
for(let{line:R,end:x}of new Set([u[0],...g]))(l===0?r:o).push(se("",l,R,x));return[...f,...h.length<=Pa?h.filter((R,x)=>x===0||Io(R)):[h[0]]]}let a=s(e,0,!0);for(let c=1;c<
ep&&a.length>0;c++){let l=o.length>Qm;a=a.flatMap(d=>d.end>d.line&&(Io(d)||!l)?s(t(d),c,Io(d)):[])}return{definitions:r,members:o,imports:[],isCode:n}}var Qm,ep,
Pa,Io,_o=m(()=>{"use strict";he();Qm=2e3,ep=24,Pa=12,Io=({line:e,end:t})=>t-e>120});function Ba({text:e,from:t},n){let r=k(np,e,t[n]);return r?r[1]??r[2]??r[3]:void 0}function Fa(e,t){let n=t;for(;n?.inner;)n=n.inner;if(!n)return[];let{endLine:r}=n,
o=e.text.charCodeAt(n.open)===123,i=[];for(let s=e.nextCode(n.line+1,r);s<=r&&!(s===r&&Ut(e.firstChar(s)));){let a=e.reach(s,r),c=o?Ba(e,s):void 0,l=s;for(;!o&&
l<a&&!e.hasWords(l);)l++;(!o||c!==void 0)&&i.push({name:c,line:l,end:a,group:s<a?e.groups[s]:void 0}),s=e.nextCode(a+1,r)}return i}var tp,np,Wa,Ga=m(()=>{"use s\
trict";_o();Be();tr();U();T();tp={literals:[...Ee,A('"'),A("'")]},np=/[,{\s]{0,9}(?:"((?:[^"\\\n]|\\.){0,500})"|'([^'\n]{0,500})'|([\w$]{1,500}))\s*:/y;Wa={name:"\
json",suffixes:"json jsonc json5 geojson webmanifest har",fileNames:"composer.lock pipfile.lock flake.lock deno.lock bun.lock package.resolved .eslintrc .babelr\
c",outline(e){let t=Yt(e,tp),n=t.nextCode(1,e.count),r=Fa(t,t.groups[n]),o=r.length>0?Ba(t,n):void 0;return o!==void 0&&r.unshift({name:o,line:n,end:n,group:void 0}),
fr(r,({group:i})=>Fa(t,i),i=>t.kinds[i]===z)}}});function rp(e,t,n){let{tokens:r,layout:o}=e,i=p(r,t);return i==="object"&&p(r,t-1)==="companion"&&!r[t+1]?.isWord?{...N("type",r[t],r[_(r,"{",t)]),name:"Compani\
on"}:n.name==='"'?{...n,name:o.text.slice(r[t+1].at+1,r[t+1].end-1)}:i==="init"?{role:"member"}:_(r,"by")<0?cr(e,n):n}var Ua,ja=m(()=>{"use strict";Ge();V();tt();
Z();U();j();Ua={name:"kotlin",suffixes:"kt kts",interpreters:"kotlin",outline:I(()=>({syntax:{literals:[...je,E('"""',(e,t)=>or(e,t,e.text[t-1]==="$"?void 0:"${")),
A('"',{hole:"${"}),A("`",{raw:!0}),fe]},continues:ct,read:ne({function:"fun constructor typealias",type:"class interface object",member:"val var",import:"import\
 package",modifiers:"public private protected internal open final abstract sealed override data enum annotation inner value inline companion const lateinit susp\
end operator infix tailrec external expect actual fun",nameless:"constructor",expressionBodies:!0,refine:rp}),docs:"lines"}))}});function Mo(e,t,n){let r=t;for(;r<e.count&&!n(e.line(r));)r++;return r}function fp(e,t){let n=e.starts[t],r=t===1&&k(cp,e.text,0)?.[1];if(r&&e.text.includes(`
${r}`))return Mo(e,2,d=>d.startsWith(r));let o=k(ap,e.text,n);if(o)return Mo(e,t,d=>d.toLowerCase().includes(o[1]?`</${o[1].toLowerCase()}>`:"-->"));let[,i,s]=k(
sp,e.text,n)??[];if(!s)return;let a=d=>{let u=d.length-d.trimStart().length;return u<i.length+4&&d.startsWith(s,u)&&/^(`+|~+)$/.test(d.trim())},c=d=>i.length>3&&
/^\S/.test(d),l=Mo(e,t+1,d=>a(d)||c(d));return l<=e.count&&!a(e.line(l))&&c(e.line(l))?l-1:l}function mp(e){let{text:t,starts:n,count:r}=e,o=[],i=new Set,s=0;for(let a=1;a<=
r;a++){let c=n[a],l=fp(e,a),d=k(op,t,c),u=k(ip,t,c);d?o.push(se(e.line(a).slice(d[0].length).trim(),d[1].length,a)):u&&s>0&&o.push(se(e.line(s).trim(),u[1]?1:2,
s)),l||d||u||y(lp,t,c)?s=0:y(dp,t,c)?s=-1:s===0&&!y(up,t,c)&&(s=a),s===a&&i.add(a),a=l??a}return{definitions:pp(o,r),members:[],imports:[],isCode:a=>i.has(a)}}function pp(e,t){
let n=new Array(7).fill(t);return e.toReversed().map(o=>{let i={...o,end:n[o.depth]};return n.fill(o.line-1,o.depth),i}).reverse()}var op,ip,sp,ap,cp,lp,dp,up,Ha,
Ka=m(()=>{"use strict";he();T();op=/ {0,3}(#{1,6})(?=\s|$)/y,ip=/ {0,3}(?:(=+)|-+)[ \t]*(?:\r?\n|$)/y,sp=/([ \t]*(?:[-*+] +|\d+[.)] +)?)(`{3,}(?![^\n]*`)|~{3,})/y,
ap=/ {0,3}<(?:!--|(pre|script|style|textarea)\b)/iy,cp=/(---|\+\+\+)[ \t]*\r?\n(?![ \t]*\r?\n)/y,lp=/[ \t]*(?:\r?\n|$)/y,dp=/ {0,3}(?:[-*+][ \t]|\d+[.)][ \t]|[>|]|<\/?(?:div|p|table|details|h\d)\b|\*\*\*+\s*$|___)/my,
up=/ {4}|\t/y;Ha={name:"markdown",suffixes:"md markdown mdx mdown",outline:mp}});function qa({text:e},t){let n=e.indexOf("<?",t);return n<0?e.length:n+(e.slice(n,n+5).toLowerCase()==="<?php"?5:2)}function Va({text:e},t){return y(Ya,e,t)?Ya.lastIndex:
b}function gp({tokens:e,scope:t},n,r){if(r.role==="function"&&r.name==="(")return S;if(p(e,n)==="case"&&t.kind!=="list")return S;if(r.role!=="statement")return r;
if(p(e,n)==="define")return{role:"member"};let o=e.find(i=>i.text.startsWith("$"));return o&&t.kind==="type"?N("member",o):r}var za,Ya,hp,yp,Ja,Za=m(()=>{"use s\
trict";Ge();V();tt();Z();ue();U();j();T();za=/<<<[ \t]*["']?(\w+)["']?(?=\r?\n)/y,Ya=/[^\n]*?(?=\?>|\n|$)/y,hp=/(?:function|class|final|abstract) /y;yp=(e,t,n,r,o)=>We(
e,t,n,r,o)&&(!y(hp,e.text,e.from[r])||e.lastChar(n)!==58&&r===n+1),Ja={name:"php",suffixes:"php phtml",interpreters:"php",outline:I(()=>({syntax:{literals:[F("/\
/",Va),F("#",(e,t)=>e.text[t+1]==="["?b:Va(e,t)),wn("/*","*/"),F("?>",qa),E("<<<",(e,t)=>{let n=k(za,e.text,t)?.[1];return n?vt(e,za.lastIndex,n,!1):b}),F("<",(e,t)=>e.
before(t)===0?qa(e,t):b),A("'",{multiline:!0}),A('"',{multiline:!0}),A("`",{multiline:!0})]},continues:yp,read:ne({function:"function",type:"class interface tra\
it",record:"enum",namespace:"namespace",member:"const case",import:"use require require_once include include_once",modifiers:"public private protected static ab\
stract final readonly var",refine:gp}),docs:"lines"}))}});var Xa,bp,Qa,ec=m(()=>{"use strict";he();T();Xa={name:"text",suffixes:"txt text csv tsv psv dat jsonl ndjson diff patch rst svg map sum",fileNames:"license lice\
nce copying notice authors contributors readme changelog changes news",outline:()=>({definitions:[],members:[],imports:[],isCode:()=>!1})},bp=/([A-Z][A-Z ]+)\r?$| {4}([\w.-]+) \(/my,
Qa={name:"gemfile-lock",fileNames:"gemfile.lock",outline({text:e,starts:t,count:n}){let r=[];for(let o=1;o<=n;o++){let i=k(bp,e,t[o]);i&&r.push(se(i[1]??i[2],i[1]?
0:1,o))}return{definitions:r,members:[],imports:[],isCode:()=>!1}}}});function Ep(e){let t={multiline:e.length>1},n={...t,hole:"{"};return E(e,(r,o)=>{let i=o+e.length,s=H(r,i,e,t);if(!/^r?[ft]r?$/i.test(dt(r.text,o)))return s;let a=r.
text.slice(i,s).replace(/\{\{|\}\}/g,"");return a.split("{").length>a.split("}").length?H(r,i,e,n):s})}function wp(e,t,n){let{tokens:r}=e;return r[0].text==="@"?
Qe:n.role==="function"&&p(r,t)==="type"&&!r[t+1].isWord?S:n.role!=="statement"?{...n,opener:void 0}:p(r,1)==="__name__"?{role:"member"}:xp.has(r[0].text)?S:la(e,
0)}var xp,tc,nc=m(()=>{"use strict";V();tt();Z();U();j();T();xp=G("else try finally except lambda");tc={name:"python",suffixes:"py pyi pyw bzl star",fileNames:"\
sconstruct sconscript build.bazel",interpreters:"python pypy uv",outline:I(()=>({syntax:{literals:[xe("#"),...['"""',"'''",'"',"'"].map(Ep),ut]},opensBlock:(e,t,n)=>e.
lastChar(n)===58,read:ne({function:"def type",type:"class",import:"import from",modifiers:"async",refine:wp}),docs:"docstring"}))}});function mr(e,t){let{text:n}=e;if(Re(n,t))return!0;let r=e.before(t);if(!W(n.charCodeAt(r-1)))return!`)]}"'.$`.includes(n[r-1])&&!(n[r-1]===":"&&r===t);let o=dt(
n,r);return Ap.test(o)||o!=="def"&&r<t&&!" =".includes(n[t+1])}var $o,Sp,rc,Ap,Lp,oc,ic=m(()=>{"use strict";ue();U();T();$o={multiline:!0,hole:"#{"},Sp=/%([qQwWiIrsx]?)([^\w\s])/y,
rc=/\?(?:\\.|[^\w\s])(?!\w)/y,Ap=/^(if|elsif|unless|when|while|until|and|or|not|return|then|in)$/;Lp=E("%",(e,t)=>{let n=k(Sp,e.text,t);if(!n||!mr(e,t))return b;
let[{length:r},,o]=n,i=")]}>"["([{<".indexOf(o)]??o,s=1;for(let a=t+r;a<e.text.length;a++){let c=e.text[a];if(c==="\\")a++;else{if(c===i&&--s===0)return a+1;c===
o&&s++}}return e.giveUp(t,e.text.length)}),oc=[xe("#"),F("=begin",(e,t)=>Re(e.text,t)?vt(e,t,"=end",!1):b),F("__END__",({text:e},t)=>Re(e,t)?e.length:b),E("$",({
text:e},t)=>"\"'`/\\".includes(e[t+1]??" ")?t+2:b),A('"',$o),A("'",{multiline:!0}),E("`",(e,t)=>mr(e,t)?H(e,t+1,"`",$o):b),E("/",(e,t)=>mr(e,t)?H(e,t+1,"/",$o):
b),E("?",(e,t)=>y(rc,e.text,t)&&mr(e,t)?rc.lastIndex:b),Lp,qt(/<<(?:[-~]?(?:"([^"\n]+)"|'([^'\n]+)'|`(\w+)`)|[-~](\w+)|(?<![\w)\]]<<)([A-Z_]\w*))/y),ut]});function Tp({tokens:e,layout:t,scope:n},r,o){let i=e[0].text;if(o.role==="function")return{role:"function",name:k(Op,t.text,e[r].at)?.[1]??o.name,line:o.line};if(o.
role!=="statement")return p(e,r+1)===":"?S:{...o,opener:void 0};if(n.kind==="local"||n.kind==="data")return S;let s=_(e,"{"),a=_(e,"do")>0||s>0&&p(e,s-1)!=="=";
return a&&kp.test(i)?{role:i==="namespace"?"namespace":"function",name:p(e,2)}:p(e,1)==="="?{role:a?"holder":"member",name:i}:n.kind==="type"&&e[0].isWord&&!/^(end|if|unless|els\w+|begin|rescue|ensure|case|when)$/.
test(i)?{role:a?"holder":"member",name:i}:S}var Op,kp,Rp,sc,ac=m(()=>{"use strict";V();tt();Z();j();T();ic();Op=/def\s+((?:\w+\.)?[^\s(;]+)/y,kp=/^(task|namespace|define_method|define_singleton_method)$/;
Rp=(e,t)=>!/^(private|protected|public)$/.test(e.code(t)),sc={name:"ruby",suffixes:"rb rake gemspec ru podspec jbuilder rbi",fileNames:"gemfile rakefile podfile\
 fastfile vagrantfile guardfile brewfile capfile",interpreters:"ruby jruby",outline:I(()=>({syntax:{literals:oc},continues:(e,t,n,r,o)=>e.lastChar(n)===44&&o.kind!==
"data",opensBlock:Rp,closing:/(?:end|(rescue|else|ensure|private|protected|public))\b/y,read:ne({function:"def",type:"class module",import:"require require_rela\
tive gem",modifiers:"private protected public private_class_method module_function memoize ruby2_keywords helper_method",refine:Tp}),docs:"lines"}))}});function Np(e,t){let n=e[t];for(let r=P(e,t+1);r<e.length;r=P(e,r+1)){let o=e[r];if(o.text==="{"||o.text==="where")break;(o.isWord||o.text==="("||o.text==="[")&&
(n=o)}return n}function Ip({tokens:e,scope:t},n,r){let o=p(e,n);if(o==="impl")return N("type",Np(e,n),e[_(e,"{",n)]);if(o==="macro_rules")return N("function",v(
e,n+2),e[n+3]);if(o==="#")return Y;if(r.role!=="statement"||t.kind==="list"||t.kind==="data")return r;let i=t.kind!=="local"&&_(e,"!",n)>0,s=e.findLast((a,c)=>a.
group&&c>=n);return o==="{"&&n>0?{role:"holder",opener:s}:i?{role:"holder",name:o,line:e[n]?.line,opener:s}:r}var vp,Cp,cc,lc=m(()=>{"use strict";Ge();V();tt();
Z();U();j();vp={multiline:!0},Cp=E('"',(e,t)=>{let n=t;for(;e.text[n-1]==="#";)n--;return/^[bc]?r$/.test(dt(e.text,n))?q(e,t+1,`"${"#".repeat(t-n)}`):H(e,t+1,'"',
vp)});cc={name:"rust",suffixes:"rs",outline:I(()=>({syntax:{literals:[...je,Cp,fe]},continues:We,read:ne({function:"fn type macro",type:"trait",record:"struct e\
num union",namespace:"mod",member:"const static",import:"use crate",modifiers:"pub async unsafe safe extern const default auto",refine:Ip}),docs:"marked"}))}});function fc(e,t,n){let r=e.text.slice(Math.max(e.from[n],e.to[n]-5),e.to[n]);return/(?:[\w)\]"] ?:|[^=!<>]=|=>| with)$/.test(r)||y(Mp,e.text,e.from[t])}function $p(e,t,n,r){
return e.firstChar(r)!==123&&fc(e,t,n)?!1:ct(e,t,n,r)&&!y(_p,e.text,e.from[r])}function Dp({tokens:e,scope:t},n,r){let o=p(e,n);if(o==="case"&&t.kind!=="list")return S;
if(o==="given"){let i=e[_(e,"{",n)];return{role:_(e,"=")<0?"type":"function",name:p(e,n+1),opener:i}}return o==="package"?"{:".includes(e[e.length-1].text)?r:{role:"\
import"}:o==="extension"&&!"([".includes(p(e,n+1)||" ")?S:r}var uc,_p,Mp,dc,mc,pc=m(()=>{"use strict";Ge();V();tt();Z();U();j();T();uc="private protected overri\
de final sealed abstract implicit lazy case inline transparent opaque open infix package",_p=new RegExp(`(?:${uc.replaceAll(" ","|")}|def|val|var|type|class|tra\
it|object)[ [](?!val )`,"y"),Mp=/extension *[([]/y,dc=(e,t)=>W(e.charCodeAt(t-1))?"${":void 0;mc={name:"scala",suffixes:"scala sc sbt",interpreters:"scala scala\
-cli",outline:I(()=>({syntax:{literals:[...je,E('"""',(e,t)=>or(e,t,dc(e.text,t))),E('"',(e,t)=>H(e,t+1,'"',{hole:dc(e.text,t)})),A("`",{raw:!0}),fe]},continues:$p,
opensBlock:fc,closing:/end\b/y,read:ne({function:"def type",type:"class trait object extension",record:"enum",namespace:"package",member:"val var case",import:"\
import export",modifiers:uc,nameless:"extension",expressionBodies:!0,refine:Dp}),docs:"lines"}))}});function hc(e,t,n,r){let{text:o}=e,i=0;for(let s=t+1;s<o.length;s++){let a=o[s];if(a===n&&(n==="("||i===0))i++;else{if(a===r&&--i===0)return s+1;a===`
`&&e.heredocs.length>0?s=e.heredocsEnd(s):(n==="("?"\\\"'`$#<":'\\"$').includes(a)?s=Math.max(s,e.literalEnd(s)-1):a==="'"&&o[s+2]==="'"&&(s+=2)}}return e.unclosed()}
function Gp({layout:e,line:t,tokens:n}){let{text:r,from:o}=e,i=k(gc,r,o[t])??k(Fp,r,o[t]);if(i){let a=n[_(n,"{")];return{role:"function",name:i[1]??i[2],opener:a??
n[n.length-1]}}let s=e.indents[t]===0&&k(Pp,r,o[t]);return s?{role:"member",name:s[1]??s[2]}:y(Bp,r,o[t])?Y:S}var gc,Pp,Fp,Bp,pr,Wp,Up,Do,yc=m(()=>{"use strict";
V();Z();ue();U();j();T();gc=/function[ \t]+([^\s(){}]+)|([^\s()={}$"'<>|&;]+)[ \t]*\([ \t]*\)/y,Pp=/(?:(?:export|readonly|declare|typeset)(?: +-\w+)* +)?(\w+)=|alias +([\w.-]+)=/y,
Fp=/(?:@test|test_expect_\w+|Describe|It) +(?:\w+ +)?["']([^"'\n]*)/y,Bp=/(?:source|\.) /y,pr=/\(\((?:[^()\n]|\([^()\n]{0,200}\)){0,400}\)\)/y;Wp=E('"',(e,t)=>{
let{text:n}=e;for(let r=t+1;r<n.length;r++){let o=n[r];if(o==='"')return r+1;o==="\\"?r++:(o==="`"||o==="$"&&n[r+1]!=="'")&&(r=Math.max(r,e.literalEnd(r)-1))}return e.
unclosed()});Up=(e,t)=>y(gc,e.text,e.from[t]),Do={name:"shell",suffixes:"sh bash zsh ksh bats",fileNames:".bashrc .bash_profile .bash_aliases .profile .zshrc .z\
profile .zshenv pkgbuild",interpreters:"sh bash zsh ksh dash ash bats",outline:I(()=>({syntax:{literals:[F("#",(e,t)=>t===0||/[\s;&]/.test(e.text[t-1])?e.lineEnd(
t):b),E("$((",({text:e},t)=>y(pr,e,t+1)?pr.lastIndex:b),E("((",({text:e},t)=>y(pr,e,t)?pr.lastIndex:b),E("$(",(e,t)=>hc(e,t,"(",")")),E("${",(e,t)=>hc(e,t,"{","\
}")),E("$'",(e,t)=>H(e,t+2,"'",{multiline:!0})),Wp,A("'",{multiline:!0,raw:!0}),A("`",{multiline:!0}),E("<<<",(e,t)=>t+3),qt(/<<-?[ \t]*(?:"([^"\n]+)"|'([^'\n]+)'|\\?([^\s;&|<>()"'$]+))/y),
ut],brackets:"{}"},continues:(e,t,n,r)=>t===n&&"{(".includes(e.text[e.from[r]])&&Up(e,t)&&!e.code(t).endsWith("}"),opensBlock:()=>!0,closing:/\)/y,read:Gp,docs:"\
any"}))}});function eh(e,t,n,r,{kind:o}){let{text:i,from:s,indents:a}=e,c=a[r]>a[t];if(o==="list")return e.lastChar(n)!==44&&c;let l=()=>y(qp,i,s[t]);return e.lastChar(n)!==
59?!y(Yp,i,s[r])||c&&l():(c?a[n]>a[t]:y(Jp,i,s[r]))&&l()}function th({tokens:e,layout:t,scope:n}){let r=u=>p(e,u).toLowerCase();if(n.kind!=="top")return S;if(r(
0)==="alter")return r(1)==="table"?{role:"member"}:S;if(r(0)!=="create")return S;let o=1;for(;jp.has(r(o));)o++;r(o+1)==="="&&(o=Math.max(o,e.findIndex(({text:u})=>/^(view|function|procedure|trigger|event)$/i.
test(u))));let i=o+1;for(;Hp.has(r(i));)i++;let{at:s,line:a}=v(e,i),c=a?k(Vp,t.text,s)?.[0].replace(/["`[\]]/g,""):"",l=e.find(({group:u})=>u);if(l&&/^(table|type)$/.
test(r(o)))return{role:"record",name:c,line:a,opener:l};let d=e.find(({text:u},f)=>f>i&&Kp.has(u.toLowerCase()));return{role:"function",name:c,line:a||void 0,opener:d}}
var jp,Hp,Kp,zp,Yp,qp,Vp,Jp,Zp,Xp,Qp,bc,xc=m(()=>{"use strict";V();Z();ue();U();j();T();jp=G("or replace alter unique temp temporary unlogged materialized recur\
sive constraint default foreign event trusted procedural global local virtual clustered nonclustered"),Hp=G("if not exists concurrently class family body"),Kp=G(
"as is begin return select"),zp=/\$(?:[A-Za-z_]\w*)?\$/y,Yp=/(?:create\s|alter\s+table|drop\s|go\s*$|delimiter\s|\/\s*$)/imy,qp=/create\b[^\n(;]{0,100}\b(?:function|proc(?:edure)?|trigger|package)\b/iy,
Vp=/[^\s(;]{1,200}/y,Jp=/(?:begin|declare|end\b(?!\s*(?:if|loop|while|case)))/iy,Zp=E("'",(e,t)=>{let{text:n}=e,r=/^\We$/i.test(n.slice(Math.max(0,t-2),t));for(let o=t+
1;o<n.length;o++)if(n[o]==="\\"&&(r||n[o+1]==="\\"||/^'(?:\w|'[,)])/.test(n.substr(o+1,3))))o++;else if(n[o]==="'"&&n[++o]!=="'")return o;return e.unclosed()}),
Xp=E("$",(e,t)=>{let n=k(zp,e.text,t)?.[0],r=W(e.text.charCodeAt(t-1))||/(delimiter|end|;)\s*$/i.test(e.text.slice(Math.max(0,t-12),t));return n&&!r?q(e,t+n.length,
n):b}),Qp=F(";",(e,t)=>e.text.endsWith("FROM stdin",t)?q(e,t,`
\\.`):b);bc={name:"sql",suffixes:"sql psql pgsql ddl",outline:I(()=>({syntax:{literals:[xe("--"),je[1],...["\\","# "].map(e=>F(e,(t,n)=>Re(t.text,n)?t.lineEnd(n):
b)),Zp,A('"',{raw:!0}),A("`",{raw:!0}),Xp,Qp],brackets:"()"},continues:eh,read:th,docs:"any"}))}});function oh(e,t,n){return p(e.tokens,t)==="case"&&e.scope.kind==="local"?S:cr(e,n)}var Ec,nh,rh,wc,Sc=m(()=>{"use strict";Ge();V();tt();Z();ue();sr();U();j();T();
Ec=/(#{1,20})("""(?=\s)|"|\/)/y,nh=E("#",(e,t)=>{let n=k(Ec,e.text,t);return n?q(e,Ec.lastIndex,n[2]+n[1]):b}),rh=E("/",(e,t)=>"=(,:".includes(e.text[e.before(t)-
1])&&!" ),".includes(e.text[t+1])?ir(e,t):b);wc={name:"swift",suffixes:"swift",interpreters:"swift",outline:I(()=>({syntax:{literals:[...je,A('"""',{multiline:!0,
hole:"\\("}),A('"',{hole:"\\("}),nh,rh,Vt]},continues:ct,read:ne({function:"func init deinit subscript typealias associatedtype macro",type:"class struct enum p\
rotocol extension actor",member:"let var case",import:"import",modifiers:"public private fileprivate internal open package final static class override required \
convenience mutating nonmutating lazy weak unowned dynamic optional indirect nonisolated isolated distributed prefix postfix infix consuming borrowing __consumi\
ng",nameless:"init deinit subscript",refine:oh}),docs:"lines"}))}});function ah(e){let{count:t}=e.source,n=[{line:0,end:0,keys:[]}];for(let r=e.nextCode(1,t);r<=t;){let o=e.reach(r,t),i=e.firstChar(r)!==91&&k(Ac,e.text,e.from[r]);
i===!1&&n.push({line:r,end:o,keys:[]});let s=n[n.length-1];i&&s.keys.push(se(i[1],1,r,o)),s.end=o,r=e.nextCode(o+1,t)}return n}function ch(e){let t=[],n=[],r=new Set;
for(let{line:o,end:i,keys:s}of ah(e)){let a=o>0?e.code(o):"",c=a.replace(/^\[+\s*|\s*\]+$/g,""),l=a.startsWith("[["),d=r.has(c),u=c.includes(".")&&r.has(c.split(
".")[0]),f=l?s.find(h=>h.name==="name"):void 0;(l||u)&&r.add(c),f&&t.push(se(k(Ac,e.text,e.from[f.line])?.[2]??c,0,f.line,i)),o>0&&!(d&&f?.line===o+1)&&t.push(se(
c,+u,o,i));for(let h of s)!l&&!u&&i-o>120?t.push({...h,depth:1e3}):(!d||l&&h.name==="version")&&n.push(h)}return{definitions:t,members:n,imports:[],isCode:o=>e.
kinds[o]===z}}var sh,Ac,Lc,Oc=m(()=>{"use strict";Be();tr();U();he();T();sh={literals:[xe("#"),A('"""',{multiline:!0}),A("'''",{multiline:!0,raw:!0}),A('"'),A("\
'",{raw:!0})]},Ac=/([^=\n]{1,200}?)[ \t]*=[ \t]*(?:["']([^"'\n]{0,200}))?/y;Lc={name:"toml",suffixes:"toml",fileNames:"cargo.lock uv.lock poetry.lock pdm.lock g\
opkg.lock pipfile",outline:e=>ch(Yt(e,sh))}});function kc(e){let{text:t,starts:n,count:r}=e,o=new Int32Array(r+2).fill(-1);for(let i=1;i<=r;i++){let s=0;for(let a=n[i];a<n[i+1]-1&&o[i]<0;a++)t.charCodeAt(a)>
32&&(o[i]=s),s++}return o}var Tc=m(()=>{"use strict";T()});var hr,Rc,Po,lh,Fo,vc,Cc=m(()=>{"use strict";_o();Tc();T();hr=/("[^\n]{0,999}?"|'[^\n]{0,999}?'|[^\s#"'[{][^\n]{0,999}?)[ \t]*:(?=\s|$)/y,Rc=/(?:[ \t]+[&!]\S*){0,2}[ \t]*(?:#|\r?\n|$)/y,
Po=/-(?: +|(?=\s|$))/y,lh=/(?:---|\.\.\.)(?:\s|$)|%/y,Fo=class{source;indents;constructor(t){this.source=t,this.indents=kc(t);for(let n=1;n<=t.count;n++)t.text[t.
starts[n]+this.indents[n]]==="#"&&(this.indents[n]=-1)}isKey(t){return this.indents[t]>=0&&y(hr,this.source.text,this.source.starts[t]+this.indents[t])}nodes(t,n,r){
let o=[];for(let i=t;i<=n;i++){let s=(i===t?r:void 0)??this.indents[i];if(s<0||s===0&&y(lh,this.source.text,this.source.starts[i]))continue;let a=this.nodeAt(i,
s,n);a&&o.push(a),i=a?.end??i}return o}nodeAt(t,n,r){let{text:o,starts:i}=this.source,s=i[t]+n;if(y(Po,o,s)){let d=Po.lastIndex,u=this.blockEnd(t,n,r,!1);if(y(Rc,
o,s+1))return{name:void 0,line:Math.min(t+1,u),end:u,inside:{line:t+1}};let f=y(hr,o,d)?{line:t,column:d-i[t]}:void 0;return{name:void 0,line:t,end:u,inside:f}}
let a=k(hr,o,s);if(!a)return;let c=y(Rc,o,hr.lastIndex),l=this.blockEnd(t,n,r,c);return{name:a[1].replace(/^["']|["']$/g,""),line:t,end:l,inside:c?{line:t+1}:void 0}}blockEnd(t,n,r,o){
let{text:i,starts:s}=this.source,a=t;for(let c=t+1;c<=r;c++){let l=this.indents[c];if(!(l<0)){if(l<n||l===n&&!(o&&y(Po,i,s[c]+l)))break;a=c}}return a}},vc={name:"\
yaml",suffixes:"yaml yml",fileNames:"yarn.lock pubspec.lock podfile.lock .clang-format citation.cff",outline(e){let t=new Fo(e),n=({inside:r,end:o})=>r?t.nodes(
r.line,o,r.column):[];return fr(t.nodes(1,e.count),n,r=>t.isKey(r))}}});function Bo(e,t){return t&&!t.includes(" ")?dh.find(n=>` ${n[e]??""} `.includes(` ${t} `)):void 0}function Jt(e,t){return Bo("fileNames",hn(e).toLowerCase())??Bo(
"suffixes",Pe(e))??Bo("interpreters",uh.exec(t.slice(0,200))?.[1])??(Pe(e)===""&&fh.test(t)?Do:ha)}var dh,uh,fh,gr=m(()=>{"use strict";Xe();Xs();ea();ia();ua();
ga();ba();Da();Ga();ja();Ka();Za();ec();nc();ac();lc();pc();yc();xc();Sc();Oc();Cc();dh=[$a,Ma,_a,tc,da,cc,ya,Ua,wc,mc,Qs,Vs,Js,Zs,sc,Ja,ra,oa,Do,bc,Ha,vc,Lc,Wa,
Qa,Xa],uh=/^#!\s*\S*\/(?:env\s+(?:-\S+\s+|\w+=\S*\s+)*)?([a-z-]+)/,fh=/^(?:function )?[\w:.-]{1,80} ?\(\)\s{0,9}\{/m});function mh(e){let t=new Map;for(let{depth:n,line:r}of e){let o=t.get(n);o===void 0?t.set(n,[r]):o[o.length-1]!==r&&o.push(r)}return[...t].sort(([n],[r])=>n-r).
map(([,n])=>n)}function Nc(e,t,n){let r=e.limit;e.limit=n;let o=t.length<=n.maxLines&&e.show(t);return e.limit=r,o}function ph(e,t){let n=e.limit.maxLines-e.lines,
r=1-Math.min(1,n/t.length),o=Math.max(Math.min(8,Math.ceil(n/3)),Math.ceil(n*.2*r),1),i=t[t.length-1]-t[0]+1,s=Array.from({length:o},()=>[]);for(let a of t)s[Math.
floor((a-t[0])*o/i)].push(a);o>1&&s[o-1].reverse();for(let a=0;s.length>0;a++)s=s.filter(c=>a<c.length&&e.show([c[a]]))}function Ic(e,t,n){let{maxLines:r,maxBytes:o}=e.
limit;if(Nc(e,n,e.limit))return!0;let i={maxLines:r*(1-.1),maxBytes:o*(1-.1)},s={maxLines:r-2,maxBytes:o-140},a=mh(t).find((u,f)=>!Nc(e,u,f?i:s))??[],{count:c}=e.
source;e.needsMarker=(u,f)=>e.definitionsIn(u,f)>0||(u===1||f===c)&&!e.isFiller(u,f);let l=(u,f)=>u===1||f===c?1/0:e.definitionsIn(u,f),d=e.gaps().filter(({from:u,
to:f})=>e.needsMarker(u,f));for(let u of d.sort((f,h)=>l(h.from,h.to)-l(f.from,f.to)))e.mark(u);return a.length>0&&ph(e,a),!1}var _c=m(()=>{"use strict"});function On(e,t){let n=0,r=e.length;for(;n<r;){let o=n+r>>1;e[o]<t?n=o+1:r=o}return n}var Wo,Ln,hh,yr,Go=m(()=>{"use strict";T();At();fn();Wo=1,Ln=2,hh=/^\s*(?:@?end|fi|done|esac|<\/\w+>|\/\/\/ <\/?\w+>)\W*$/;
yr=class{bytes=0;lines=0;limit;needsMarker=()=>!1;source;width;flags;shown;definitions;constructor(t,n,r){this.source=t,this.definitions=n,this.limit=r,this.width=
ye(t.count),this.flags=new Uint8Array(t.count+2),this.shown=[0,t.count+1]}has(t){return this.flags[t]===Wo}definitionsIn(t,n){return On(this.definitions,n+1)-On(
this.definitions,t)}bytesOf(t){return cs(this.source,t,this.width)}isFiller(t,n){let{source:r}=this;for(let o=t;o<=n;o++){let i=r.starts[o],s=r.end(o);for(;i<s&&
!W(r.text.charCodeAt(i));)i++;if(i<s&&(s-i>20||!hh.test(r.line(o))))return!1}return!0}gaps(){let{shown:t}=this,n=[];for(let r=1;r<t.length;r++)t[r]>t[r-1]+1&&n.
push({from:t[r-1]+1,to:t[r]-1});return n}show(t){let{bytes:n,lines:r}=this;this.split(t,!1);let o=this.lines<=Math.max(r,this.limit.maxLines)&&this.bytes<=Math.
max(n,this.limit.maxBytes);return o?this.split(t,!0):this.restore(n,r),o}mark({from:t,to:n}){if(this.flags[t]===Ln)return!0;let r=this.bytes+this.markerBytes(t,
n);return r>this.limit.maxBytes||this.lines>=this.limit.maxLines?!1:(this.flags[t]=Ln,this.restore(r,this.lines+1),!0)}render(){let{shown:t,source:n,width:r}=this,
o=[];for(let i=1;i<t.length;i++){let s=t[i-1]+1,a=t[i];this.flags[s]===Ln&&o.push(Pt(s,a-1,this.definitionsIn(s,a-1),r)),a<=n.count&&o.push(un(a,n.line(a),r))}return o.
join(`
`)}restore(t,n){this.bytes=t,this.lines=n}markerBytes(t,n){return Hn(t,n,this.definitionsIn(t,n),this.width)}split(t,n){let{shown:r,flags:o}=this;for(let i=0;i<
t.length;){if(o[t[i]]===Wo){i++;continue}let s=On(r,t[i]),a=r[s-1]+1,c=r[s]-1;for(n?o[a]=0:o[a]===Ln&&this.restore(this.bytes-this.markerBytes(a,c),this.lines-1);i<
t.length&&t[i]<=c;a=t[i++]+1)this.leaveGap(a,t[i]-1,n),n?(o[t[i]]=Wo,r.splice(s++,0,t[i])):this.restore(this.bytes+this.bytesOf(t[i]),this.lines+1);this.leaveGap(
a,c,n)}}leaveGap(t,n,r){t>n||!this.needsMarker(t,n)||(r?this.flags[t]=Ln:this.restore(this.bytes+this.markerBytes(t,n),this.lines+1))}}});function ft(e,t){let n=0;return()=>n<e.length?t(e[n++]):void 0}function Pc(e,t,n){return new Uo(e,t,n).selection}var gh,Mc,yh,bh,$c,xh,Eh,wh,Dc,Uo,Fc=m(()=>{"us\
e strict";T();_c();he();Go();gh=10,Mc=.15,yh=2e3,bh=300,$c=12,xh=4,Eh=/^\W*(?:<\/?\w+>\W*$|eslint-|biome-ignore|prettier-|@ts-|noinspection|NOLINT|type: ignore|pylint|rubocop|swiftlint|stylelint|shellcheck|\$FlowFixMe|[ru]["']+$)/,
wh=(e,t)=>e.line-t.line,Dc=(e,t)=>e.depth-t.depth||e.line-t.line,Uo=class{selection;source;outline;inSignature;constructor(t,n,r){this.source=t,this.outline=n,this.
inSignature=new Uint8Array(t.count+2);let o=n.definitions.toSorted(wh),i=[];for(let{line:l}of o)l!==i[i.length-1]&&i.push(l);this.selection=new yr(t,i,r),Ic(this.
selection,o,i);let s=o.filter(({line:l})=>this.selection.has(l));if(s.length===0&&n.members.length+n.imports.length===0||!this.markLongGaps(s))return;let a=t.printedLength(
r.maxBytes/Mc)*Mc,c=s.length>0&&this.hugeGap()?bh:0;this.selection.limit={...r,maxBytes:Math.min(r.maxBytes,Math.max(yh,a)-c)},this.showDetail(s.sort(Dc)),this.
selection.limit=r,s.length>0&&this.showSignposts()}markLongGaps(t){let{selection:n,inSignature:r}=this;for(let{line:i,signatureEnd:s}of t)s>i&&r.fill(1,i+1,s+1);
let o=n.needsMarker;return n.needsMarker=(i,s)=>s-i+1>=gh||r[i]===1||o(i,s),this.markGaps()}markGaps(t=this.selection.needsMarker){let{selection:n,inSignature:r}=this,
o=n.gaps().filter(({from:i,to:s})=>t(i,s));return o.sort((i,s)=>r[s.from]-r[i.from]||s.to-s.from-(i.to-i.from)),o.every(i=>n.mark(i))}showDetail(t){let{selection:n,
outline:r}=this;this.showSignatures(t);let o=r.members.toSorted(Dc),i=[...t,...o];this.inEvenShares([ft(o,({start:c,line:l})=>[...this.linesOf(c,l-1,!0),l]),ft(
i,c=>this.proseOf(c).slice(0,1)),ft(r.imports,({line:c,end:l})=>l>c&&this.hasWords(l)?[c,l]:[c])]);let s=n.needsMarker,a=(c,l)=>s(c,l)||!n.isFiller(c,l);this.markGaps(
a)&&(n.needsMarker=a,this.inEvenShares([ft(i,c=>this.proseOf(c)),ft(r.imports,({line:c,end:l})=>n.has(c)?this.linesOf(c+1,l):[])]))}showSignatures(t){let n=[],r=[];
for(let i of t){let{start:s,line:a,signatureEnd:c}=i;a-s>$c?n.push([s]):s<a&&n.push(this.linesOf(s,a-1,!0)),c-a>$c?r.push(i):c>a&&n.push(this.linesOf(a+1,c))}this.
inEvenShares([ft(n.sort((i,s)=>i.length-s.length),i=>i)]);let o=new Map(r.toReversed().map(i=>[i.name,i]));for(let i of[!0,!1]){let a=r.filter(c=>o.get(c.name)===
c===i).map(c=>ft(this.outline.parametersOf?.(c)??[],l=>[l]));this.inEvenShares(a,1)}this.inEvenShares([ft(r,({line:i,signatureEnd:s})=>this.linesOf(i+1,s))])}hugeGap(){
return this.selection.gaps().find(({from:t,to:n})=>n-t>Math.max(120,this.source.count/2))}showSignposts(){let{selection:t,source:n,outline:r}=this,o=this.hugeGap();
for(let i=1;o&&i<4;i++){let s=o.from+Math.floor((o.to-o.from)*(i-.25)/4),a=s+Math.min(120,o.to-o.from>>3),c=this.linesOf(s,a).filter(u=>r.isCode(u)&&this.hasWords(
u)),l=u=>n.line(u).search(/\w/),d=c.sort((u,f)=>l(u)-l(f))[0];d&&t.show([d])}}inEvenShares(t,n=xh){let{selection:r}=this,o=t.map(i=>({next:i,spent:0,misses:0}));
for(;o.length>0;){let i=o[0],s=i.next(),a=r.bytes;s?.length&&(i.misses=r.show(s)?0:i.misses+1),i.spent+=r.bytes-a,s===void 0||i.misses>=n?o.shift():o.length>1&&
i.spent>o[1].spent&&o.sort((c,l)=>c.spent-l.spent)}}linesOf(t,n,r=!1){let o=[];for(let i=t;i<=n;i++)(!r||this.outline.isCode(i))&&o.push(i);return o}hasWords(t){
return Yn(this.source.text,this.source.starts[t],this.source.end(t))}proseOf(t){return(this.selection.has(t.line)&&this.outline.docOf?.(t)||[]).filter(r=>this.hasWords(
r)&&!Eh.test(this.source.line(r)))}}});function Ct(e,t){let n=new Map;for(let r of e){let o=t(r);n.set(o,(n.get(o)??0)+1)}return n}function He(e,t){let n=new Map;for(let r of e){let o=t(r),i=n.get(o);
i?i.push(r):n.set(o,[r])}return[...n.values()]}function mt(e){let t=[];for(let n of e)n.forEach((r,o)=>{t[o]??=[],t[o].push(r)});return t.flat()}var kn=m(()=>{"\
use strict"});function Ce(e,t=""){return new RegExp(e.map(({source:n})=>n).join("|"),t)}function Zt(e){return new RegExp(`^(?:${Ce(e).source})`)}var br=m(()=>{"use strict"});function xr(e){let t=Bc.exec(e)??(Wc.test(e)?Bc.exec(e.replace(Wc,"")):null);return t?t.input.slice(t[0].length):e}var Bc,Wc,jo=m(()=>{"use strict";br();Bc=Zt([
/\[?(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d[\d.,:+Z-]*\]?(?: |$)/,/[A-Z][a-z]{2} [ \d]\d \d\d:\d\d:\d\d \S+ \S+:(?: |$)/,/(?:#\d+ \d+\.\d+|\[\d+\]|\d+:|==\d+==)(?: |$)/,
/[a-z][\w.-]* +\|(?: |$)/,/(?!\S*(?:err|fa[it]|warn|crit|emerg|alert|pass))(?:\[[a-z][\w:-]*\]|[\w@/-]+:[a-z][\w:-]*:)(?: |$)/,/[\w@-]+\/[\w/-]+ [a-z][\w:-]*:(?: |$)/]),
Wc=/^[^\t]+\t[^\t]+\t/});function Nt(e,t){return Math.imul(e^t,2654435761)^e>>>15}function kh(e,t,n){let r=e.indexOf(n>255?"\u2019":e[t],t+1);return r<0||n===39?r:n===34&&(e.charCodeAt(
t-2)===58||e.startsWith(":",r+1))?-1:r}function Th(e,t,n,r,o){let i=r|o;return i&Qt?(i&~en)===(Xt|Qt)&&r!==Qt&&n>3&&n<8:!(i&jc)&&!(o&Xt&&i&Tn)?n<6||(i&en)!==0:(i&
Xt)!==0&&(e.endsWith("Error",t)||e.endsWith("Exception",t))}function Rh(e,t){return e===Lh&&t<=3||e===Oh&&t===2}function Er(e){let t=Kc,n=e.length,r=0;for(;r<n&&
t[e.charCodeAt(r)]===Ko;)r++;let o=1,i=r+1,s=0,a=0,c=0,l=!1,d=!0;for(;r<n;){let u=r,f=e.charCodeAt(r++),h=t[f];if(h===Ko)continue;let g=f,R=f;if(h&Gc){let x=0;for(;r<
n;r++){let w=e.charCodeAt(r),X=t[w];if(!(X&Gc)||w===46&&(r+1===n||e.charCodeAt(r+1)===32))break;x|=X,g=Math.imul(g,31)+w|0}(h|x)&(Tn|Xt|Qt)?Th(e,r,r-u,h,x)?(R=!l&&
x===(Xt|en)?g:Ho,l=!0):(x===Qt&&Rh(f,r-u)&&(s=Nt(s,o)),g=Uc,R=Ho):g=f}else if(h===Hc&&d&&u>1&&e.charCodeAt(u-1)===32){let x=kh(e,u,f);d=x>0,d&&([r,g,R]=[x+1,Uc,
Ho])}g!==a&&(o=Nt(o,g)),R!==c&&(i=Nt(i,R)),a=g,c=R}return{shape:o,silhouette:i,statuses:s}}var Tn,Xt,Qt,jc,Ah,en,Gc,Ko,Hc,Kc,Uc,Ho,Lh,Oh,zo=m(()=>{"use strict";
T();Tn=1,Xt=2,Qt=4,jc=8,Ah=16,en=32,Gc=63,Ko=64,Hc=128,Kc=new Uint8Array(65536).fill(Tn|en,216).fill(0,8192,11264);for(let[e,t]of[["abcdef",Tn],["ghijklmnopqrst\
uvwxyz",Tn|en],["ABCDEFGHIJKLMNOPQRSTUVWXYZ",Xt|en],["0123456789",Qt],["_./\\@$",jc],["-",Ah],[" 	",Ko],["'\"`\u2018",Hc]])for(let n of e)Kc[n.charCodeAt(0)]=t;
Uc=-1,Ho=-2,Lh=53,Oh=54});function qo(e){return e.includes("\x1B")?e.replace(vh,""):e}function zc(e){return e.trimEnd().lastIndexOf("\r")+1}function Yc(e){let t=e.indexOf("\r");if(t<0)return e;
if(t===e.length-1)return e.slice(0,t);let n=zc(e),r=e.indexOf("\r",n);return e.slice(n,r<0?e.length:r)}function Vo(e,t){let n=qo(e===""||e.endsWith(`
`)?e:`${e}
`);for(let r=0,o=n.indexOf(`
`);o>=0;r=o+1,o=n.indexOf(`
`,r))t(Yc(n.slice(r,o)))}function Ch(e){return e.startsWith("\uFEFF")?e.slice(1):e}function Nh(e,t){return e.length<=t?e:e.slice(0,(e.charCodeAt(t)&64512)===56320?
t-1:t)}function Sr(e){return` ${e}`.slice(1)}function Yo(e){let t=Sr(Nh(e,2e3));return{start:t,cut:e.length-t.length}}var vh,wr,Ar=m(()=>{"use strict";vh=/\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[ -/]*[0-~])?/g;
wr=class{visit;started=!1;pending="";overflow;constructor(t){this.visit=t}write(t){let n=this.started?t:Ch(t);this.started||=t!=="";let[r,o]=[n.indexOf(`
`),n.lastIndexOf(`
`)];r>=0&&(this.finish(this.pending+n.slice(0,r)),Vo(n.slice(r+1,o+1),i=>this.show(i))),this.pending+=n.slice(o+1),this.pending.length>64e3&&this.shed()}end(){let t=this.
pending!==""||this.overflow!==void 0;return t&&this.finish(this.pending),t}show(t){if(t.length<=2e3)this.visit(t,0);else{let{start:n,cut:r}=Yo(t);this.visit(n,r)}}finish(t){
let{start:n,cut:r}=this.continuedBy(t);this.pending="",this.overflow=void 0,this.visit(n,r)}shed(){let t=this.pending.slice(-2e3),n=t.includes("\x1B")?t.slice(t.
lastIndexOf("\x1B")):"",r=this.pending.slice(0,this.pending.length-n.length),o=qo(r);this.overflow=this.continuedBy(o),this.pending=(o.includes("\r",o.trimEnd().
length)?"\r":"")+Sr(n)}continuedBy(t){let n=qo(t),r=Yc(n);if(!this.overflow||zc(n)>0)return Yo(r);let{start:o,cut:i}=this.overflow;return i>0?{start:o,cut:i+r.length}:
Yo(o+r)}}});function el(e){let t=Xc.test(e),n=Ph.test(e)||Fh.test(e);return t||$h.test(e)?!n&&Zc.test(e)&&!Dh.test(e)?"tally":"title":n?Gh.test(e)?"warning":"error":Bh.test(
e)&&!Qc.test(e)?"error":void 0}function Jo(e){if(!e)return"blank";if(Jc.test(e)||Ih.test(e)&&!Xc.test(e)&&!qc.test(e))return"pass";if(_h.test(e))return"source";
let t=el(e);return t!=="title"&&!qc.test(e)&&Mh.test(e)?"frame":t||(Zc.test(e)?"tally":Qc.test(e)?"warning":Vc.test(e)&&Vc.test(e.replace(Uh,""))?"doubt":"plain")}
function we(e){return e==="title"||e==="error"}function tl(e){if(Jc.test(e)||!Wh.test(e))return!1;let t=xr(e).trim();return el(t)!==void 0&&we(Jo(t))}var Jc,Ih,
_h,Mh,Zc,Xc,$h,Dh,qc,Ph,Fh,Bh,Wh,Gh,Qc,Vc,Uh,Rn=m(()=>{"use strict";jo();br();Jc=Zt([/[^\w"'+<>]{0,12}(?:[✓✔√✅↓○﹣]|(?:ok|OK|PASS(?:ED)?|Passed|RUN|CONT|PAUSE|SKIP(?:PED)?|XFAIL)(?:$|[\s\]]))/,
/\(pass\)|# Subtest|--- (?:PASS|SKIP)|(?:PASS|SKIP|XFAIL): |(?:not ok|[✖⚠]) .*# (?:TODO|SKIP)|# +Failed \(TODO\)/]),Ih=Ce([/(?:(?:\.\.|\s\s) ?(?:ok|OK|Passed)|\s(?:\[OK\]|PASS(?:ED)?:?|SKIPPED|XFAIL|STARTED|[✓✔]))(?: +[[(]?[\d .]+\w*%?[\])]?)?$/,
/\.\.\. ?(?:ignored|skipped|expected failure)|\s(?:SKIPPED|XFAIL) \(|\(PENDING\b|\] PASSED |"(?:pass|passed)"[,}]/]),_h=/^(?:[>❯] *)?\d* *[|│┃▕](?: |$)|^[\^~]+$/,
Mh=Ce([/^(?:\w+ (?:error|ERR!|verbose stack) +|\[ERROR\]\s+|# +)?at \S.*(?::\d|\)$|line \d)/,/^File ".*", line \d+|^(?:at|by) 0x|\(node:[\w/]+:\d/,/^(?:#\d* +|from |❯ |› |--> |\d+: +)\S.*[:(]\d/,
/^(?:\S+ ){0,2}[^\s:]{0,300}\.[a-z]\w*:\d+(?::\d+)?[)\]]?(?::in [`'][^:]*'|: in \w+| \+0x\w+|:)?$/]),Zc=Ce([/(?:^|[\s(,])[1-9]\d* (?:\w+ )?(?:failed|failing|failures?|errors?|errored|problems?|offenses?|issues?)\b(?!:)/,
/\b(?:fail(?:ed|ures?)?|errors)"?(?:: *|=|\s+)[1-9]\d*(?:$|[,.)}]|\s+\D)/],"i"),Xc=Zt([/[^\w"']{0,12}[✗✘✕✖×❌●⨯] *\S|not ok\b|\(fail\)|\d+\) \S|Failed \S+ \[/,
/_{2,} .+ _{2,}$|-{4} .+ -{4}$|Traceback \(|(?:Failure|Error):$/]),$h=/\bFAIL(?:ED|URE)?\b|\*\*\* ?[A-Z[]|\.\.\. ERROR$|":"fail(?:ed)?"| [✗✘] /,Dh=/^not ok|^\d+\)/,
qc=/^(?:\S*(?:Error|Exception):|Error |error:|ERROR|FAIL)/,Ph=Zt([/(?:npm )?(?:error|Error|ERR|Failed|Fatal)\b |\d+:\d+ +(?:error|✖) |<(?:failure|error)\b|E {2,}\S/,
/Caused by|Exception in |[A-Z]{1,4}\d{3,4}:? \S/]),Fh=Ce([/\b(?:ERROR|ERR!|FATAL|CRITICAL|SEVERE|PANIC|SIG(?:SEGV|ABRT|KILL|BUS|ILL|FPE))(?!\w)/,/(?:^|[\s[(])(?:[Ee]rror|[Ff]atal|[Pp]anic|Failure|Exception)(?: ?\[[\w/-]+\]| [A-Z]+\d+| \([\w-]+\))?(?:[:\]]|\):)/,
/\w(?:Error|Exception|Failure)(?::| \[| \{|$)|: Failure$|\bpanicked at|Unhandled|Uncaught/,/[Aa]ssertion\b.{0,200} failed|Segmentation fault|core dumped|undefined (?:reference|symbol)|command not found/,
/(?:level|severity|lvl)"?[:=] ?"?(?:error|fatal|crit|panic|[56]0\b)|\[(?:crit|emerg|alert)\]/,/(?:status\w*"?[:=] ?|HTTP\/[\d.]+"? |\b(?:GET|POST|PUT|PATCH|DELETE) \S+ (?:\S+ )?)5\d\d\b(?! ?ms)/]),
Bh=/^[^\s:]+\.\w+(?::\d+:\d+:?|\(\d+,\d+\):) +(?!note|required|in )\S/,Wh=/[Ee]rr|ERR|[Ff]a[it]|FA[IT]|[Pp]anic|xception|not [of]|[✗✘✕✖×❌●⨯]|\d\)|\.\w+:\d|__ |-- |\*\*\*|Caus|Trace|Un[hc]|undef|fault|dumped|CRIT|SEVERE|PANIC|SIG|crit|emerg|alert|E {2}|[A-Z]\d{3}|\b(?:5\d\d?|60)\b/,
Gh=/^\W?(?:\S+ )?(?:WARN|warning\b)/,Qc=/\bWARN|(?:^|[\s[="])[Ww]arn(?:ing)?\b|\wWarning:|level"?: ?40\b|\bdeprecated\b|⚠/,Vc=Ce([/\b(?:err(?:or)?|fail(?:s|ed|ure|ing)?|fatal|panic|exception|crash(?:ed)?|abort(?:ed|ing)?|killed|denied)\b/,
/\b(?:refused|timed out|cannot|can't|could not|couldn't|unable to|not found|no such|out of memory|mismatch)\b/,/\b(?:unexpected|undefined|unresolved|deadlock|conflict|rejected|exceeded|violat\w+|want(?:ed)?|expected)\b/,
/\bexit(?:ed)?(?: with)?(?: code| status)?[ :=]+[1-9]|\binvalid\b|^[^\s:]+\.\w+:\d+: /],"i"),Uh=/\b(?:0|no) (?:error|fail\w+)|\b(?:err(?:or)?|fail(?:ed)?)"?[:= ]+(?:0\b|null|nil|false)/gi});function nl(e){return jh.test(e)}function Zo(e){return Hh.test(e)}function rl(e){return Kh.test(e)}function ol(e){return/\b(?:pass|succe|ok\b|0 (?:fail|error))/i.
test(e)}function pt(e){return/[\p{L}\d]/u.test(e)}function Xo(e){return/^([-=_*~─━═])\1{9,}$/.test(e)}function il(e){return/^(?:\w+:? )?\S{0,300}[\w-]\.[a-z]\w*:?$/.
test(e)}function sl(e){return/^[a-z][a-z ]* (?:FAIL(?:ED)? [a-z ]+|[A-Z]\w+(?:Error|Exception))$/.test(e)}function al(e){return(e.match(/[\w-]{6,}/g)??[]).filter(
t=>/\d.*\d/.test(t))}function Qo(e){let t=e.replace(/\b(?:FAIL(?:ED)?|ERROR)\b:?|^\d+\)|\(?[\d.]{1,12} ?m?s\)?$/g,"");return/[\p{L}\d](?:.*[\p{L}\d])?/u.exec(t)?.[0]??
""}var jh,Hh,Kh,vn=m(()=>{"use strict";br();jh=Ce([/node_modules|\bnode:|\(<anonymous>\)|\(native\)|(?:site|dist)-packages|<frozen |<internal:|\/lib\/python\d/,
/\/usr\/(?:local\/)?(?:lib|share|include|go)|\/(?:gems|vendor|rustc|\.cargo|pkg\/mod)\/|\/src\/(?:runtime|testing)\//,/^(?:at )?(?:javax?|jdk|sun|kotlin|scala|System|Microsoft|org\.(?:junit|apache|springframework|gradle))\./,
/\b__libc_|\(internal\/|\bext:/]);Hh=Ce([/^(?:[#│] +)?(?:[-+>](?![-+>])|=> |E {2})|[!=]==? |\^ \w|-- \w/,/\b(?:expect(?:ed)?|actual|received|got|want(?:ed)?|left|right|but was|which is|found|required|assert\w*)\b/],
"i");Kh=Ce([/\d (?:\w+ )?(?:pass(?:ed|ing)|succe\w+|tests?|examples?|specs?|runs|assertions|checks|warnings?)\b/,/\b(?:tests?|pass(?:ed)?|result|total)(?: run)?\b[:=\s]\s*(?:\d|ok|pass)|\bsuccess|\ball .* passed|^ok$/],
"i")});function Yh({number:e,text:t,cut:n},r){let o=xr(t.slice(0,2e3)),i=o.trim(),s=Jo(i),{shape:a,silhouette:c}=Er(o);return{number:e,text:t,cut:n,index:r,words:i,indent:o.
slice(0,o.length-o.trimStart().length).replaceAll("	","        ").length,shape:Nt(a,s.charCodeAt(0)),silhouette:c,tone:s,occurrences:0,listed:!1,routine:!1,foreign:s===
"frame"&&nl(i),heading:void 0}}function Ke(e,t,n){let r=e[t.index+n];return r?.number===t.number+n?r:void 0}function qh(e){let t=new Uint8Array(e.length),n=-1/0;
for(let{tone:r,index:o}of e)we(r)&&t.fill(1,Math.max(0,o-ei.before),o),(we(r)||r==="frame"&&o-n<=ei.after)&&(n=o),r==="pass"&&(n=-1/0),o-n<=ei.after&&(t[o]=1);return e.
filter(({index:r})=>!t[r])}function Vh(e){let t=Ct(e,({shape:s})=>s),n=qh(e),r=Ct(n,({shape:s})=>s),o=Ct(n,({silhouette:s})=>s),i=Ct(new Map(n.map(s=>[s.shape,s])).
values(),({silhouette:s})=>s);for(let s of e){let a=i.get(s.silhouette)??0,c=r.get(s.shape)??0;s.occurrences=t.get(s.shape)??0,s.listed=a>=cl.shapes&&(o.get(s.silhouette)??
0)<=a*cl.repeats,s.routine=s.listed||c>ze&&c*2>s.occurrences,s.listed&&sl(s.words)&&(s.tone="plain")}}function Jh(e){for(let t of e.filter(({foreign:n})=>n)){let[
n,r]=[Ke(e,t,-1),Ke(e,t,1)];r&&r.indent>t.indent&&!we(r.tone)?r.foreign||=r.tone!=="frame":n&&n.indent<t.indent&&/^[\d:\s]*\S+$|\)$/.test(n.words)&&(n.foreign||=
n.tone==="plain"&&e[t.index+1]?.indent<=n.indent+1)}}function Zh(e){let t=[],n,r;for(let o of e){let i=Ke(e,o,-1);if(i||([t,n]=[[],void 0]),!!pt(o.words)){for(;(t.
at(-1)?.indent??-1)>=o.indent;)t.pop();r&&o.number-r.number>zh&&(r=void 0),o.heading=(/^(?:line )?\d+[: ]/i.test(o.words)?n:void 0)??t.at(-1)??r,t.push(o),il(o.
words)&&(n=o),i&&Xo(i.words)&&Xo(e[o.index+1]?.words??"")&&(r=o)}}}function ll(e){let t=e.map(Yh);return Vh(t),Jh(t),Zh(t),t}var ze,cl,ei,zh,Nn=m(()=>{"use stri\
ct";kn();jo();zo();Ar();Rn();vn();ze=3,cl={shapes:12,repeats:8},ei={before:2,after:12},zh=12});function dl({occurrences:e,listed:t}){return e<=ze&&!t}function eg(e){let t=e.filter(({tone:n})=>n==="tally").reverse();return He(t,({shape:n})=>n).map(([n])=>n)}
function tg(e,t){let n=o=>t.includes(o)&&ol(o.words),r=e.slice(0,ti).find(o=>n(o)||we(o.tone));return e[0]?.tone==="pass"||r!==void 0&&!we(r.tone)}function ng({
tone:e,words:t}){return e==="tally"||e==="title"&&!t.startsWith("Traceback")}function ul(e){let t=e.slice(-Xh).filter(({words:s})=>pt(s)).reverse(),n=eg(e).slice(
0,ze),r=n.flatMap(({index:s})=>e.slice(Math.max(0,s-2),s+2)),o=[...t,...r].filter((s,a)=>rl(s.words)&&(dl(s)||a<ti&&s.tone!=="pass")),i=t.slice(0,ti).filter(s=>dl(
s)&&!["frame","pass","error"].includes(s.tone));return{verdict:[...n.slice(0,2),...o.slice(0,2),...t.slice(0,1)],remarks:[...new Set([...n,...o,...i])].slice(0,
Qh),green:tg(t,o)&&!e.some(ng)}}var Xh,ti,Qh,fl=m(()=>{"use strict";kn();Nn();Rn();vn();Xh=40,ti=8,Qh=12});function og(e,t,n){return e.tone==="pass"||e.tone==="title"?!0:e.tone==="error"?n&&!/^E {2}/.test(e.words):e.tone===t.tone&&e.silhouette===t.silhouette?!0:e.tone===
"warning"&&e.indent<=t.indent&&(e.routine||!we(t.tone))}function ig(e,t){let n=[],r=t.tone!=="title",o=0;for(let i=Ke(e,t,1);i;i=Ke(e,i,1)){if(i.tone==="blank")
continue;if(og(i,t,r||o>1))break;r||=i.tone==="error";let s=i.indent>t.indent||i.tone==="frame"||i.tone==="source";if(!i.routine||i.tone==="error")o=0;else if(!s&&
++o>pl)break;(s||o===0)&&n.push(i)}return n}function sg(e,t,n){let r=[],o=0;for(let i=Ke(e,t,-1);i&&!(we(i.tone)||t.index-i.index>hl);i=Ke(e,i,-1)){if(i.tone===
"blank")continue;if(!(i.routine||i.tone==="pass"||n.has(i)&&i.occurrences>ze))r.push(i);else if(++o>pl)break}return r}function ag(e,t,n){let r=[];for(let s=Ke(e,
t,-1);s;s=Ke(e,s,-1)){if(s.tone==="blank")return r;if(n.has(s)||s.tone==="pass"||s.tone==="warning"||r.push(s)>Lr)break}let[o,i]=r;return!o||o.listed&&i?.silhouette===
o.silhouette&&t.tone==="title"?[]:[o]}function cg(e){let t=e.filter(({tone:r})=>r==="frame");return Array.from({length:gl},(r,o)=>[t[o],t.at(-1-o)]).flat().filter(
r=>r!==void 0)}function lg(e){let t=n=>!!n&&/(?::|was|\|-)$/.test(n.words)&&Zo(n.words);return e.filter((n,r)=>n.tone!=="frame"&&(Zo(n.words)||t(e[r-1])))}function Or({
words:e,foreign:t}){return!t&&pt(e)}function dg(e,t,n,r){let o=t.filter(Or),i=n.filter(Or),s=o.find(({tone:x})=>x==="error"),a=o.filter(({tone:x})=>x!=="frame"&&
x!=="source"),c=a.filter(x=>x!==s&&!x.routine),[l,...d]=cg(o),u=lg(o),{heading:f}=e,h=[l,f?.tone==="pass"?void 0:f,...u.slice(0,2),...c.slice(0,Lr),...c.filter(
({index:x})=>s&&x>s.index).slice(0,Lr),...i.slice(0,Lr),...d,...u.slice(2,rg),...r.filter(Or)],g=new Set(h.filter(x=>x!==void 0)),R=o.filter(({routine:x,tone:w,
index:X})=>!x||w==="frame"||X<=e.index+hl);return{headline:e,cause:s,account:a,evidence:[...g],detail:[...new Set([...c,...i,...R])].filter(x=>!g.has(x)),libraryFrames:t.
filter(({foreign:x,tone:w})=>x&&w==="frame").slice(0,gl)}}function ml(e,t,n){let r=[];for(let o of e){if(n.has(o)||!t(o))continue;let i=ig(e,o);r.push(dg(o,i,sg(
e,o,n),ag(e,o,n)));for(let s of[o,...i])n.add(s)}return r}function ug(e){return e.tone==="warning"||e.tone==="tally"?!0:e.tone==="pass"||e.listed?!1:e.tone==="d\
oubt"||e.occurrences<=ze&&Or(e)}function yl(e){let t=new Set;return{failures:ml(e,({tone:r})=>we(r),t),suspects:ml(e,ug,t)}}var pl,hl,Lr,gl,rg,bl=m(()=>{"use st\
rict";Nn();Rn();vn();pl=2,hl=12,Lr=3,gl=2,rg=24});function kr({headline:e,cause:t,account:n}){return e.tone==="title"?t??n.find(({routine:r})=>!r)??e:e}function El(e){return kr(e).words.replace(/[\w./\\-]+/g,t=>/[\d./\\]/.
test(t)?"":t)}function xl(e,t){if(e.length===1)return[e];let n=new Map(e.map(i=>[i,[...new Set(t(i))]])),r=Ct([...n.values()].flat(),i=>i),o=i=>(r.get(i)??0)>=e.
length*mg;return He(e,i=>n.get(i)?.filter(o).join()??"")}function hg({account:e}){return e.slice(0,pg).map(({shape:t})=>t)}function gg([e]){return El(e).match(new RegExp(
"\\p{L}+","gu"))??[]}function yg(e){let[t,...n]=He(e,El);return mt([t,...n.sort((r,o)=>r.length-o.length)])}function bg(e){let t=e.filter(([n])=>kr(n).tone==="t\
itle").length;return e.length>fg||t>In?[mt(e)]:e}function ni(e){let t=He(e,r=>kr(r).shape).flatMap(r=>xl(r,hg)).map(yg),n=He(t,([r])=>kr(r).silhouette).flatMap(
r=>xl(r,gg));return mt(n.map(bg))}var In,fg,mg,pg,wl=m(()=>{"use strict";kn();In=40,fg=120,mg=.25,pg=12});function Ye(e,...t){return{lines:t.flat(),within:e}}function kg(e){let t=(n,r,o)=>Math.min(Math.max(e*n,r),o);return{needed:t(.4,8e3,1/0),useful:t(.1,3500,16e3),
spare:t(.07,2e3,6e3)}}function It(e){return e.map(([t])=>t)}function tn(e){return e.map(({headline:t})=>t)}function ri(e){return e.flatMap(({cause:t})=>t??[])}function nt(e,t,n=1/0){
return mt(e.map(r=>r[t].slice(0,n)))}function oi(e){let t=({headline:r,account:o})=>[r.heading,r,...o.slice(0,Tr)].map(i=>i?.words).join(`
`),n=r=>It(He(r.slice(0,r.length>In?xg:In),t)).slice(1);return mt(e.map(n))}function Tg(e,t){let r=[...new Set(e.slice(0,Sg).flatMap(({headline:o})=>al(o.words).
slice(0,Sl)))].map(o=>t.filter(({words:i,tone:s})=>s!=="pass"&&i.includes(o)));return mt(r.filter(({length:o})=>o<=Sl))}function Rg(e){let t=n=>n.length>ze?2:+(n[0].
headline.tone==="plain");return It(ni(e).sort((n,r)=>t(n)-t(r)||r[0].headline.index-n[0].headline.index))}function vg(e){let t=e.filter(({words:r,tone:o})=>pt(r)&&
o!=="pass");return He(t,r=>r.listed&&r.tone==="plain"?r.silhouette:r.shape).sort((r,o)=>r.length-o.length).map(([r])=>r)}function Cg(e){let t=e.slice(0,Ag).filter(
({headline:o})=>o.tone==="title"),n=t.filter(({cause:o})=>o).map(({headline:o})=>Qo(o.words)),r=o=>n.some(i=>Math.min(i.length,o.length)>=Lg&&(i.includes(o)||o.
includes(i)));return new Set(t.filter(({headline:o,account:i})=>i.length===0&&r(Qo(o.words))))}function Ng(e,t){let n=t.findIndex(({tone:o})=>o==="pass"),r=t.findLastIndex(
({tone:o})=>o==="pass");return e.every(o=>o.some(({headline:i})=>i.index>n&&i.index<r))}function Ig(e,{verdict:t,remarks:n}){let r=e.toSorted((i,s)=>i.length-s.
length).slice(0,Og),o=e.length<=ze?It(r.filter(({length:i})=>i===1)):[];return[Ye(1/0,t,tn(It(r))),Ye(Al.useful,n,ri(o),nt(o,"evidence"))]}function _g(e,{verdict:t,
remarks:n},r){let o=Cg(e.flatMap(c=>c.slice(0,In))),[i,s]=[It(e),oi(e)].map(c=>c.filter(l=>!o.has(l))),a=[...It(e),...oi(e)].filter(c=>o.has(c));return[Ye(1/0,t.
slice(0,1),tn(i),ri(i),t),Ye(r,tn(s),ri(s),nt([...i,...s],"evidence")),Ye(r,n,tn(a))]}function Ll(e,t){let{failures:n,suspects:r}=yl(e),o=ni(n),i=ul(e);if(i.green&&
Ng(o,e))return Ig(o,i);let s=n.length>0||r.some(({headline:{tone:h}})=>h==="doubt")||e.some(({tone:h})=>h==="tally"),{needed:a,useful:c,spare:l}=s?kg(t):Al,d=It(
o),u=Rg(r),f=u.slice(0,wg);return[..._g(o,i,a),Ye(c,tn(f),nt(d,"detail",Tr),Tg(d,e)),Ye(c,nt(f,"evidence"),nt(oi(o),"detail",Tr)),Ye(c,nt(d,"detail",Eg),nt(f,"d\
etail",Tr)),Ye(l,tn(u),nt(u,"evidence"),nt(d,"libraryFrames")),Ye(l,s&&n.length===0?vg(e):[])]}var xg,Tr,Eg,wg,Sg,Sl,Ag,Lg,Og,Al,Ol=m(()=>{"use strict";fl();kn();
bl();wl();Nn();vn();xg=3,Tr=25,Eg=80,wg=8,Sg=10,Sl=6,Ag=1e3,Lg=8,Og=4,Al={needed:2500,useful:1500,spare:0}});function si(e,t){let{lineCount:n,characters:r}=e;if(n===0)return[];let o=new ii(t,n);n<=Mg&&r<=$g&&o.add(e.lines,1/0);for(let{lines:i,within:s}of Ll(ll(e.lines),
r))for(let a of i)o.hides(a.number)&&o.add([a],s);return o.closeGaps(e.lines),o.inOrder()}var Mg,$g,ii,kl=m(()=>{"use strict";Nn();Ol();Mg=80,$g=8e3,ii=class{chosen=new Map;budget;lineCount;lines=1;bytes;constructor(t,n){
this.budget=t,this.lineCount=n,this.bytes=t.markerBytes}add(t,n){let r=+this.hides(t[0].number-1)+ +this.hides(t[0].number+t.length)-1,o=this.lines+t.length+r,i=t.
reduce((s,a)=>s+this.budget.bytesOf(a),this.bytes+r*this.budget.markerBytes);if(!(o>this.budget.lines||i>Math.min(n,this.budget.bytes))){for(let s of t)this.chosen.
set(s.number,s);this.lines=o,this.bytes=i}}closeGaps(t){for(let n of t){let{number:r}=n;this.hides(r)&&!this.hides(r-1)&&!this.hides(r+1)&&this.add([n],this.bytes)}}hides(t){
return t>=1&&t<=this.lineCount&&!this.chosen.has(t)}inOrder(){return[...this.chosen.values()].sort((t,n)=>t.number-n.number)}}});var Tl,Dg,ai,Pg,Rr,Fg,Rl,vl,Bg,Wg,Gg,_n,Mn,Cl=m(()=>{"use strict";zo();Ar();Rn();Tl=100,Dg=15e5,ai=25e5,Pg=5e5,Rr=512,Fg={before:30,after:120},Rl={before:3,after:12},
vl=50,Bg=400,Wg=20,Gg=30,_n=class{slots=new Int32Array(1<<17);add(t){let n=t>>>16<<1;return this.slots[n+1]=this.count(t)+1,this.slots[n]=t,this.slots[n+1]}count(t){
let n=t>>>16<<1;return this.slots[n]===t?this.slots[n+1]:0}},Mn=class{held=[];recent=[];looks=new _n;heldFailures=new Map;newFailures=new _n;oddities=new _n;start={
room:Dg};forFailures={room:ai};forRepeats={room:ai};forOddities={room:Pg};payer=this.start;holdUntil=0;lineCount=0;characters=0;add(t,n){let r=++this.lineCount;
this.characters+=t.length+n+1,this.recent[r%Rr]={number:r,text:t,cut:n},this.judge(t.length>2e3?t.slice(0,2e3):t),this.start.room>0?this.hold(r,this.start):r<=this.
holdUntil&&this.hold(r,this.payer)}excerpt(){let{lineCount:t,characters:n}=this,r=Math.max(1,t-Rr+1),o=this.held.filter(({number:i})=>i<r);for(let i=r;i<=t;i++)
o.push(this.recent[i%Rr]);return{lines:o,lineCount:t,characters:n}}judge(t){let{shape:n,silhouette:r,statuses:o}=Er(t),i=Nt(n,o),s=this.looks.add(i);s>vl||this.
newFailures.count(r)>=Bg||(tl(t)?this.holdFailure(i,r):s===1&&this.forOddities.room>0&&this.oddities.add(r)<=Gg&&this.open(Rl,this.forOddities))}holdFailure(t,n){
let r=this.heldFailures.get(t)??0,o=r===0?this.forFailures:this.forRepeats;if(r>=vl||o.room<=0)return;this.heldFailures.set(t,r+1);let i=r===0?this.newFailures.
add(n):r;this.open(i<=Wg&&o.room>ai/3?Fg:Rl,o),o.room-=Tl}open({before:t,after:n},r){let o=Math.max(this.lineCount-t,(this.held.at(-1)?.number??0)+1);for(let i=o;i<
this.lineCount;i++)this.hold(i,r);this.lineCount+n<=this.holdUntil||(this.holdUntil=this.lineCount+n,this.payer=r)}hold(t,n){let{text:r,cut:o}=this.recent[t%Rr];
this.held.push({number:t,text:Sr(r),cut:o}),n.room-=Math.min(r.length,2e3)+Tl}}});function Il(e,t){let n=new Mn;return Vo(e,r=>n.add(r,0)),si(n.excerpt(),t)}function Nl({text:e,cut:t}){return t?`${e} \u22EF +${t} chars
`:`${e}
`}function ci(e){return e?`\u22EF ${e} line${e===1?"":"s"}
`:""}var vr,li=m(()=>{"use strict";dn();kl();Cl();Ar();vr=class{sieve=new Mn;unfinished=!1;async read(t){let n=new wr((r,o)=>this.sieve.add(r,o));for await(let r of t)
n.write(r);this.unfinished=n.end()}render(t,n=1/0){let r=this.sieve.excerpt(),o=$e(ci(r.lineCount)),i=si(r,{lines:t,bytes:n,markerBytes:o,bytesOf:l=>$e(Nl(l))}),
s="",a=0;for(let l of i)s+=ci(l.number-a-1)+Nl(l),a=l.number;return i.length===r.lineCount&&i.every(({cut:l})=>l===0)&&this.unfinished?s.slice(0,-1):s+ci(r.lineCount-
a)}}});function _l({text:e,count:t},n){let r=ye(t),o=Il(e,{lines:n.maxLines,bytes:n.maxBytes,markerBytes:Hn(t,2*t,0,r),bytesOf:({number:c,text:l})=>$e(un(c,l,r))+1}),i=(c,l)=>c>
l?[]:[Pt(c,l,0,r)],s=o.flatMap(({number:c,text:l},d)=>[...i((o[d-1]?.number??0)+1,c-1),un(c,l,r)]),a=o.at(-1);return{text:a?[...s,...i(a.number+1,t)].join(`
`):"",shown:o.length}}var Ml=m(()=>{"use strict";li();dn();At();fn()});var $l={};Me($l,{skeletonOf:()=>di});function di(e,t,n){if(Pe(e)==="log")return{language:"log",..._l(t,n),definitions:0,omitted:0};let r=Jt(e,t.text),o=Pc(t,r.outline(
t),n),i=o.definitionsIn(1,t.count),s=t.count,a=0;for(let{from:c,to:l}of o.gaps())s-=l-c+1,a+=o.definitionsIn(c,l);return{language:r.name,text:o.render(),shown:s,
definitions:i,omitted:a}}var ui=m(()=>{"use strict";gr();Xe();Fc();Ml();he()});function Hg(e){return/^(?:md|mdx|markdown)$/.test(Pe(e))&&(jg.test(hn(e))||pn(e.toLowerCase()).includes(".claude"))}function nn(e,t){if(t.disabled)return{pass:"\
CB_DISABLE is set"};let n=t.pass.find(r=>xs(e,r));return n?{pass:`it matches ${n} in CB_PASS`}:Ug.test(Pe(e))?{pass:"it is an image, a PDF or a notebook"}:Hg(e)?
{pass:"it instructs the agent"}:void 0}function fi(e,t){let n=mo(e);return n?{pass:`it ${n}`}:e.size<=t.minLines?Dl(t):nn(e.realPath,t)}async function mi(e,t,n){
if(t.count<=n.minLines)return Dl(n);let{skeletonOf:r}=await Promise.resolve().then(()=>(ui(),$l)),o=r(e,t,n);if(o.language==="log"?o.shown===0:o.definitions===o.
omitted)return{pass:"it has no definition to show"};let s=ms(e,t.count,o),a=2*$e(s);return t.printedLength(a)<a?{pass:"its skeleton would save less than half"}:
{text:s,skeleton:o,source:t}}async function pi(e,t,n,r){let o=await Lt(e,n);return typeof o=="string"?{pass:`it ${o}`}:mi(t,o,r)}async function Cr(e,t,n){let r=await e.
stat(t),o=nn(t,n)??fi(r,n)??await pi(e,t,r,n);return"pass"in o?o:{...o,...r}}var Ug,jg,Dl,$n=m(()=>{"use strict";he();dn();de();Xe();Kn();Es();go();Ug=/^(?:png|jpe?g|gif|webp|pdf|ipynb)$/,
jg=/^(?:claude(?:\.local)?|agents|skill)\.md$/i;Dl=({minLines:e})=>({pass:`it has ${C(e,"line")} or fewer (CB_MIN_LINES)`})});async function hi(e,t,n){let{host:r,call:o,facts:i,era:s}=e,a={v:1,agent:o.agent,call:o.id,by:r.nonce,act:t,...s,served:n},c=await r.append(yo(o.session,i.realPath),
a),[l,...d]=c.filter(f=>f.call===o.id&&f.agent===o.agent);if(!l)throw new Error("the event was not stored");let u=l.by===r.nonce&&!d.some(f=>f.by===r.nonce);return{
memory:po(c,o.agent,o.id,s.era),isFirst:u}}async function Pl({host:e,call:t,facts:n},r,o){let i={at:e.now(),servedAt:r.at,session:t.session,agent:t.agent,path:n.
realPath};await e.project().then(s=>e.record({v:1,...o,...i,project:s,refused:r.refused})).catch(()=>{})}function Kg({input:e}){return Object.keys(e).filter(n=>n!==
"file_path"&&e[n]!==void 0).length===0?"plain":Number(e.offset??1)<=1&&e.limit==null?"whole":"range"}async function Fl(e,t,n){let{served:r,outcome:o}=t;if(!r)return;
let i=r.refused?void 0:await Lt(e.host,e.facts),{offset:s,limit:a,allow_large:c}=e.call.input,l=Math.max(1,Number(s)||1),d=l+(Number(a)||1/0)-1,u=typeof i=="obj\
ect"?Oe(i,l,d,c?1/0:ln):0,f=n?Math.max(u,r.baseline):u;await Pl(e,r,{kind:n?"whole":"range",tokens:f,baseline:0,after:o})}function zg({text:e,skeleton:t,source:n},{
host:r,facts:o}){let i=o.size>wt,s=i?0:Oe(n);return{at:r.now(),baseline:s,refused:i,hidden:n.count-t.shown,markers:e.match(uo)??[]}}async function Yg(e){let{host:t,
path:n,facts:r}=e,o=await pi(t,n,r,t.settings);if("pass"in o||!await t.mayRead(n,r.realPath))return e.memory.served?Bl(e,"whole"):rt;let i=zg(o,e),{memory:s,isFirst:a}=await hi(
e,"plain",i);return mn(s,"plain")==="pass"?(a&&await Fl(e,s,!0),rt):(a&&await Pl(e,i,{kind:"skeleton",tokens:st(o.text),baseline:i.baseline}),{kind:"answer",text:o.
text,shown:o.skeleton.shown,lines:o.source.count})}async function Bl(e,t){let n=e.facts.size>wt&&!e.call.input.allow_large,r=t==="range"||n?"range":"whole";if(!e.
memory.served&&(r==="range"||e.memory.has==="whole"))return rt;let{memory:o,isFirst:i}=await hi(e,r);return i&&await Fl(e,o,r==="whole"),rt}async function qg({host:e,
facts:t,events:n},r){let o=new Set(n.flatMap(a=>a.served?.markers??[])),i=r.match(uo)?.filter(a=>o.has(a))??[],s=i.length>0?await Lt(e,t):"";return i.find(a=>typeof s==
"string"||!s.text.includes(a))}async function Vg(e,t){let n=await qg(e,t);if(n)return{kind:"hold",text:hs(e.path,n)};if(e.call.tool!=="Write"||!e.memory.served)
return rt;let{memory:r}=await hi(e,"write");return mn(r,"write")==="pass"?rt:{kind:"hold",text:ps(e.path,e.memory.served.hidden)}}async function Jg(e,t){let{tool:n,
input:r}=t,o=r.file_path,i=String((n==="Write"?r.content:r.new_string)??"");if(!(n==="Read"||n==="Write"||n==="Edit"&&i.includes("\u22EF"))||typeof o!="string"||
nn(o,e.settings))return rt;let a=await e.stat(o);if(fi(a,e.settings))return rt;let c=await e.events(yo(t.session,a.realPath)),l=await e.era(t,c.findLast(({agent:f})=>f===
t.agent)),d={host:e,call:t,path:o,facts:a,events:c,era:l,memory:po(c,t.agent,t.id,l.era)};if(n!=="Read")return Vg(d,i);let u=Kg(t);return mn(d.memory,u)==="skel\
eton"?Yg(d):Bl(d,u)}function Wl(e,t){return Jg(e,t).catch(()=>rt)}var rt,Gl=m(()=>{"use strict";St();fn();Kn();ho();go();Wt();$n();rt={kind:"pass"}});function Nr(e,t,n,r){let o=i=>/^\d{1,15}$/.test(i)&&Number(i)>=n?Number(i):void 0;return{variable:e,meaning:r,initial:t,expects:`a whole number from ${n} up`,parse:o}}
function Zg(e){return/^(1|true)$/i.test(e)?!0:/^(0|false)$/i.test(e)?!1:void 0}function Xg(e){return(e.match(/(?:\{[^{}]*\}|[^,])+/g)??[]).map(t=>t.trim()).filter(
Boolean)}function ht(e){let t=[];function n({variable:o,initial:i,expects:s,parse:a}){let c=e[o]?.trim(),l=c?a(c):i;return l===void 0&&t.push(`${o}=${JSON.stringify(
c)} is not ${s}; using ${+i}`),l??i}return{settings:{minLines:n(qe.minLines),maxLines:n(qe.maxLines),maxBytes:n(qe.maxBytes),foldCap:n(qe.foldCap),pass:n(qe.pass),
disabled:n(qe.disabled)},problems:t}}var qe,rn=m(()=>{"use strict";qe={minLines:Nr("CB_MIN_LINES",350,0,"Files of this many lines or fewer pass."),maxLines:Nr("\
CB_MAX_SKEL_LINES",220,1,"The most lines in a skeleton."),maxBytes:Nr("CB_MAX_SKEL_BYTES",1e4,1,"The most bytes in a skeleton."),foldCap:Nr("CB_FOLD_CAP",300,1,
"The most lines that fold prints."),pass:{variable:"CB_PASS",meaning:"Comma-separated globs of files that always pass.",initial:[],expects:"globs",parse:Xg},disabled:{
variable:"CB_DISABLE",meaning:"1 lets every Read, Write and Edit pass.",initial:!1,expects:"1 or 0",parse:Zg}}});function Ir(e,t,n){let r=(0,me.openSync)(e,me.constants.O_RDONLY|me.constants.O_NONBLOCK);try{let o=Buffer.allocUnsafe(n);return o.subarray(0,(0,me.readSync)(r,
o,0,n,t))}finally{(0,me.closeSync)(r)}}async function*Dn(e){let{size:t}=(0,me.statSync)(e);for(let n=0;n<t;n+=Ul)yield Ir(e,n,Math.min(Ul,t-n))}var me,Se,Ul,gt=m(
()=>{"use strict";me=O(Q(),1);Se={async stat(e){let t=(0,me.statSync)(e);return t.isFile()?{realPath:me.realpathSync.native(e),kind:"file",size:t.size}:{realPath:e,
kind:t.isDirectory()?"directory":"other",size:0}},read:async(e,t)=>Ir(e,0,t)},Ul=1024*1024});function gi(e){let t=e.startsWith(jl)&&e.endsWith(Hl)?e.slice(jl.length,-Hl.length):"";return/^(?:"[^"`]*"|'[^']*'|[^\s;|&]+)$/.test(t)?t.replace(/^["']|["']$/g,
""):void 0}function Pn(e=""){return gi(e)!==void 0||Qg.test(e.trim())}var Qg,jl,Hl,yi=m(()=>{"use strict";Qg=/^(?:node +)?(?:"[^"`]*\/|'[^']*\/|[^\s"'`;|&]*\/)?cb(?:\.mjs)?["']? +hook$/,
jl='[ -n "$CB_IN_PROCESS" ] || { export NODE_EXTRA_CA_CERTS=; root=',Hl='; node "$root/dist/cb.mjs" hook; rest=$(cat); [ -z "$rest" ] || printf %s "$rest" | nod\
e "$root/dist/fallback/hook/main.mjs"; } 2>/dev/null; exit 0'});function ny(e,t){let n=pn(Kl(t));return Kl(e).replace(/\{.*\}/s,"*").replace(/^[^/]*:|:\*$/g,"*").split("/").every(o=>{let i=o.trim().split(ty);return/^(?:~|\.{0,2}|[a-z])$/.
test(o.trim())?!0:n.some(s=>i.length===1?s===i[0]:i.every(a=>s.includes(a)))})}function ry(e,t){let[,n=e,r=""]=ey.exec(e)??[];return(/^read\b/i.test(n)||n.includes(
"*")&&n.split("*").every(i=>"Read".includes(i)))&&t.some(i=>ny(r,i))}function oy(e=""){if(e.split(/[|,\s]+/).includes("Read")||e==="*")return!0;try{return new RegExp(
e).test("Read")}catch{return!0}}function _r({hooks:e}){return(e?.PreToolUse??[]).flatMap(t=>oy(t.matcher)?t.hooks??[]:[])}function zl(e,t){let{ask:n=[],deny:r=[]}=e.
permissions??{},o=[n,r].flat().find(i=>ry(i,t));return o?`the rule ${o} could match it`:_r(e).every(({command:i})=>Pn(i))?void 0:"another PreToolUse hook watche\
s Read"}var ey,ty,Kl,bi=m(()=>{"use strict";Xe();yi();ey=/^\s*([^(]*?)\s*(?:\((.*)\))?\s*$/s,ty=/\[.*\]|\{.*\}|[!@+?*]\(.*\)|[*?\\!]/s,Kl=e=>e.normalize().toLowerCase()});function Ei(e){return[...new Set(e)].filter(yt.existsSync).map(t=>{try{return{path:t,settings:JSON.parse(new TextDecoder().decode((0,yt.readFileSync)(t)).trim()||
"{}")??{}}}catch{throw new Error(`${t} cannot be read as JSON`)}})}function $r(e){let t=iy[process.platform]??"/etc/claude-code",n=(0,ce.join)(t,"managed-settin\
gs.d");return Ei([(0,ce.join)(Fn(),"settings.json"),...xi(e),(0,ce.join)(Fn(),"remote-settings.json"),(0,ce.join)(t,"managed-settings.json"),...((0,yt.existsSync)(
n)?(0,yt.readdirSync)(n):[]).filter(r=>r.endsWith(".json")).map(r=>(0,ce.join)(n,r))])}function Yl(e){return Ei(wi(e).map(t=>xi(t)[1]))}function wi(e){return e===
(0,ce.dirname)(e)?[]:[(0,ce.dirname)(e),...wi((0,ce.dirname)(e))]}function ql(e){let t=[e,...wi(e)].find(o=>(0,yt.existsSync)((0,ce.join)(o,".git"))),[n]=Ei([(0,ce.join)(
process.env.CLAUDE_CONFIG_DIR||Mr(),".claude.json")]);return n?.settings.projects?.[(t??e).replaceAll("\\","/")]?.hasTrustDialogAccepted?[]:xi(e).slice(0,t?2:1).
filter(o=>o!==(0,ce.join)(Fn(),"settings.json"))}var yt,ce,iy,Mr,Fn,xi,Dr=m(()=>{"use strict";yt=O(Q(),1),ce=O(ee(),1),iy={darwin:"/Library/Application Support/\
ClaudeCode",win32:"C:\\Program Files\\ClaudeCode"},Mr=()=>process.env.HOME||process.env.USERPROFILE||"",Fn=()=>process.env.CLAUDE_CONFIG_DIR||(0,ce.join)(Mr(),"\
.claude"),xi=e=>["settings.json","settings.local.json"].map(t=>(0,ce.join)(e,".claude",t))});function sy(e,t){let n=ql(t);return e.flatMap(({path:r,settings:o})=>n.includes(r)?[]:o.permissions?.additionalDirectories??[]).map(r=>(0,Si.resolve)(t,r.replace(
/^~(?=[\\/]|$)/,Mr))).filter(Pr.existsSync)}function Vl(e,t,n){let r=e.map(i=>Pr.realpathSync.native(i)),o=(i,s)=>s.some(a=>Gt(i,a));return o(n,r)&&o(t,[...e,...r])}
function Fr(e,t,n){let r=$r(n),o=(0,Si.resolve)(e);if(!(Vl([n],o,t)||Vl([n,...sy(r,n)],o,t)))return"it is outside the project and its additional directories";for(let s of[
...r,...Yl(n)]){let a=zl(s.settings,[e,o,t]);if(a)return`${a} (${s.path})`}}var Pr,Si,Ai=m(()=>{"use strict";Pr=O(Q(),1),Si=O(ee(),1);bi();Xe();Dr()});function Li(e,t){(0,$.mkdirSync)((0,Bn.dirname)(e),{recursive:!0,mode:448});let n=(0,$.openSync)(e,"a+",384);try{let{size:r}=(0,$.fstatSync)(n),o=new Uint8Array(
[10]);r>0&&(0,$.readSync)(n,o,0,1,r-1),(0,$.writeSync)(n,`${o[0]===10?"":`
`}${JSON.stringify(t)}
`)}finally{(0,$.closeSync)(n)}}function Oi(e){return(0,$.existsSync)(e)?fs((0,$.readFileSync)(e,"utf8")):[]}function Jl(e,t){let n=t.split("-")[0],r=(0,$.readdirSync)(
e).filter(o=>o!==t);if(!r.some(o=>o.startsWith(n)))for(let o of r)try{(0,$.statSync)((0,Bn.join)(e,o)).mtimeMs<Date.now()-2592e6&&(0,$.unlinkSync)((0,Bn.join)(e,
o))}catch{}}var $,Bn,Zl=m(()=>{"use strict";$=O(Q(),1),Bn=O(ee(),1);ho();Wt();T()});function td(e,t){return t?`${e.replace(/\.jsonl$/,"")}/subagents/agent-${t}.jsonl`:e}function nd(e,t){let n=(0,ed.statSync)(e,{throwIfNoEntry:!1})?.size??0,r=t?.
era??0;for(let o=t?.seen??n;o<n;o+=Ql){let i=Math.max(0,o-Xl.length+1);if(Ir(e,i,Math.min(n,o+Ql)-i).includes(Xl))return{era:r+1,seen:n}}return{era:r,seen:n}}var ed,
Xl,Ql,rd=m(()=>{"use strict";ed=O(Q(),1);gt();Xl='"subtype":"compact_boundary"',Ql=4*1024*1024});var od={};Me(od,{run:()=>ki});function cy({cwd:e=".",transcript_path:t=""}){let n=(0,bt.resolve)(process.env.CLAUDE_PROJECT_DIR||e),r=Bt(process.env);return{settings:ht(
process.env).settings,nonce:Math.random().toString(36).slice(2),now:Date.now,project:async()=>n,stat:o=>Se.stat((0,bt.resolve)(e,o)),read:Se.read,mayRead:async(o,i)=>Fr(
(0,bt.resolve)(e,o),i,n)===void 0,era:async({agent:o},i)=>nd(td(t,o),i),events:async o=>Oi((0,bt.join)(r.state,o)),async append(o,i){Li((0,bt.join)(r.state,o),i);
let s=Oi((0,bt.join)(r.state,o));return s.length===1&&Jl(r.state,o),s},record:async o=>Li(r.ledger,o)}}async function ki(){try{let e=JSON.parse(new TextDecoder().
decode((0,Br.readFileSync)(0)));if(process.env.CB_IN_PROCESS)return 0;let t=cy(e),{tool_name:n,tool_use_id:r=t.nonce,session_id:o,agent_id:i=""}=e,s=await Wl(t,
{tool:n,input:e.tool_input,id:r,session:o,agent:i});if(s.kind==="pass")return 0;let a={hookEventName:"PreToolUse",permissionDecision:"deny",permissionDecisionReason:s.
text},c=Buffer.from(`${JSON.stringify({hookSpecificOutput:a})}
`);for(let l=0;l<c.length;)l+=(0,Br.writeSync)(1,c,l)}catch{}return 0}var Br,bt,Ti=m(()=>{"use strict";Br=O(Q(),1),bt=O(ee(),1);Gl();Wt();rn();gt();Ai();Zl();rd()});var cd=Ze((rA,ad)=>{"use strict";function ly(e,t){var n=e;t.slice(0,-1).forEach(function(o){n=n[o]||{}});var r=t[t.length-1];return r in n}function id(e){return typeof e==
"number"||/^0x[0-9a-f]+$/i.test(e)?!0:/^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(e[-+]?\d+)?$/.test(e)}function sd(e,t){return t==="constructor"&&typeof e[t]=="function"||t===
"__proto__"}ad.exports=function(e,t){t||(t={});var n={bools:{},strings:{},unknownFn:null};typeof t.unknown=="function"&&(n.unknownFn=t.unknown),typeof t.boolean==
"boolean"&&t.boolean?n.allBools=!0:[].concat(t.boolean).filter(Boolean).forEach(function(L){n.bools[L]=!0});var r={};function o(L){return r[L].some(function(D){
return n.bools[D]})}Object.keys(t.alias||{}).forEach(function(L){r[L]=[].concat(t.alias[L]),r[L].forEach(function(D){r[D]=[L].concat(r[L].filter(function(Le){return D!==
Le}))})}),[].concat(t.string).filter(Boolean).forEach(function(L){n.strings[L]=!0,r[L]&&[].concat(r[L]).forEach(function(D){n.strings[D]=!0})});var i=t.default||
{},s={_:[]};function a(L,D){return n.allBools&&/^--[^=]+$/.test(D)||n.strings[L]||n.bools[L]||r[L]}function c(L,D,Le){for(var M=L,cn=0;cn<D.length-1;cn++){var _e=D[cn];
if(sd(M,_e))return;M[_e]===void 0&&(M[_e]={}),(M[_e]===Object.prototype||M[_e]===Number.prototype||M[_e]===String.prototype)&&(M[_e]={}),M[_e]===Array.prototype&&
(M[_e]=[]),M=M[_e]}var Je=D[D.length-1];sd(M,Je)||((M===Object.prototype||M===Number.prototype||M===String.prototype)&&(M={}),M===Array.prototype&&(M=[]),M[Je]===
void 0||n.bools[Je]||typeof M[Je]=="boolean"?M[Je]=Le:Array.isArray(M[Je])?M[Je].push(Le):M[Je]=[M[Je],Le])}function l(L,D,Le){if(!(Le&&n.unknownFn&&!a(L,Le)&&n.
unknownFn(Le)===!1)){var M=!n.strings[L]&&id(D)?Number(D):D;c(s,L.split("."),M),(r[L]||[]).forEach(function(cn){c(s,cn.split("."),M)})}}Object.keys(n.bools).forEach(
function(L){l(L,i[L]===void 0?!1:i[L])});var d=[];e.indexOf("--")!==-1&&(d=e.slice(e.indexOf("--")+1),e=e.slice(0,e.indexOf("--")));for(var u=0;u<e.length;u++){
var f=e[u],h,g;if(/^--.+=/.test(f)){var R=f.match(/^--([^=]+)=([\s\S]*)$/);h=R[1];var x=R[2];n.bools[h]&&(x=x!=="false"),l(h,x,f)}else if(/^--no-.+/.test(f))h=f.
match(/^--no-(.+)/)[1],l(h,!1,f);else if(/^--.+/.test(f))h=f.match(/^--(.+)/)[1],g=e[u+1],g!==void 0&&!/^(-|--)[^-]/.test(g)&&!n.bools[h]&&!n.allBools&&(!r[h]||
!o(h))?(l(h,g,f),u+=1):/^(true|false)$/.test(g)?(l(h,g==="true",f),u+=1):l(h,n.strings[h]?"":!0,f);else if(/^-[^-]+/.test(f)){for(var w=f.slice(1,-1).split(""),
X=!1,ie=0;ie<w.length;ie++){if(g=f.slice(ie+2),g==="-"){l(w[ie],g,f);continue}if(/[A-Za-z]/.test(w[ie])&&g[0]==="="){l(w[ie],g.slice(1),f),X=!0;break}if(/[A-Za-z]/.
test(w[ie])&&/-?\d+(\.\d*)?(e-?\d+)?$/.test(g)){l(w[ie],g,f),X=!0;break}if(w[ie+1]&&w[ie+1].match(/\W/)){l(w[ie],f.slice(ie+2),f),X=!0;break}else l(w[ie],n.strings[w[ie]]?
"":!0,f)}h=f.slice(-1)[0],!X&&h!=="-"&&(e[u+1]&&!/^(-|--)[^-]/.test(e[u+1])&&!n.bools[h]&&(!r[h]||!o(h))?(l(h,e[u+1],f),u+=1):e[u+1]&&/^(true|false)$/.test(e[u+
1])?(l(h,e[u+1]==="true",f),u+=1):l(h,n.strings[h]?"":!0,f))}else if((!n.unknownFn||n.unknownFn(f)!==!1)&&s._.push(n.strings._||!id(f)?f:Number(f)),t.stopEarly){
s._.push.apply(s._,e.slice(u+1));break}}return Object.keys(i).forEach(function(L){ly(s,L.split("."))||(c(s,L.split("."),i[L]),(r[L]||[]).forEach(function(D){c(s,
D.split("."),i[L])}))}),t["--"]?s["--"]=d.slice():d.forEach(function(L){s._.push(L)}),s}});var dd,ld=m(()=>{dd={name:"context-broker",version:"0.1.0",description:"Answers Claude Code's big Reads with the file's skeleton, so that it reads only the rang\
es it needs.",keywords:["claude-code","plugin","tokens","outline","skeleton"],license:"MIT",type:"module",bin:{cb:"dist/cb.mjs"},files:[".claude-plugin/*.json",
"dist","docs","hooks"],engines:{node:">=20.16"},scripts:{build:"node esbuild.config.mjs",test:"c8 node --import tsx --test --test-reporter=spec test/*.test.ts",
"test:e2e":"node --import tsx --test --test-reporter=spec --test-concurrency=2 test/e2e/*.test.ts",check:"biome ci . && tsc && node esbuild.config.mjs --check",
fuzz:"tsx bench/fuzz.ts",format:"biome check --write .","bench:speed":"tsx bench/speed.ts","bench:quality":"tsx bench/quality.ts"},c8:{include:["src"],reporter:[
"text-summary"]},devDependencies:{"@biomejs/biome":"2.6.11","@types/minimist":"1.2.5","@types/node":"20.19.43",c8:"12.0.0",esbuild:"0.28.2","fast-check":"4.11.1",
minimist:"1.2.8",tsx:"4.23.16",typescript:"7.1.2"}}});var re,le,ot=m(()=>{"use strict";re=class extends Error{},le=class extends Error{}});function Gr(e){!process.stderr.isTTY||Date.now()-Wr<100||(Wr=Date.now(),process.stderr.write(`\r\x1B[K${e}`))}function on(){Wr>0&&process.stderr.write("\r\x1B[K"),
Wr=0}var Wr,Ur=m(()=>{"use strict";Wr=0});function B(e){process.stdout.write(`${e}
`)}function pe(e){on(),process.stderr.write(`cb: ${K(e)}
`)}function Wn(e,t){pe(`skipped ${e}: ${oe(t)}`)}function oe(e){let{code:t="",message:n=String(e)}=e;return uy[t]??n}function sn(e,t){return!process.stdout.isTTY||
process.env.NO_COLOR||process.env.TERM==="dumb"?t:`\x1B[${fy[e]}m${t}\x1B[0m`}var uy,fy,Ae=m(()=>{"use strict";de();Ur();uy={ENOENT:"no such file or folder",ENOTDIR:"\
no such file or folder",EACCES:"permission denied",EPERM:"permission denied",EISDIR:"is a directory",ELOOP:"is a loop of links",ENAMETOOLONG:"the name is too lo\
ng",ENOSPC:"the disk is full",EROFS:"the file system is read-only"};fy={bold:1,red:31,green:32,yellow:33}});async function it(e,t){try{return await t()}catch(n){throw new re(`${e}: ${oe(n)}`)}}function jr(e){return it(e,async()=>{let t=await Lt(Se,await Se.stat(e));if(typeof t==
"string")throw new re(t);return t})}var _t=m(()=>{"use strict";Kn();gt();ot();Ae()});var ud={};Me(ud,{run:()=>my});async function my({operands:e,flags:t,settings:n}){let r=0;for(let[o,i]of e.entries())try{let s=await jr(i),{language:a,text:c,definitions:l,
omitted:d}=di(i,s,n);if(t.json){B(JSON.stringify({path:i,language:a,lines:s.count,definitions:l,omitted:d,text:c}));continue}e.length>1&&B(`${o>0?`
`:""}${sn("bold",`==> ${K(i)} <==`)}`),c?B(c):pe(`${i}: has no definition to show`)}catch(s){pe(oe(s)),r=1}return r}var fd=m(()=>{"use strict";ui();de();_t();Ae()});function md({definitions:e,members:t}){let n=[];return[...e,...t].sort((o,i)=>o.line-i.line||i.end-o.end).map(o=>{for(;n.length>0&&n[n.length-1].entry.end<o.line;)
n.pop();let i={entry:o,path:[...n.at(-1)?.path??[],...Hr(o.name)].slice(-8)};return o.end>o.line&&n.push(i),i})}function py({entry:e,path:t},n){let r=Hr(n),o=r.
every((i,s)=>i===t[t.length-r.length+s]);return e.name===n||e.name!==""&&r.length>0&&o}function pd(e,t){let n=md(e).flatMap(i=>py(i,t)?i.entry:[]),r=new Set(e.definitions),
o=n.some(i=>r.has(i))?n.filter(i=>r.has(i)):n;return vi(o.map(i=>Ri(e,i)))}function Ri(e,t){return{first:Math.min(t.start,e.docOf?.(t)[0]??t.start),last:e.endOf?.(
t)??t.end}}function vi(e){let t=[];for(let n of e.toSorted((r,o)=>r.first-o.first)){let r=t.at(-1);!r||n.first>r.last+1?t.push(n):t[t.length-1]={first:r.first,last:Math.
max(r.last,n.last)}}return t}function hy(e,t){let n=Array.from({length:t.length+1},(r,o)=>o);for(let r=0;r<e.length;r++){let o=[r+1];for(let i=0;i<t.length;i++)
o.push(Math.min(o[i]+1,n[i+1]+1,n[i]+ +(e[r]!==t[i])));n=o}return n[t.length]}function hd(e,t){let n=Hr(t),r=(n.at(-1)??t).toLowerCase(),o=Math.max(2,r.length/3),
i=md(e).flatMap(({entry:s,path:a})=>{let c=(Hr(s.name).at(-1)??"").toLowerCase(),l=Math.abs(c.length-r.length),d=l>o?l:hy(c,r);return c!==""&&(d<=o||c.includes(
r))?{distance:d,label:n.length>1?a.slice(-2).join("."):s.name}:[]});return[...new Set(i.sort((s,a)=>s.distance-a.distance).map(({label:s})=>s))].slice(0,8)}var Hr,
Ci=m(()=>{"use strict";Hr=e=>e.split(/::|[.#]/).filter(Boolean)});var bd={};Me(bd,{run:()=>by});function yd(e,t){if(!/^\d+$/.test(e)||Number(e)<1)throw new le(`${t} is a whole number from 1 up, not ${e}`);return Number(e)}function gy(e,t,n,r){
if(n>t.count)throw new re(`${e}: has ${C(t.count,"line")}, so no line ${n}`);return[{first:n,last:Math.min(t.count,n+r-1)}]}function yy(e,t,n){let r=Jt(e,t.text).
outline(t),o=pd(r,n);if(o.length>0)return o;if(/^\d+$/.test(n))throw new le(`give a number of lines too: cb read FILE ${n} N`);let i=hd(r,n),s=i.length>0?`near \
it: ${i.join(", ")}`:"cb skeleton lists what it has";throw new re(`${e}: has no definition named ${n}; ${s}`)}async function by({operands:[e,t,n]}){let r=n===void 0?
void 0:[yd(t,"START"),yd(n,"N")],o=await jr(e),i=r?gy(e,o,...r):yy(e,o,t),s=ye(o.count);for(let[a,{first:c,last:l}]of i.entries()){a>0&&B(Pt(i[a-1].last+1,c-1,0,
s));for(let d=c;d<=l;d+=gd){let u=Math.min(gd,l-d+1);B(Array.from({length:u},(f,h)=>fo(d+h,o.line(d+h),s)).join(`
`))}}return 0}var gd,xd=m(()=>{"use strict";gr();Ci();fn();de();At();ot();_t();Ae();gd=1e4});var Kr=Ze((RA,Ed)=>{Ed.exports=process.getBuiltinModule("node:child_process")});var Sd=Ze((vA,wd)=>{wd.exports=process.getBuiltinModule("node:events")});var zr=Ze((CA,Ad)=>{Ad.exports=process.getBuiltinModule("node:os")});var Od=Ze((NA,Ld)=>{Ld.exports=process.getBuiltinModule("node:fs/promises")});var Td=Ze((IA,kd)=>{kd.exports=process.getBuiltinModule("node:timers/promises")});async function*Sy(e,t){let n=new Uint8Array(Ey),r=new TextDecoder;for(let o=-1,i=!1;o!==0&&!i;)i=t(),o=await e.read(n).then(({bytesRead:s})=>s,Ay),o>0&&(yield r.
decode(n.subarray(0,o),{stream:!0}));yield r.decode(),await e.close()}function Ay(e){if(e.code!=="EAGAIN")throw e;return(0,Cd.setTimeout)(wy,-1)}async function Nd(){
if(process.platform==="win32")return;let e;try{e=(0,xt.mkdtempSync)((0,Ii.join)((0,vd.tmpdir)(),"cb-fold-"));let t=(0,Ii.join)(e,"output");(0,Rd.execFileSync)("\
mkfifo",[t],{stdio:"ignore"});let n=await(0,Ni.open)(t,xt.constants.O_RDONLY|xt.constants.O_NONBLOCK),r=await(0,Ni.open)(t,xt.constants.O_WRONLY),o=1/0,i=()=>(o=
Date.now()+xy,r.close());return{fd:r.fd,text:Sy(n,()=>Date.now()>o),end:i}}catch{return}finally{e&&(0,xt.rmSync)(e,{recursive:!0})}}var Rd,xt,Ni,vd,Ii,Cd,xy,Ey,
wy,Id=m(()=>{"use strict";Rd=O(Kr(),1),xt=O(Q(),1),Ni=O(Od(),1),vd=O(zr(),1),Ii=O(ee(),1),Cd=O(Td(),1),xy=1e3,Ey=65536,wy=2});async function Oy(e){for(let r of Ly)process.on(r,()=>e.kill(r));let[t,n]=await(0,Md.once)(e,"exit");return t??128+$d.constants.signals[n]}function ky(e,t){let n=!e||
["ENOENT","ENOTDIR"].includes(t.code??"");return pe(`${e}: ${n?"command not found":oe(t)}`),n?127:126}async function Dd([e,...t],n){let r=await Nd(),o=r?.fd??"p\
ipe",i=r?[n(r.text)]:[];try{let s=(0,_d.spawn)(e,t,{stdio:["inherit",o,o]});for(let a of[s.stdout,s.stderr])a&&i.push(n(a.setEncoding("utf8")));return await Oy(
s)}catch(s){return ky(e,s)}finally{await Promise.all([r?.end(),...i])}}var _d,Md,$d,Ly,Pd=m(()=>{"use strict";_d=O(Kr(),1),Md=O(Sd(),1),$d=O(zr(),1);Ae();Id();Ly=
["SIGINT","SIGTERM","SIGHUP","SIGQUIT"]});var Bd={};Me(Bd,{run:()=>Cy});async function vy(e,t="-"){try{return await e.read((t==="-"?process.stdin:(0,Fd.createReadStream)(t,{highWaterMark:1<<18})).setEncoding(
"utf8")),0}catch(n){throw new re(`${t==="-"?"standard input":t}: ${oe(n)}`)}}async function Cy({operands:[e],rest:t,settings:n}){if(e!==void 0&&t.length>0)throw new le(
"give a file or -- and a command, not both");let r=new vr,o=await(t.length>0?Dd(t,i=>r.read(i)):vy(r,e));return process.stdout.write(r.render(n.foldCap,o===0?Ry:
Ty)),o}var Fd,Ty,Ry,Wd=m(()=>{"use strict";Fd=O(Q(),1);li();ot();Pd();Ae();Ty=9400,Ry=29e3});function Ne(e,t=0){let n=(e[0]??[]).map((o,i)=>Math.max(...e.map(s=>s[i].length))),r=(o,i)=>i<t?o.padStart(n[i]):o.padEnd(n[i]);return e.map(o=>o.map(r).join(" \
 ").trimEnd())}function Ve(e,t){return t.length>0?["",e,...t.map(n=>`  ${n}`)]:[]}var Gn=m(()=>{"use strict"});function jd(e,t){return t.readTokens-t.skeletonTokens-(e.readTokens-e.skeletonTokens)}function Gd(e,t){return`${te(e)} \u2192 ${te(t)} tokens (${De(co(e,t))} sa\
ved)`}function Ud({readTokens:e,skeletonTokens:t}){return[te(e),"\u2192",te(t),e>0?De(co(e,t)):"-"]}function Hd(e,t,n){let{files:r,wholeFile:o,refused:i}=e,s=[`${C(
r,"file")} over ${C(t,"line")}`,Gd(e.readTokens,e.skeletonTokens),`scanned in ${Math.round(n)}ms`],a=e.biggest.map(l=>[...Ud(l),K(l.path)]),c=Object.entries(e.languages).
sort(([,l],[,d])=>jd(l,d)).map(([l,d])=>[...Ud(d),l,C(d.files,"file")]);return[s.join(" \xB7 "),"Tokens are estimates, against what Read would return, and befor\
e any range is read.",`Against whole files: ${Gd(o.tokens,o.skeletonTokens)}.`,`${C(e.omittedDefinitions,"definition")} did not fit.`,...i>0?[`Neither gain nor \
loss: ${C(i,"file")} over 256 KB, which Read refuses.`]:[],...Ve("Biggest savings",Ne(a,4)),...Ve("By language",Ne(c,4))].join(`
`)}var Ny,Yr,Kd=m(()=>{"use strict";Gn();de();St();Ny=10,Yr=class{files=0;readTokens=0;skeletonTokens=0;wholeFile={tokens:0,skeletonTokens:0};refused=0;omittedDefinitions=0;biggest=[];languages={};add(t,n,r,o,i){
let s=Oe(r,1,r.count,1/0),a=st(i),c=n>wt,l={path:t,readTokens:c?0:Math.min(s,ln),skeletonTokens:c?0:a};this.languages[o.language]??={files:0,readTokens:0,skeletonTokens:0};
for(let d of[this,this.languages[o.language]])d.files++,d.readTokens+=l.readTokens,d.skeletonTokens+=l.skeletonTokens;this.wholeFile.tokens+=s,this.wholeFile.skeletonTokens+=
a,this.omittedDefinitions+=o.omitted,c?this.refused++:this.biggest=[...this.biggest,l].sort(jd).slice(0,Ny)}}});function*Vr(e,t){let n=Mt.realpathSync.native(e),r=new Set,o=[];function*i(s,a){r.add(a);try{for(let c of(0,Mt.readdirSync)(s,{withFileTypes:!0})){let[l,d]=[s,a].
map(u=>(0,qr.join)(u,c.name));c.name===".git"||r.has(d)||(c.isSymbolicLink()?o.push(l):c.isDirectory()?yield*i(l,d):c.isFile()&&(yield l))}}catch(c){t(s,c)}}yield*i(
e,n);for(let s of o)try{let a=Mt.realpathSync.native(s);if(r.has(a)||r.has((0,qr.dirname)(a))||Gt(n,a))continue;(0,Mt.statSync)(a).isDirectory()?yield*i(s,a):yield s,
r.add(a)}catch(a){a.code!=="ELOOP"&&t(s,a)}}var Mt,qr,_i=m(()=>{"use strict";Mt=O(Q(),1),qr=O(ee(),1);Xe()});var Yd={};Me(Yd,{run:()=>Iy});async function Iy({operands:[e],flags:t,settings:n}){if(!(await it(e,()=>(0,zd.statSync)(e))).isDirectory())throw new re(`${e}: is\
 not a folder`);n.disabled&&pe("CB_DISABLE is set, so every file passes");let r=Date.now(),o=new Yr,i={scanned:0,unreadable:0},s=(c,l)=>{i.unreadable++,Wn(c,l)};
for(let c of Vr((0,Jr.resolve)(e),s)){Gr(`${C(++i.scanned,"file")} scanned`);let l=await Cr(Se,c,n).catch(d=>s(c,d));!l||"pass"in l||o.add((0,Jr.relative)(e,c),
l.size,l.source,l.skeleton,l.text)}on();let a=Date.now()-r;return t.json?B(JSON.stringify({...o,...i,milliseconds:a})):B(Hd(o,n.minLines,a)),0}var zd,Jr,qd=m(()=>{
"use strict";zd=O(Q(),1),Jr=O(ee(),1);$n();Kd();gt();_i();de();ot();_t();Ae();Ur()});function _y(e){if(e.length===1)return e[0];let t=new Uint8Array(e.reduce((r,{length:o})=>r+o,0)),n=0;for(let r of e)t.set(r,n),n+=r.length;return t}async function*Zr(e){
let t=r=>new TextDecoder().decode(_y(r)).split(`
`).filter(o=>o.trim()!==""),n=[];for await(let r of e){let o=r.lastIndexOf(10)+1;o>0&&(yield t([...n,r.subarray(0,o)]),n=[]),n.push(r.subarray(o))}yield t(n)}var Mi=m(
()=>{"use strict";T()});function Vd({name:e,input:t},n){return e==="Write"?[n.text]:(e==="MultiEdit"&&Array.isArray(t.edits)?t.edits:e==="Edit"?[t]:[]).map(o=>o?.old_string).filter(o=>typeof o==
"string"&&o!=="")}function Jd(e,t,n){if(n.length===0)return 0;let r=Jt(e,t.text).outline(t),o=t.starts.subarray(1,t.count+1),i=a=>{let c=On(o,a+1),l=r.definitions.
findLast(({start:d,end:u})=>d<=c&&c<=u);return l?Ri(r,l):{first:c,last:c}},s=n.flatMap(a=>{let c=t.text.indexOf(a);if(c<0)return[];let[l,d]=[c+a.length-a.trimStart().
length,c+a.trimEnd().length-1].map(i);return{first:Math.min(l.first,d.first),last:Math.max(l.last,d.last)}});return vi(s).reduce((a,{first:c,last:l})=>a+Oe(t,c,
l),0)}var $i=m(()=>{"use strict";gr();St();Ci();Go()});function $y({type:e,subtype:t,message:n,uuid:r,...o}){let i=o.isSidechain?`agent ${o.agentId}`:"";if(t==="compact_boundary"||o.isCompactSummary)return{agent:i,kind:"\
compaction"};if(e==="user"){let l=Di(n.content,"tool_result").filter(d=>!d.is_error);return{agent:i,kind:"results",results:l.map(d=>({id:`${d.tool_use_id}`,text:My(
d)}))}}if(e!=="assistant")return e==="system"?{agent:i,kind:"notice"}:void 0;let s=n.id??r,a={input:Xr(n.usage?.input_tokens),cacheWrite:Xr(n.usage?.cache_creation_input_tokens),
cacheRead:Xr(n.usage?.cache_read_input_tokens),output:Xr(n.usage?.output_tokens)},c=Di(n.content,"tool_use").map(l=>({id:`${l.id}`,name:`${l.name}`,input:l.input??
{}}));return s===void 0?void 0:{agent:i,kind:"reply",id:s,usage:a,calls:c}}function Zd(e){try{return $y(JSON.parse(e))}catch{return}}function Xd(e){let t=[];for(let n of e.
split(`
`)){let[r,o]=Dy.exec(n)??[""];Number(o)===t.length+1&&t.push(n.slice(r.length))}return t}var Xr,Di,My,Dy,Pi=m(()=>{"use strict";Xr=e=>typeof e=="number"&&e>0?e:
0,Di=(e,t)=>typeof e=="string"?[]:(e??[]).filter(n=>n.type===t),My=({content:e})=>typeof e=="string"?e:Di(e,"text").map(({text:t})=>t).join(`
`);Dy=/^ *(\d+)[→\t]/});var Qr,Qd=m(()=>{"use strict";At();$i();Pi();Qr=class{turns=new Map;reads=[];minLines;calls=new Set;waiting=new Map;firstReads=new Map;constructor(t){this.minLines=
t}add(t){if(t.kind==="results")for(let{id:r,text:o}of t.results)this.addResult(r,o);if(t.kind!=="reply")return;let n=this.turns.get(t.id);(n?t.usage.output>=n.output:
Object.values(t.usage).some(Boolean))&&this.turns.set(t.id,t.usage);for(let r of t.calls)this.calls.has(r.id)||this.addCall(r)}addCall(t){let{file_path:n,...r}=t.
input;if(this.calls.add(t.id),typeof n!="string")return;t.name==="Read"&&Object.keys(r).length===0&&this.waiting.set(t.id,n);let o=this.firstReads.get(n);o?.replaced.
push(...Vd(t,o.source))}addResult(t,n){let r=this.waiting.get(t);if(r===void 0)return;this.waiting.delete(t);let o=Xd(n);if(o.length<=this.minLines)return;let i=new Dt(
o.join(`
`)),s={id:t,path:r,source:i,turn:this.turns.size,isRepeat:this.firstReads.has(r),replaced:[]};this.reads.push(s),s.isRepeat||this.firstReads.set(r,s)}}});function tu({input:e,cacheWrite:t,cacheRead:n,output:r}){return e*ge.input+t*ge.cacheWrite+n*ge.cacheRead+r*ge.output}function Bi({input:e,cacheWrite:t}){return t>=
e?ge.cacheWrite:ge.input}function nu(e,t){return e.cacheRead>0&&e.cacheRead>=Fi(t)/2?ge.cacheRead:Bi(e)}function Wi({carry:e,context:t,resendPrice:n},r,o){return e===
0?0:(t+r)*n+eu*ge.output+(eu+o)*e}var eu,Fi,ru=m(()=>{"use strict";St();eu=100,Fi=({input:e,cacheWrite:t,cacheRead:n})=>e+t+n});var Py,eo,ou=m(()=>{"use strict";$n();St();Mi();Qd();$i();ru();Pi();Py=100,eo=class{settings;counts={transcripts:0,cost:0,skippedRows:0};turns=new Set;reads=new Map;constructor(t){
this.settings={...t,disabled:!1}}async addTranscript(t){let n=new Map;this.counts.transcripts++;for await(let r of Zr(t)){let o=r.map(Zd).filter(i=>i!==void 0);
this.counts.skippedRows+=r.length-o.length;for(let i of o){let s=n.get(i.agent)??new Qr(this.settings.minLines);n.set(i.agent,s),s.add(i),i.kind==="compaction"&&
n.delete(i.agent)&&await this.settle(s)}}for(let r of n.values())await this.settle(r)}findings(){let t=[...this.reads.values()].filter(r=>r!==void 0),n=r=>{let o=t.
reduce((i,s)=>i+(s.whole-s.skeleton)*s.carry-r(s),0);return this.counts.cost>0?o/this.counts.cost:0};return{...this.counts,turns:this.turns.size,bigReads:this.reads.
size,skeletons:t.length,best:n(()=>0),likely:n(r=>Wi(r,r.skeleton,r.edited||r.sample)),worst:n(r=>Wi(r,r.skeleton,r.whole))}}async settle({turns:t,reads:n}){let r=[
...t.values()],o=[...t.keys()].map(s=>!this.turns.has(s));for(let s of t.keys())this.turns.add(s);let i=new Float64Array(r.length+2);for(let s=r.length-1;s>=0;s--)
i[s]=i[s+1]+(o[s]?nu(r[s],r[s-1]??r[s]):0),o[s]&&(this.counts.cost+=tu(r[s]));for(let s of n){this.reads.has(s.id)||this.reads.set(s.id,await this.serve(s,r[s.turn-
1]));let a=this.reads.get(s.id),c=r[s.turn];!a||!c||(a.carry+=(o[s.turn]?Bi(c):0)+i[s.turn+1],a.resendPrice=c.cacheRead+c.cacheWrite>0?ge.cacheRead:ge.input,a.edited=
Math.max(a.edited,Jd(s.path,s.source,s.replaced)))}}async serve({path:t,source:n,isRepeat:r},o){if(r)return;let i=nn(t,this.settings)??await mi(t,n,this.settings);
if("pass"in i)return;let s=Oe(n),a=s*Math.min(1,Py/n.count),c=o?Fi(o)+o.output:0;return{whole:s,skeleton:st(i.text),sample:a,edited:0,carry:0,context:c,resendPrice:0}}}});function iu(e,t){let{transcripts:n,turns:r,bigReads:o,skeletons:i,skippedRows:s}=e,a=[[De(e.best,1),"best","the skeleton was enough"],[De(e.likely,1),"likely","\
one more turn reads the definitions that were later edited, or 100 lines"],[De(e.worst,1),"worst","every file is read again whole"]],c=`${C(o,"plain Read")} ove\
r ${C(t,"line")}`;return[`${C(n,"transcript")} \xB7 ${C(r,"turn")} \xB7 ${c} \xB7 ${te(i)} would get a skeleton`,...Ve("Share of the total cost saved (estimated\
; below zero is a loss)",Ne(a,1)),...s>0?["",`Skipped: ${C(s,"row")}, broken or of a kind that holds no message.`]:[]].join(`
`)}var su=m(()=>{"use strict";Gn();de()});var cu={};Me(cu,{run:()=>By});async function Fy(e){let{kind:t}=await it(e,()=>Se.stat(e));if(t==="other")throw new re(`${e}: is neither a file nor a folder`);return t===
"file"?[e]:[...Vr(e,Wn)].filter(n=>Pe(n)==="jsonl")}async function By({operands:e,flags:t,settings:n}){let r=e[0]??(0,au.join)(Fn(),"projects"),o=await Fy(r);o.
length===0&&pe(`${r}: holds no transcript (*.jsonl)`);let i=new eo(n);for(let[s,a]of o.entries())Gr(`transcript ${s+1} of ${o.length}`),await i.addTranscript(Dn(
a)).catch(c=>Wn(a,c));return on(),B(t.json?JSON.stringify(i.findings()):iu(i.findings(),n.minLines)),0}var au,lu=m(()=>{"use strict";au=O(ee(),1);gt();Dr();_i();
ou();su();Xe();ot();_t();Ae();Ur()});function du(e){return Ne(e.map(({savedTokens:t,reads:n,path:r})=>[te(t),C(n,"skeleton"),K(r)]),1)}function Uy(e){let t=Math.max(1,...e.map(({savedTokens:r})=>Math.
abs(r))),n=r=>(r<0?"\u2591":"\u2588").repeat(Math.ceil(Math.abs(r)/t*Gy));return Ne(e.map(({day:r,savedTokens:o})=>[zn(r),te(o),n(o)]),2)}function uu(e){let{reads:t,
savedTokens:n,baselineTokens:r,refused:o,skippedRows:i}=e,s=De(r&&Math.abs(n)/r),a=(d,u)=>[te(d),De(d/t),u],c=[a(e.enough,"the skeleton was enough"),a(e.ranged,
"ranges were read"),a(e.whole,"the whole file was read after all")],l=[t===0&&"Nothing is recorded here yet. With the plugin installed, each big Read adds to th\
e ledger; `cb doctor` checks the install.",o>0&&`Counted as neither gain nor loss: ${C(o,"skeleton")} of files over 256 KB, which Read refuses.`,i>0&&`Skipped: ${C(
i,"unreadable row")}.`].filter(d=>d!==!1);return[`${C(t,"skeleton")} \xB7 ${te(Math.abs(n))} tokens ${n<0?"lost":"saved"}, net (estimated; ${s} of what Read wou\
ld have returned)`,...Ve("What followed",t>0?Ne(c,2):[]),...Ve("Best files",du(e.best)),...Ve("Worst files",du(e.worst)),...Ve("By day (UTC)",Uy(e.days.slice(-Wy))),
...l.length>0?["",...l]:[]].join(`
`)}var Wy,Gy,fu=m(()=>{"use strict";Gn();de();Wy=14,Gy=30});function mu({refused:e,after:t,baseline:n,tokens:r}){return e||t==="whole"?0:n-r}function pu(e){try{let t=JSON.parse(e),n=[t.tokens,t.baseline].every(Number.isFinite)&&
Math.max(Math.abs(t.at),Math.abs(t.servedAt))<Hy,r=typeof t.path=="string"&&typeof t.project=="string";return t.v===1&&jy.includes(t.kind)&&n&&r?t:void 0}catch{
return}}var jy,Hy,hu=m(()=>{"use strict";jy=["skeleton","range","whole"],Hy=8e15});var gu,yu,Gi,to,bu=m(()=>{"use strict";Mi();Xe();hu();gu=864e5,yu=5,Gi=5e4,to=class{filter;counts={reads:0,savedTokens:0,baselineTokens:0,refused:0,skippedRows:0,
lastAt:0};outcomes={skeleton:0,range:0,whole:0};files=new Map;days=new Map;constructor(t={}){this.filter=t}async addFile(t){let{since:n=-1/0,project:r}=this.filter;
for await(let o of Zr(t))for(let i of o.map(pu))i?i.servedAt>=n&&(r===void 0||Gt(i.project,r))&&this.add(i):this.counts.skippedRows++}stats(){let t=this.ranked(),
{skeleton:n,range:r,whole:o}=this.outcomes;return{...this.counts,enough:Math.max(0,n),ranged:Math.max(0,r),whole:o,best:t.slice(0,yu).filter(({savedTokens:i})=>i>
0),worst:t.slice(-yu).filter(({savedTokens:i})=>i<0).reverse(),days:[...this.days].sort(([i],[s])=>i-s).map(([i,s])=>({day:i,savedTokens:s}))}}add(t){let{counts:n,
outcomes:r}=this,o=mu(t),i=t.kind==="skeleton"?1:0;if(n.lastAt=Math.max(n.lastAt,t.at),n.reads+=i,n.savedTokens+=o,t.after!=="whole"&&(r[t.kind]++,t.after&&r[t.
after]--),t.refused){n.refused+=i;return}n.baselineTokens+=t.baseline;let s=Math.floor(t.servedAt/gu)*gu;this.days.set(s,(this.days.get(s)??0)+o);let a=this.files.
get(t.path)??this.track(t.path);a.reads+=i,a.savedTokens+=o}track(t){if(this.files.size>=Gi){let r=this.ranked().toSpliced(Gi/4,Gi/2);this.files=new Map(r.map(o=>[
o.path,o]))}let n={path:t,reads:0,savedTokens:0};return this.files.set(t,n),n}ranked(){return[...this.files.values()].sort((t,n)=>n.savedTokens-t.savedTokens)}}});async function no({ledger:e,ledgerParts:t},n){let r=((0,Un.existsSync)(t)?(0,Un.readdirSync)(t):[]).filter(i=>i.endsWith(".jsonl")),o=new to(n);(0,Un.existsSync)(
e)&&await o.addFile(Dn(e));for(let i of r)await o.addFile(Dn((0,xu.join)(t,i)));return o.stats()}var Un,xu,Ui=m(()=>{"use strict";Un=O(Q(),1),xu=O(ee(),1);bu();
gt()});var wu={};Me(wu,{run:()=>qy});function zy(e){let[,t,n]=/^(\d+)([hdw])$/.exec(e.toLowerCase())??[];if(n)return Date.now()-Number(t)*Ky[n]*36e5;let r=/^\d{4}-\d\d-\d\d/.
test(e)?Date.parse(e):NaN;if(Number.isNaN(r))throw new le(`--since takes a date (2026-01-31) or a span (12h, 7d, 2w), not ${e}`);return r}async function qy({flags:{
since:e,project:t,json:n}}){let r={since:typeof e=="string"?zy(e):void 0,project:typeof t=="string"?Yy(t):void 0},o=Bt(process.env),i=await it(o.ledger,()=>no(o,
r)),s=i.days.map(({day:a,savedTokens:c})=>({day:zn(a),savedTokens:c}));return B(n?JSON.stringify({...i,days:s}):uu(i)),0}var ro,Eu,Ky,Yy,Su=m(()=>{"use strict";
ro=O(Q(),1),Eu=O(ee(),1);Wt();fu();Ui();de();ot();_t();Ae();Ky={h:1,d:24,w:168};Yy=e=>(0,ro.existsSync)(e)?ro.realpathSync.native(e):(0,Eu.resolve)(e)});var Lu=Ze((nO,Au)=>{Au.exports=process.getBuiltinModule("node:url")});async function ku(e,t,n){let r=await it(e,()=>Cr(Se,(0,Ou.resolve)(e),n));if("pass"in r)return K(`A Read of ${e} passes: ${r.pass}.`);let{source:o,skeleton:i,realPath:s,
size:a}=r,c=a>wt?"a refusal (over 256 KB)":te(Oe(o)),l=Fr(e,s,t);return[`A first plain Read of ${e} gets its skeleton: it has ${C(o.count,"line")}, over ${n.minLines}\
 (CB_MIN_LINES).`,`As ${i.language}: ${C(i.definitions,"definition")}, about ${te(st(r.text))} tokens in place of ${c}.`,...l?[`Where the command hook serves, a\
nd not the module, it passes: ${l}.`]:[]].map(K).join(`
`)}var Ou,Tu=m(()=>{"use strict";Ou=O(ee(),1);$n();St();gt();Ai();de();_t()});function ji(e){return/^[\w@%+:,./-]+$/.test(e)?e:new RegExp("\\p{Cc}","u").test(e)?`$'${e.replace(/['\\]/g,"\\$&").replaceAll(`
`,"\\n").replace(new RegExp("\\p{Cc}","gu"),n=>encodeURIComponent(n).replaceAll("%","\\x"))}'`:`'${e.replaceAll("'","'\\''")}'`}var Ru=m(()=>{"use strict"});function Hi(e){return e.flatMap(({path:n,settings:r})=>Object.entries(r.enabledPlugins??{}).map(([o,i])=>({id:o,isOn:i!==!1,path:n}))).findLast(({id:n})=>n.startsWith(
"context-broker@"))}function Vy({path:e,settings:t}){return _r(t).flatMap(({command:n=""})=>{if(!Pn(n))return[];let r=gi(n);if(!r||!(0,oo.isAbsolute)(r)||(0,vu.existsSync)(
(0,oo.join)(r,"dist")))return{topic:$t,text:`a manual hook, in ${e}`};let o=`the manual hook in ${e} points at ${r}, which has no dist folder`;return{topic:$t,text:o,
fix:"Set root= in that hook to context-broker's folder."}})}function Cu(e,t,n){let r=Hi(e),o=e.flatMap(Vy);if(r?.isOn&&o.unshift({topic:$t,text:`the plugin, ena\
bled in ${r.path}`}),o.length===0){let a=`claude plugin marketplace add ${ji(t)} && claude plugin install context-broker@context-broker`;return r?[{topic:$t,text:`\
the plugin is disabled in ${r.path}`,fix:`claude plugin enable ${ji(r.id)}`}]:[{topic:$t,text:"neither the plugin nor a manual hook is in the settings",fix:a}]}
let i=e.findLast(({settings:a})=>a.disableAllHooks!==void 0);i?.settings.disableAllHooks&&o.push({topic:$t,text:`disableAllHooks is set in ${i.path}`,fix:"Remov\
e that setting."});let s=e.find(({settings:a})=>_r(a).some(({command:c})=>!Pn(c)));if(s&&!n){let a=`another PreToolUse hook in ${s.path} watches Read, so the co\
mmand hook lets every Read pass`;o.push({topic:$t,text:a,fix:"Take Read out of that hook's matcher, or use the plugin on a newer Claude Code."})}return o}var vu,
oo,$t,Nu=m(()=>{"use strict";vu=O(Q(),1),oo=O(ee(),1);yi();bi();Ru();$t="Install"});function zi(e,t){let[n,r]=[e,t].map(i=>/(\d+)\.(\d+)\.(\d+)/.exec(i)?.slice(1).map(Number)??[]),o=r.findIndex((i,s)=>i!==n[s]);return o<0||n[o]>r[o]}var Ki,Iu=m(
()=>{"use strict";Ki="2.1.345"});function Du(e){let t={encoding:"utf8",timeout:$u,shell:process.platform==="win32"};return(0,qi.spawnSync)(e,["--version"],t).stdout?.match(/\d+\.\d+\.\d+/)?.[0]}
function Pu(){let e=Du("node"),t=`Put Node ${_u} or later on the PATH. The command hook needs it; the module does not.`;return e?{topic:"Node",text:e,fix:zi(e,_u)?
void 0:t}:{topic:"Node",text:"not on the PATH",fix:t}}function Fu(e){let t=Du("claude"),n=e&&t!==void 0&&zi(t,Ki),r=n?"the in-process module serves, or the comm\
and hook where modules are turned off":`the command hook serves (the module needs the plugin and ${Ki} or later)`;return{topic:"Claude Code",text:t?`${t}: ${r}`:
"no `claude` on the PATH, so its version and the way that serves are unknown",moduleServes:n}}function Zy(e){let t=(0,Et.mkdtempSync)((0,Yi.join)((0,Mu.tmpdir)(),
"cb-doctor-"));try{let n=(0,Yi.join)(t,"sample.js");(0,Et.writeFileSync)(n,Jy);let o={input:JSON.stringify({session_id:"doctor",cwd:t,tool_name:"Read",tool_input:{
file_path:n}}),env:{HOME:t},encoding:"utf8",timeout:$u};return(0,qi.spawnSync)(process.execPath,[e,"hook"],o).stdout.includes("\u2502function sample() {")}finally{
(0,Et.rmSync)(t,{recursive:!0,force:!0})}}function Vi(e,t){if(Zy(t))return{topic:e,text:`answered a test Read (${t})`};let n=`${(0,Et.existsSync)(t)?"did not an\
swer a test Read":"is missing"} (${t})`;return{topic:e,text:n,fix:"Install context-broker again, or in a checkout run: npm install && npm run build"}}var qi,Et,
Mu,Yi,_u,$u,Jy,Bu=m(()=>{"use strict";qi=O(Kr(),1),Et=O(Q(),1),Mu=O(zr(),1),Yi=O(ee(),1);Iu();_u="20.16.0",$u=1e4,Jy=`function sample() {
${`  console.log("a line of the body");
`.repeat(400)}}
`});function Wu(e){let{settings:t,problems:n}=ht(e),r=Object.entries(qe).map(([s,{variable:a}])=>{let c=t[s];return`${a}=${typeof c=="object"?c.join():Number(c)}`}),
o="Change or unset it, in your shell or in the env block of Claude Code's settings.",i=[...n,...t.disabled?["CB_DISABLE is set, so every Read passes"]:[]];return[
{topic:"Settings",text:r.join(" ")},...i.map(s=>({topic:"Settings",text:s,fix:o}))]}function Gu(e){if(!(0,Ie.existsSync)(e)&&e!==(0,Ji.dirname)(e))Gu((0,Ji.dirname)(
e));else if((0,Ie.statSync)(e).isDirectory())(0,Ie.accessSync)(e,Ie.constants.W_OK);else throw new re(`${e} is not a folder`)}async function Uu(e){try{let t=Bt(
e);Gu(t.state),(0,Ie.existsSync)(t.ledger)&&(0,Ie.accessSync)(t.ledger,Ie.constants.W_OK);let{reads:n,lastAt:r}=await no(t);return{topic:"Ledger",text:`${r?`${C(
n,"skeleton")}, last entry ${new Date(r).toISOString()}`:"no entry yet"} (${t.ledger})`}}catch(t){return{topic:"Ledger",text:`the cache folder cannot be used: ${oe(
t)}`,fix:"Make ~/.cache/context-broker writable, or point XDG_CACHE_HOME at a folder that is."}}}var Ie,Ji,ju=m(()=>{"use strict";Ie=O(Q(),1),Ji=O(ee(),1);Wt();
rn();Ui();de();ot();Ae()});var zu={};Me(zu,{run:()=>tb});function Xy(e){let t=e.flatMap(({settings:n})=>Object.entries(n.env??{}));return{...process.env,...Object.fromEntries(t.map(([n,r])=>[
n,String(r)]))}}function Qy(e){try{return{files:$r(e),faults:[]}}catch(t){return{files:[],faults:[{topic:"Install",text:oe(t),fix:"Mend that file. Until then th\
e command hook lets every Read pass."}]}}}function eb({topic:e,text:t,fix:n}){B(`${n?sn("red","\u2717"):sn("green","\u2713")} ${e.padEnd(Hu)} ${K(t)}`),n&&B(`  ${"".
padEnd(Hu)} ${sn("bold","Fix:")} ${K(n)}`)}async function tb({operands:[e]}){let t=process.env.CLAUDE_PROJECT_DIR||process.cwd(),{files:n,faults:r}=Qy(t),o=Xy(n);
if(e!==void 0)return B(await ku(e,t,ht(o).settings)),0;let i=(0,an.dirname)((0,Ku.fileURLToPath)(import.meta.url)),s=Fu(Hi(n)?.isOn??!1),a=[Pu(),Vi("Bundle",(0,an.join)(
i,"cb.mjs")),Vi("Fallback",(0,an.join)(i,"fallback","hook","main.mjs")),s,...r.length>0?r:Cu(n,(0,an.dirname)(i),s.moduleServes),...Wu(o),await Uu(o)];a.forEach(
eb);let c=a.filter(({fix:l})=>l).length;return B(c>0?`
${C(c,"problem")}.`:`
No problem found.`),c>0?1:0}var an,Ku,Hu,Yu=m(()=>{"use strict";an=O(ee(),1),Ku=O(Lu(),1);rn();Dr();de();Tu();Nu();Bu();ju();Ae();Hu=12});var Zi,jn,Xi=m(()=>{"use strict";Zi={meaning:"Print JSON."},jn={skeleton:{usage:["FILE..."],summary:"Print the skeleton of each file, short or long.",operands:[
1,1/0],flags:{json:{meaning:"Print a line of JSON for each file."}},load:()=>Promise.resolve().then(()=>(fd(),ud))},read:{usage:["FILE START N","FILE NAME"],summary:"\
Print N exact lines from START, or the definitions of a name.",operands:[2,3],load:()=>Promise.resolve().then(()=>(xd(),bd))},fold:{usage:["[FILE]","-- COMMAND.\
.."],summary:"Shrink a log, or a command's output, to what is needed to fix it.",operands:[0,1],runsCommand:!0,load:()=>Promise.resolve().then(()=>(Wd(),Bd))},bench:{
usage:["DIR"],summary:"Show what skeletons would save across a folder.",operands:[1,1],flags:{json:Zi},load:()=>Promise.resolve().then(()=>(qd(),Yd))},replay:{usage:[
"[PATH]"],summary:"Show what they would have saved in recorded Claude Code sessions.",operands:[0,1],flags:{json:Zi},load:()=>Promise.resolve().then(()=>(lu(),cu))},
stats:{usage:[""],summary:"Show what they did save, from the ledger.",operands:[0,0],flags:{since:{value:"WHEN",meaning:"Count from a date (2026-01-31), or for \
a span (12h, 7d, 2w)."},project:{value:"DIR",meaning:"Count the sessions that ran in this folder or below it."},json:Zi},load:()=>Promise.resolve().then(()=>(Su(),wu))},
doctor:{usage:["[FILE]"],summary:"Check the install, or say what a Read of FILE would get and why.",operands:[0,1],load:()=>Promise.resolve().then(()=>(Yu(),zu))},
hook:{usage:[""],summary:"Answer Claude Code's PreToolUse JSON on standard input. Always exits 0.",operands:[0,0],load:()=>Promise.resolve().then(()=>(Ti(),od))}}});function es(){let e=Object.entries(jn).map(([n,{summary:r}])=>[n,r]),t=Object.values(qe).map(({variable:n,meaning:r,initial:o})=>[n,typeof o=="number"?`${r} Def\
ault: ${o}.`:r]);return["Usage: cb COMMAND [ARGUMENTS]","       cb COMMAND --help","       cb --version",`
Commands:`,...Qi(e),`
Environment:`,...Qi(t)].join(`
`)}function qu(e,{usage:t,summary:n,flags:r={}}){let o=t.map((s,a)=>`${a?"      ":"Usage:"} cb ${e} ${s}`.trimEnd()),i=Object.entries(r).map(([s,{value:a="",meaning:c}])=>[
`--${s} ${a}`,c]);return[...o,`
${n}
`,...Qi([...i,["--help","Print this page."]])].join(`
`)}var Qi,Vu=m(()=>{"use strict";rn();Gn();Xi();Qi=e=>Ne(e).map(t=>`  ${t}`)});var Xu={};Me(Xu,{dispatch:()=>rb});function nb(e,t,n){let r={...t.flags,help:{value:void 0},h:{value:void 0}},o=l=>Object.entries(r).flatMap(([d,{value:u}])=>!!u===
l?d:[]);for(let l of n.includes("--")?n.slice(0,n.indexOf("--")):n)if(/^-./.test(l)&&!Object.hasOwn(r,l.replace(/^--?|=.*/gs,"")))throw new le(`unknown flag ${l}\
; see cb ${e} --help, or put -- before a name that starts with -`);let i={string:["_",...o(!0)],boolean:o(!1),alias:{h:"help"},"--":!0},{_:s,"--":a=[],...c}=(0,Ju.default)(
n,i);for(let l of o(!0))if(c[l]===""||Array.isArray(c[l]))throw new le(`--${l} takes one value`);return t.runsCommand?{operands:s,rest:a,flags:c}:{operands:[...s,
...a],rest:[],flags:c}}function ts(e){return B(e),0}async function Zu([e,...t]){if(e==="--version"||e==="-v")return ts(dd.version);if(e==="help"&&t.length>0)return Zu(
[t[0],"--help"]);if(e==="--help"||e==="-h"||e==="help")return ts(es());if(e===void 0)return process.stderr.write(`${es()}
`),2;if(!Object.hasOwn(jn,e))throw new le(`unknown ${e.startsWith("-")?"flag":"command"} ${e}; see cb --help`);let n=jn[e],r=nb(e,n,t);if(r.flags.help)return ts(
qu(e,n));let[o,i]=n.operands;if(r.operands.length<o||r.operands.length>i)throw new le(`usage: ${n.usage.map(c=>`cb ${e} ${c}`.trimEnd()).join(", or ")}`);let{settings:s,
problems:a}=ht(process.env);return a.forEach(pe),(await n.load()).run({...r,settings:s})}async function rb(e){process.stdout.on("error",t=>{t.code!=="EPIPE"&&(pe(
`cannot write the output: ${oe(t)}`),process.exit(1))});try{return await Zu(e)}catch(t){return pe(oe(t)),t instanceof le?2:1}}var Ju,Qu=m(()=>{"use strict";Ju=O(cd(),1);
ld();rn();ot();Xi();Vu();Ae()});Ti();var io=process.argv.slice(2);io[0]==="hook"&&io[1]!=="--help"&&io[1]!=="-h"?await ki():process.exitCode=await(await Promise.resolve().then(()=>(Qu(),Xu))).
dispatch(io);
// source 45ccdd1b88668df3e273ecd103f19a3a7a346e8e5f61ee9decb553edc3b0a330
