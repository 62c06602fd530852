#!/usr/bin/env node
var ju=Object.create;var lo=Object.defineProperty;var Hu=Object.getOwnPropertyDescriptor;var Ku=Object.getOwnPropertyNames;var zu=Object.getPrototypeOf,Yu=Object.prototype.hasOwnProperty;var m=(e,t,n)=>()=>{if(n)throw n[0];try{return e&&(t=e(e=0)),t}catch(r){throw n=[r],r}};var qu=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}},ke=(e,t)=>{for(var n in t)lo(e,n,{get:t[n],enumerable:!0})},Vu=(e,t,n,r)=>{
if(t&&typeof t=="object"||typeof t=="function")for(let o of Ku(t))!Yu.call(e,o)&&o!==n&&lo(e,o,{get:()=>t[o],enumerable:!(r=Hu(t,o))||r.enumerable});return e};var Ju=(e,t,n)=>(n=e!=null?ju(zu(e)):{},Vu(t||!e||!e.__esModule?lo(n,"default",{value:e,enumerable:!0}):n,e));var Y,uo,jn,De,Qs,W,ei,ti,Hn,Kn,$t,zn,ft,nt,Yn,he,ni,ri,qn,te=m(()=>{Y=e=>process.getBuiltinModule("node:fs")[e],uo=Y("accessSync"),jn=Y("closeSync"),De=Y("cons\
tants"),Qs=Y("createReadStream"),W=Y("existsSync"),ei=Y("fstatSync"),ti=Y("mkdirSync"),Hn=Y("mkdtempSync"),Kn=Y("openSync"),$t=Y("readFileSync"),zn=Y("readSync"),
ft=Y("readdirSync"),nt=Y("realpathSync"),Yn=Y("rmSync"),he=Y("statSync"),ni=Y("unlinkSync"),ri=Y("writeFileSync"),qn=Y("writeSync")});var dn,ue,oi,T,si,ge,ne=m(()=>{dn=e=>process.getBuiltinModule("node:path")[e],ue=dn("dirname"),oi=dn("isAbsolute"),T=dn("join"),si=dn("relative"),ge=dn("resolve")});function Pe(e){let t=e.split("\u22EF").length-1;return e.replace(Zu,".").length+t}var Zu,Dt=m(()=>{"use strict";Zu=/[ -/:-@[-`{-~]?(?:[A-Z]?[a-z]{1,10}|[A-Z]{1,5})|\d{1,3}| ?[!-/:-@[-`{-~]{1,4}\r?\n?|\r?\n|[ \t]{1,64}(?= )|./gs});function ve({text:e,starts:t,count:n},r=1,o=n,s=un){let i=Math.floor(Math.min(o,n))+1,a=0;for(let c=Math.floor(r);c<i&&a<s;c+=ii){let l=Math.min(i,c+ii);a+=(l-c)*
1.7+Pe(e.slice(t[c],t[l]))}return Math.min(s,Math.round(a))}function fo(e,t){return e===0?0:1-t/e}var un,At,ii,ye,Lt=m(()=>{"use strict";Dt();un=25e3,At=256*1024,
ii=500,ye={input:1,cacheWrite:1.25,cacheRead:.1,output:5}});function Fe(e,t=0,n=e.length){let r=n-t;for(let o=t;o<n;o++){let s=e.charCodeAt(o);s>127&&(r+=s<2048||s>=55296&&s<57344?1:2)}return r}var fn=m(()=>{"use strict"});function mo(e){return e>=48&&e<=57}function ai(e){return(e|32)>=97&&(e|32)<=122||e>191}function U(e){return ai(e)||mo(e)||e===95||e===36}function Pt(e){return e===
125||e===41||e===93}function ci(e){return e===40?41:e+2}function Vn(e,t,n){for(let r=t;r<n;r++)if(ai(e.charCodeAt(r)))return!0;return!1}function Jn(e,t){return e.
length<=t?e:e.slice(0,(e.charCodeAt(t)&64512)===56320?t-1:t)}function y(e,t,n){return e.lastIndex=n,e.test(t)}function k(e,t,n){return e.lastIndex=n,e.exec(t)}var L=m(
()=>{"use strict"});function Be(e,t){let n=[];for(let r=e;r<=t;r++)n.push(r);return n}function be(e){let t=1;for(let n=10;n<=e;n*=10)t++;return t}var Ft,rt=m(()=>{"use strict";Ft=class{constructor(t){
let n=new Int32Array((t.length>>4)+4),r=0,o=0;for(;o<t.length;o=t.indexOf(`
`,o)+1||t.length+1){if(r+3>n.length){let s=new Int32Array(n.length*2);s.set(n),n=s}n[++r]=o}n[r+1]=o,this.text=t,this.count=r,this.starts=n}end(t){let n=this.starts[t+
1]-1;return n>0&&this.text.charCodeAt(n-1)===13?n-1:n}line(t){return this.text.slice(this.starts[t],this.end(t))}printedLength(t){let n=0;for(let r=1;r<=this.count&&
n<t;r++)n+=this.end(r)-this.starts[r]+be(r)+2;return Math.min(n,t)}}});function di(e){if(e.length<=li)return e;let t=Jn(e,Qu);return`${t} \u22EF +${e.length-t.length} chars`}function ho(e,t,n){return`${String(e).padStart(n)}\u2502${t}`}
function mn(e,t,n){return ho(e,di(t),n)}function Bt(e,t,n,r){let o=e===t?`1 line (${e})`:`${t-e+1} lines (${e}-${t})`,s=n===0?"":`, ${n} definition${n===1?"":"s"}`;
return`${" ".repeat(r)}\u2502 \u22EF ${o}${s}`}function ui(e,t,n){let r=e.starts[t],o=e.end(t);return n+4+(o-r>li?Fe(di(e.line(t))):Fe(e.text,r,o))}function Zn(e,t,n,r){
let o=be(e)+(e===t?9:be(t-e+1)+be(t)+10);return r+9+o+(n===0?0:be(n)+(n===1?13:14))}var li,Qu,po,pn=m(()=>{"use strict";fn();L();rt();li=300,Qu=240,po=/\u22ef (?:\d+ lines? \(\d+(?:-\d+)?\)|\+\d+ chars)/g});function go({kind:e,size:t}){return e!=="file"?e==="directory"?"is a directory":"is not a regular file (a pipe, a socket or a device)":t>ef?"is over the limit o\
f 64 MB":void 0}function fi(e){return e[0]+e[1]===509?"is UTF-16; save it as UTF-8":e.subarray(0,mi).includes(0)?"is binary, or UTF-16 with no byte order mark":
void 0}async function Ot(e,t){let{realPath:n,size:r}=t,o=go(t)??(r>tf?fi(await e.read(n,mi)):void 0);if(o)return o;let s=await e.read(n,r);return fi(s)??new Ft(
new TextDecoder().decode(s))}var ef,mi,tf,Xn=m(()=>{"use strict";rt();ef=64*1024*1024,mi=8192,tf=1024*1024});function pi(e,t){return t>e.era?{...e,has:nf[e.has],warned:!1,era:t}:e}function hn({has:e,warned:t},n){return n==="plain"?e==="nothing"||e==="forgotten"?"skelet\
on":"pass":n==="write"&&!t&&(e==="outlined"||e==="forgotten")?"hold":"pass"}function rf(e,{act:t,served:n}){let r=hn(e,t);return r==="skeleton"&&n?{...e,has:"ou\
tlined",warned:!1,served:n,outcome:"skeleton"}:r==="hold"?{...e,warned:!0}:t==="write"?e.warned?{...e,has:"whole"}:e:t==="range"?e.outcome==="skeleton"?{...e,outcome:"\
range"}:e:{...e,has:"whole",outcome:e.served&&"whole"}}function yo(e,t,n,r){let o={has:"nothing",warned:!1,era:0},s=new Set;for(let i of e)if(!(i.agent!==t||s.has(
i.call))){if(o=pi(o,i.era),i.call===n)return o;s.add(i.call),o=rf(o,i)}return pi(o,r)}function hi(e){return e.split(`
`).flatMap(t=>{try{let n=t?JSON.parse(t):void 0;return n?.v===1?n:[]}catch{return[]}})}var nf,bo=m(()=>{"use strict";nf={nothing:"nothing",outlined:"forgotten",
forgotten:"forgotten",whole:"nothing"}});function gn(e){return e.split(/[\\/]/).filter(Boolean)}function yn(e){return gn(e).at(-1)??""}function We(e){let t=yn(e);return t.includes(".")?t.slice(t.lastIndexOf(
".")+1).toLowerCase():""}function Wt(e,t){let n=t.replace(/[\\/]+$/,"");return e.startsWith(n)&&(e.length===n.length||"\\/".includes(e[n.length]))}var ot=m(()=>{
"use strict"});function yi(e){let t=gi.get(e);if(t)return t;let n=new Uint8Array(65536),r=Array.from({length:128},()=>[]);for(let i of e.literals){let a=i.open.charCodeAt(0);n[a]=
1,r[a].push(i)}let{brackets:o="(){}[]"}=e;for(let i=0;i<o.length;i++)n[o.charCodeAt(i)]|=i%2?4:2;let s={classes:n,literals:r};return gi.set(e,s),s}var gi,Qn=m(()=>{
"use strict";gi=new Map});var x,of,er,fe=m(()=>{"use strict";L();Qn();x=-1,of=100,er=class{constructor(t,n){this.damaged=!1;this.heredocs=[];this.depth=0;this.branches=[];this.nesting=0;
this.codeEnd=0;this.commentEnd=-1;this.text=t,this.lexicon=n,this.patience=8*t.length+1e4}literalEnd(t){if(this.patience<0||this.nesting>of)return x;let{text:n}=this,
r=this.lexicon.literals[n.charCodeAt(t)];for(let o=0;o<r.length;o++){let s=r[o],{open:i}=s,a=1;for(;a<i.length&&n.charCodeAt(t+a)===i.charCodeAt(a);)a++;if(a<i.
length)continue;this.nesting++;let c=s.end(this,t);if(this.nesting--,c!==x)return this.literal=s,s.kind!=="text"&&(this.codeEnd=this.before(t),this.commentEnd=this.
trim(c)),c}return x}groupEnd(t,n=this.text.length){let{text:r}=this,{classes:o}=this.lexicon,s=1;for(let i=t+1;i<n;i++){let a=r.charCodeAt(i);a===10&&this.heredocs.
length>0&&(i=this.heredocsEnd(i));let c=o[a];if(c===0)continue;let l=c&1?this.literalEnd(i):x;if(l!==x)i=l-1;else if(c&2)s++;else if(c&4&&--s===0)return i+1}return this.
damaged=!0,n}heredocsEnd(t){return this.heredocs.splice(0).reduce((n,r)=>r(n),t)}before(t){let n=this.trim(t);return n===this.commentEnd?this.codeEnd:n}lineEnd(t){
let n=this.text.indexOf(`
`,t);return n<0?this.text.length:n}unclosed(){return this.damaged=!0,this.text.length}giveUp(t,n){return this.patience-=n-t,x}cutShort(t,n){this.giveUp(t,n),this.
commentEnd=-1}trim(t){let n=t;for(;n>0&&this.text.charCodeAt(n-1)<=32;)n--;return n}}});var En,q,Te,Ut,Gt,Sn,tr,Ue=m(()=>{"use strict";L();En=0,q=1,Te=2,Ut=3,Gt=4,Sn=5,tr=class{constructor(t,n){let r=t.count+2,o=new ArrayBuffer(r*13);this.source=t,
this.text=t.text,this.cursor=n,this.indents=new Int32Array(o,0,r),this.from=new Int32Array(o,r*4,r),this.to=new Int32Array(o,r*8,r),this.kinds=new Uint8Array(o,
r*12,r),this.groups=new Array(r)}firstChar(t){return this.text.charCodeAt(this.from[t])}lastChar(t){return this.text.charCodeAt(this.to[t]-1)}code(t){return this.
text.slice(this.from[t],this.to[t])}hasWords(t){return Vn(this.text,this.from[t],this.to[t])}nextCode(t,n){let r=t;for(;r<=n&&this.kinds[r]!==q;)r++;return r}previousCode(t){
let n=t-1;for(;n>1&&this.kinds[n]!==q&&this.kinds[n]!==Te;)n--;return n}reach(t,n){let r=t;for(;r<n;){let o=this.groups[r];if(o!==void 0&&o.endLine>r)r=o.endLine;else if(this.
kinds[r+1]===Te)r++;else return r}return n}blockEnd(t,n,r){let o=t,s=this.nextCode(o+1,r);for(;s<=r&&this.indents[s]>n;)o=this.reach(s,r),s=this.nextCode(o+1,r);
return o}}});function v(e,t){return t>=0&&t<e.length?e[t]:lf}function p(e,t){return v(e,t).text}function C(e,t,n=0){for(let r=n;r<e.length;r++)if(e[r].text===t)return r;return-1}
function F(e,t){if(p(e,t)!=="<")return t;let n=0;for(let r=t;r<e.length;r++)if(e[r].text==="<")n++;else if(e[r].text===">"&&--n===0)return r+1;return t+1}function vt(e,t){
let n=t+2,r=()=>v(e,n).at===v(e,n-1).end;for(;r()&&(p(e,n)==="."||p(e,n)===":");)n+=2;for(r()&&(n=F(e,n));r()&&(p(e,n)==="("||p(e,n)==="[");)n++;return Math.min(
n,e.length)}function uf(e,t){return t===62?e===61||e===45?2:1:t===61?e===61||e===33||e===60?2:1:e===58&&t===58?2:1}function Eo(e,t,n,r){let{text:o,cursor:s,kinds:i}=e,
{starts:a,count:c}=e.source,{classes:l}=s.lexicon,d=[],u=t,f=n;for(;f<r&&d.length<df;){if(f>=e.to[u]||i[u]!==q&&i[u]!==Te){if(++u>c||a[u]>=r)break;f<e.from[u]&&
(f=e.from[u]);continue}let h=o.charCodeAt(f),g=f+1;if(h<=32){f=g;continue}let R=l[h],b=R&1?s.literalEnd(f):x,S;if(b!==x)g=b,g>r&&s.giveUp(r,g),s.literal?.kind===
"text"&&d.push({text:'"',at:f,end:g,line:u,isWord:!1,group:S});else if(R&2){for(S=e.groups[u];S!==void 0&&S.open<f;)S=S.inner;S?.open!==f&&(S=void 0),g=S?S.close+
1:s.groupEnd(f,e.to[u]),d.push({text:o[f],at:f,end:g,line:u,isWord:!1,group:S}),S&&(u=S.endLine)}else{let D=U(h);if(D)for(;g<r&&U(o.charCodeAt(g));)g++;else g=f+
uf(h,o.charCodeAt(g));d.push({text:o.slice(f,g),at:f,end:g,line:u,isWord:D,group:S})}f=g}return s.heredocs.length>0&&(s.heredocs.length=0),d}function Rt(e,{line:t,
at:n,end:r}){return Eo(e,t,n+1,r-1)}var lf,df,H=m(()=>{"use strict";L();fe();Ue();Qn();lf={text:"",at:0,end:0,line:0,isWord:!1,group:void 0},df=4e3});function N(e,t,n){return{role:e,name:t.text,line:t.line,opener:n}}function G(e){return new Set(e.split(" "))}var w,V,st,Z=m(()=>{"use strict";w={role:"statement"},
V={role:"import"},st={role:"annotation"}});function pf(e){let t=0;for(;;){let n=p(e,t);if(n==="@"&&p(e,t+1)!=="interface")t=vt(e,t);else if(n==="template")t=F(e,t+1);else if(n==="["||n===";")t++;else if(p(
e,t+1)===":"&&/^(public|private|protected)$/.test(n)&&t+2<e.length)t+=2;else return t}}function hf(e,t){let n=e[t].text,r=t-1;for(p(e,r)==="~"&&(n=`${e[r--].text}${n}`);p(
e,r)==="::";){if(p(e,--r)===">")for(;r>=0&&e[r--].text!=="<";);n=`${p(e,r--)}.${n}`}return n}function gf(e,t){for(let n=t;n<e.length;n++){let{text:r}=e[n],o=p(e,
n+1);if(r==="=>"||r==="{"&&o!==","&&o!=="{")return e[n];if(r===";"&&o!=="{")break}}function yf(e,t,{types:n,isC:r}){let{tokens:o}=e,s={keyword:-1,callable:-1,macro:-1,
lastWord:-1,stop:t};for(let i=t;i<o.length;s.stop=++i){let{text:a,isWord:c}=o[i];if(a==="="||a==="{"||a===";"||a==="=>"||a===":"&&s.keyword>=0)break;if(a==="@"&&
p(o,i+1)!=="interface"?i=vt(o,i)-1:a==="<"&&(i=F(o,i)-1),!c)continue;let l=F(o,i+1);if(Object.hasOwn(n,a)&&s.keyword<0&&(r||v(o,i+1).isWord)){if(s.keyword=i,!r)
break}else if(a==="operator"&&C(o,"(",i)>0){s.callable=i;break}else if(p(o,l)!=="("||bi.has(a)||bf(e,l))bi.has(a)||(s.lastWord=i);else if(r&&(jt(a)||mo(e.layout.
text.charCodeAt(o[l].at+1))))s.macro=i;else{s.callable=i;break}}return s}function bf({tokens:e,layout:t},n){let r=p(e,n+1);return(r==="("||r==="[")&&/^\(\s*(\w+\s*)?[*^&)]/.
test(t.text.substr(e[n].at,80))}function xf(e,t,n,{types:r,isC:o}){let s=t+1;Object.hasOwn(r,p(e,s))&&s++;for(let i=s+1;o&&i<n&&!":<".includes(e[i].text);i++)e[i].
isWord&&e[i].text!=="final"&&!jt(e[i].text)&&(s=i);return s===n?e[t]:v(e,s)}function xi({layout:e,tokens:t},n){let r=t[C(t,"(",n)];return r&&Rt(e,r).findLast(o=>o.
isWord)}function Ei(e,t,n){let{tokens:r,scope:o}=e,s=gf(r,n+1),i=n===t||".->".includes(p(r,n-1))||p(r,n-1)==="new";if(o.kind==="local"||o.kind==="data"){if(!s||
i&&p(r,n-1)!==">")return w}else if(n===t&&jt(r[n].text)){let a=s!==void 0||o.kind==="type"&&C(r,";")>0;if(o.kind==="list"||!a)return N("member",r[n])}return{role:"\
function",name:hf(r,n),line:r[n].line,opener:s}}function Ht(e){let t=G(e.imports);return n=>{let{tokens:r,scope:o}=n,s=pf(r);if(s>=r.length)return st;let i=r[s].
text;if(ff.has(i)||i==="{")return w;if(t.has(i))return e.isC&&p(r,s+2)==="="?N("function",r[s+1]):o.kind==="local"?w:V;let{keyword:a,callable:c,macro:l,lastWord:d,
stop:u}=yf(n,s,e),f=C(r,"{",u),h=e.isC&&(i==="typedef"||p(r,s+1)==="typedef");if(a>=0&&c<0&&(!e.isC||f>=0&&p(r,u)!=="=")){let O=e.types[r[a].text],P=xf(r,a,f,e),
Oe=h?r.slice(f).find(M=>M.isWord&&!/^__/.test(M.text)):void 0;return{...N(O,P,r[f]),alias:Oe}}if(h){let O=c>=0?r[c]:xi(n,s)??v(r,d);return N(f<0?"function":"rec\
ord",O,r[f])}if(i==="extern"&&p(r,s+2)==="{")return{role:"holder",opener:r[s+2]};if(i==="friend"&&c<0)return w;if(c>=0)return Ei(n,s,c);let g=p(r,u),b=(d<l||l>s&&
jt(r[d].text))&&(g!=="="||l===s);if(l>=0&&(g==="{"||b))return Ei(n,s,l);let S=C(r,"(",s),D=S>=0&&S<u&&p(r,S+1)==="("&&xi(n,s);return D?N(/[*^]/.test(n.layout.text.
slice(r[S].at,D.at))?"member":"function",D,r[f]):d<0||g==="{"&&i==="static"&&u===s+1?w:g==="{"&&!e.isC&&o.kind==="type"&&r[u].group!==void 0?N("function",r[d],r[u]):
N("member",r[d])}}var ff,bi,mf,jt,nr=m(()=>{"use strict";H();L();Z();ff=G("if else for foreach while do switch case return throw try catch finally goto break co\
ntinue yield await assert lock static_assert _Static_assert"),bi=G("__attribute__ __attribute __declspec alignas _Alignas decltype typeof __typeof__ noexcept th\
row requires explicit asm __asm__ __asm _Atomic sizeof public private protected internal static async readonly override virtual abstract sealed unsafe new void \
int char const"),mf=/^(?:_*[A-Z][A-Z\d_]*|__\w+|_[A-Z]\w*_)$/,jt=e=>mf.test(e)});function So(e,t,n,r){for(let o=t+1;o<n;o++)if(e.kinds[o]===r)return!0;return!1}function Ge(e,t,n,r,o){let s=e.lastChar(n);if(s===59||s===123)return!1;let i=e.firstChar(
r),a=e.indents[r]>e.indents[t];return s===44?a||i===62||o.kind!=="list"&&o.kind!=="data":i===123?s!==125||e.groups[r]!==void 0:s===125?i===44||i===46||i===61:a||
!So(e,n,r,En)}function pt(e,t,n,r){let o=e.lastChar(n);if(o===59)return!1;let s=e.indents[r]>e.indents[t];if(o===44)return s||e.firstChar(r)===62;switch(e.firstChar(
r)){case 123:return o!==125;case 46:return s||o===125;case 63:case 58:case 61:case 62:case 124:case 38:return!0}return o===61||o===124||o===38?!0:o===43||o===125?
s&&o===43:s&&!So(e,n,r,En)&&!So(e,n,r,Gt)}var je=m(()=>{"use strict";Ue();L()});var wo,Sf,Li,or,Oi=m(()=>{"use strict";L();wo=1e3,Sf=16,Li=/[^\n]{0,200}\n(?:[ \t\r]*\n)*([ \t]*)/y,or=class{constructor(t,n){this.depth=0;this.indent=0;this.offsets=
[];this.groups=[];this.layout=t,this.repairs=n}open(t){this.depth<wo&&(this.offsets[this.depth]=t),this.depth++}close(t,n,r){if(this.depth<=wo){let s=this.repairs?
this.likelyPartner(t,n,r):this.depth-1;if(s<0||!this.pairs(s,n)){this.layout.cursor.damaged=!0;return}this.unwind(s+1,r-1)}let o=--this.depth<this.groups.length?
this.groups.pop():void 0;o!==void 0&&(o.close=t,o.endLine=r,o.indent<this.indent&&(this.indent=o.indent))}endLine(t){let n;for(;this.groups.length<this.depth&&this.
groups.length<wo;){let r=this.offsets[this.groups.length],o={open:r,close:r,line:t,endLine:t,indent:this.indent,inner:void 0};n?n.inner=o:this.layout.groups[t]=
o,this.groups.push(o),n=o}}endFile(){this.depth>0&&(this.layout.cursor.damaged=!0),this.repairs&&this.unwind(0,this.layout.source.count)}unwind(t,n){for(;this.depth>
t;)this.abandon(n)}pairs(t,n){return ci(this.layout.text.charCodeAt(this.offsets[t]))===n}likelyPartner(t,n,r){let{layout:o,groups:s}=this,i=t===o.from[r]?o.indents[r]:
-1,a=-1;for(let l=this.depth-1;l>=0&&l>=this.depth-Sf;l--)if(this.pairs(l,n)){if(i<0||s[l].indent===i)return l;if(a<0&&(a=l),s[l].indent<i)break}return a<0||n!==
125||i<s[a].indent?a:(Li.lastIndex=t,(Li.exec(o.text)?.[1].replaceAll("	","        ").length??0)>s[a].indent?-1:a)}abandon(t){let n=--this.depth<this.groups.length?
this.groups.pop():void 0;if(n===void 0)return;let{layout:r}=this,o=n.inner?Math.min(t,n.inner.endLine):n.line;n.endLine=Math.max(n.line,r.blockEnd(o,n.indent,t)),
n.close=Math.max(n.open,r.source.starts[n.endLine+1]-2)}}});function Kt(e,t){let n=new sr(e,t,!1).run();return n.cursor.damaged?new sr(e,t,!0).run():n}var ki,Af,Lf,sr,ir=m(()=>{"use strict";L();Oi();fe();Ue();Qn();ki=8,Af=
{text:Te,comment:Ut,directive:Sn},Lf=/(?:export|async|function|def|class|func|fun|fn|pub|impl|public|private|protected|static|CREATE|create)[ (]|@\w|\w+\(\) *\{|\[\[?[\w.-]+\]/y,
sr=class{constructor(t,n,r){this.inside=Te;this.layout=new tr(t,new er(t.text,yi(n))),this.brackets=new or(this.layout,r),this.repairs=r}run(){let{layout:t}=this,
{starts:n,count:r}=t.source,o=-1;for(let s=1;s<=r;s++)if(o>=n[s+1]?t.kinds[s]=this.inside:o=this.scanLine(s,o),t.cursor.damaged&&!this.repairs)return t;return this.
brackets.endFile(),t}scanLine(t,n){let{layout:r,brackets:o}=this,{text:s,cursor:i}=r,{classes:a}=i.lexicon,c=r.source.starts[t],l=r.source.starts[t+1]-1,d=n>=c,
u=d&&this.inside===Te?Te:q,f=d?n:c,h=0;for(;f<l;f++){let b=s.charCodeAt(f);if(b===32)h++;else if(b===9)h+=ki;else if(b>32)break}let g=f;if(r.from[t]=g,r.indents[t]=
h,g===l)return r.kinds[t]=d?this.inside:En,r.to[t]=d?n:0,l;for(d||(o.indent=h);f<l;f++){let b=s.charCodeAt(f),S=a[b];if(S!==0){if(S&1){i.depth=o.depth;let D=i.literalEnd(
f);if(D!==x){if(i.literal?.kind==="directive"&&(u=Gt,o.unwind(i.depth,t-1)),D>l)return this.leave(t,u,f,D);f=D-1;continue}}S&2?o.open(f):S&4&&o.close(f,b,t)}}if(this.
record(t,u,i.before(l)),i.heredocs.length===0)return l;this.inside=Te;let R=i.heredocsEnd(l);return R<s.length?R:this.repaired(t,R)}leave(t,n,r,o){let{cursor:s}=this.
layout;return this.inside=Af[s.literal?.kind??"text"],this.record(t,n,this.inside===Te?r+1:s.before(o)),this.repaired(t,o)}record(t,n,r){let{layout:o}=this;o.to[t]=
r,o.kinds[t]=n===q&&r<=o.from[t]?Ut:n,this.brackets.endLine(t)}repaired(t,n){if(!this.repairs||this.inside===Sn)return n;let{text:r,source:o,cursor:s}=this.layout,
i=this.brackets.indent;for(let a=t+1;a<=o.count&&o.starts[a]<n;a++){let c=o.starts[a],l=0;for(;r[c]===" "||r[c]==="	";c++)l+=r[c]===" "?1:ki;if(l<=i&&(y(Lf,r,c)||
l<i&&r[c]==="}"))return s.cutShort(c,n),o.starts[a]-1}return n}}});function vf(e,{signatureEnd:t,end:n}){let r=e.nextCode(t+1,n);if(!(r>n||!y(Of,e.text,e.from[r])))return Be(r,e.reach(r,n))}function Rf({text:e,source:t},n){let r=e.
charCodeAt(t.end(n)-1);return r===123||r===125||r===59}function Tf(e,t,n){let{kinds:r,text:o,from:s}=e,i=t,a=t;for(;r[i-1]===Ut;)if(i--,(s[i]>0||i===1?y(kf,o,s[i]):
!1)&&a===i+1)a=i;else if(o.startsWith("/*",s[i])&&s[i]>=e.source.starts[i]){if(y(vi,o,s[i]))return Be(i,a-1);n==="any"&&a===t&&(a=i);break}let c=Be(a,t-1),l=c.filter(
d=>y(vi,o,s[d])&&o[s[d]+1]!=="*");return l.length>0||n==="marked"?l:c.some(d=>Rf(e,d))?[]:c}function Ri(e,t,n){let r=n==="docstring"?vf(e,t):void 0;if(r)return r;
for(let o=t.start;o<=t.line;o++){if(e.kinds[o]!==q||e.kinds[o-1]!==Ut)continue;let s=Tf(e,o,n);if(s.length>0)return s}return[]}var Of,vi,kf,Ti=m(()=>{"use stric\
t";Ue();L();rt();Of=/[ru]?["']/iy,vi=/\/\*[*!]|\/\/\/|#'/y,kf=/\/\/|#|--(?!\[)/y});function Q(e,t,n,r=n){return{name:e,depth:t,start:n,line:n,signatureEnd:n,end:r}}var He=m(()=>{"use strict"});function Ci(e,t,n){let r=k(Cf,e.text,e.from[t]);if(!r)return;let[,o,s="",i]=r;if(i!==void 0&&i!=="(")return;let a=t;for(;(e.kinds[a+1]===Sn||e.source.line(a).endsWith(
"\\"))&&a!==e.source.count;)a++;return{list:o?"imports":i?"definitions":"members",entry:Q(s,n,t,a)}}var Cf,Ni=m(()=>{"use strict";Ue();He();L();Cf=/#[ \t]*(?:(include|import)|define[ \t]+(\w+)(\(|[ \t]*\r?$)?|region[ \t]+\w|pragma[ \t]+mark.*\w)/my});function Mi(e,{name:t,depth:n,start:r,end:o}){return{name:t,depth:n,start:r,line:e,signatureEnd:e,end:o}}function Ao(e,t,n){return Math.max(t,Math.min(e,n))}var Ii,
Nf,If,_f,Mf,ht,ar,_i,cr,$i=m(()=>{"use strict";Ue();H();He();L();Ni();Ii=48,Nf=16,If=6,_f={type:"type",record:"list",namespace:"top",holder:"top",suite:"local"},
Mf={type:"members",list:"entries",top:"members",local:"landmarks"},ht=(e,t,n,r="")=>({kind:e,wants:t,depth:n,keyword:r}),ar=(e,t)=>t-e>120,_i=({depth:e})=>e+(e<
1e3?1e3:1);cr=class{constructor(t,n){this.definitions=[];this.members=[];this.imports=[];this.nesting=0;this.accessors=0;this.layout=t,this.grammar=n,this.walk(
1,t.source.count,t.text.length,ht("top","members",0))}walk(t,n,r,o){if(this.nesting>=Ii)return;this.nesting++;let{layout:s,grammar:i}=this,a=0,c=0;for(let l=t;l<=
n;l++){if(s.kinds[l]===Gt&&o.kind!=="local"&&this.addDirective(l,o),s.kinds[l]!==q||s.from[l]>=r)continue;let d=this.headEnd(l,n,o),f=i.opensBlock?.(s,l,d)?s.blockEnd(
d,s.indents[l],n):d,h=Eo(s,l,s.from[l],Math.min(r,s.to[d]||r));if(h.length>0){let g={layout:s,scope:o,tokens:h,line:l,end:d},R=i.read(g);if(R.role==="annotation")
a||=l,f=d;else{f=Ao(R.end??f,l,n);let b=o.wants==="rows"&&f===l&&++c>If;this.add(g,R,a||l,f,b),a=0}}l=f}this.nesting--}headEnd(t,n,r){let{layout:o,grammar:s}=this,
i=o.reach(t,n);for(;s.continues;){let a=o.nextCode(i+1,n);if(a>n||Pt(o.firstChar(a))||!s.continues(o,t,i,a,r))break;i=o.reach(a,n)}return i}addDirective(t,{depth:n}){
let r=Ci(this.layout,t,n);r&&this[r.list].push(r.entry)}add(t,n,r,o,s){let{scope:i}=t,{role:a,name:c="",opener:l}=n,d=Ao(n.line??0,t.line,o),u=l?this.signatureEnd(
l):t.end,f={name:c,depth:i.depth,start:r,line:d,signatureEnd:Ao(u,d,o),end:o};if(a==="import")i.kind!=="local"&&this.imports.push(f);else if(a==="member"||a==="\
statement"||a==="annotation")!s&&this.isWanted(t,a,o)&&this.addMember(f),this.explore(t,a,o);else if(a==="accessor")this.accessors++;else if(a==="holder"){let h=this.
definitions.length+this.accessors;l?.group?this.enter(t,n,o,ht("top",i.wants,i.depth,n.keyword)):this.explore(t,a,o),this.definitions.length+this.accessors>h?this.
definitions.push(Mi(d,f)):(n.keyword||this.isWanted(t,"member",o))&&this.addMember(f)}else{this.definitions.push(f);let{alias:h}=n;if(h&&this.definitions.push(Q(
h.text,i.depth,h.line,o)),a!=="function"){let g=_f[a];this.enter(t,n,o,ht(g,Mf[g],i.depth+1))}else ar(u,o)&&this.enter(t,n,o,ht("local","landmarks",_i(i)))}}signatureEnd({
at:t,line:n}){return t===this.layout.from[n]&&n>1?this.layout.previousCode(n):n}isWanted({scope:t,line:n},r,o){return t.wants==="entries"||t.wants==="rows"?!0:r===
"member"&&t.wants==="members"||o-n>=Nf}addMember(t){let{line:n}=t;for(;n<=t.end&&!(this.layout.kinds[n]===q&&this.layout.hasWords(n));)n++;n<=t.end&&this.members.
push(Mi(n,t))}enter({end:t},{opener:n},r,o){let s=(n?.line??t)+1;n?.group&&this.walkGroup(n.group,o),r>t?this.walk(t+1,r,this.layout.text.length,o):n&&!n.group&&
n.text!=="{"&&s<=r&&this.walk(s,r,this.layout.text.length,o)}explore(t,n,r){if(r!==t.line){for(let{group:o}of t.tokens)o&&o.line<=r&&this.exploreGroup(t,n,o);if(r>
t.end){let o=this.scopeWithin(n==="member"?"closure":"block",t.scope,ar(t.end,r));o&&this.walk(t.end+1,r,this.layout.text.length,o)}}}exploreGroup(t,n,r){let o=this.
grammar.contents?.(t,r,n)??this.plainContents(r,n),s=o&&this.scopeWithin(o,t.scope,ar(r.line,r.endLine));s&&this.walkGroup(r,s,i=>this.exploreGroup(t,n,i))}plainContents(t,n){
let r=this.layout.text.charCodeAt(t.open)===123;return n!=="member"&&(r||t.inner)?r?"block":"data":ar(t.line,t.endLine)?"data":void 0}scopeWithin(t,n,r){switch(t){case"\
block":return ht(n.kind==="top"||n.kind==="type"?n.kind:"local","landmarks",n.depth);case"module":return ht("top",r?"members":"landmarks",n.depth);case"closure":
return r?ht("local","landmarks",_i(n)):void 0;case"data":return ht("data",r?"rows":"landmarks",n.depth+1)}}walkGroup(t,n,r=o=>this.walkGroup(o,n)){if(this.nesting>=
Ii)return;this.nesting++;let o=t.line;for(let s=t.inner;s&&s.open<t.close;)r(s),o=s.endLine,s=o>s.line?this.layout.groups[o]:void 0;this.nesting--,this.walk(o+1,
t.endLine,t.close,n)}}});function $f(e,{line:t,signatureEnd:n}){let r=[],o=e.nextCode(t+1,n);for(;o<n;o=e.nextCode(e.reach(o,n)+1,n))Pt(e.firstChar(o))||r.push(o);return r}function Df(e,t,n){
let{count:r}=e.source,o=e.indents[t.line],{end:s}=t;for(;;){let i=e.nextCode(s+1,r),a=n&&i<=r&&e.indents[i]===o&&k(n,e.text,e.from[i]);if(!a)return s;if(!a[1])return i;
s=e.blockEnd(i,o,r)}}function I(e){let t;return n=>{t??=e();let r=t,o=Kt(n,r.syntax),{definitions:s,members:i,imports:a}=new cr(o,r);return{definitions:s,members:i,
imports:a,isCode:c=>o.kinds[c]===q,docOf:c=>Ri(o,c,r.docs),endOf:c=>Df(o,c,r.closing),parametersOf:c=>$f(o,c)}}}var ee=m(()=>{"use strict";Ue();ir();L();Ti();$i()});function Ee(e){return $(e,(t,n)=>t.lineEnd(n))}function K(e,t,n){let r=e.text.indexOf(n,t);return r<0?e.unclosed():r+n.length}function An(e,t){return $(e,(n,r)=>K(
n,r+e.length,t))}function z(e,t,n,r){let{text:o}=e,{multiline:s,raw:i,hole:a}=r,c=n.charCodeAt(0),l=a?a.charCodeAt(0):-1;for(let d=t;d<o.length;d++){let u=o.charCodeAt(
d);if(!(u!==c&&u!==l&&u!==92&&u!==10)){if(u===c&&(n.length===1||o.startsWith(n,d)))return d+n.length;if(u===l&&a&&o.startsWith(a,d))a.length===1&&o.charCodeAt(d+
1)===l?d++:d=e.groupEnd(d+a.length-1)-1;else if(u===92&&!i)d+=o.startsWith(`\r
`,d+1)?2:1;else if(u===10&&!s)return d}}return s?e.unclosed():o.length}function A(e,t={}){return E(e,(n,r)=>z(n,r+e.length,e,t))}function lr(e,t,n){let r=z(e,t+
3,'"""',{multiline:!0,raw:!0,hole:n});for(;e.text[r]==='"';)r++;return r}function gt(e,t){let n=t;for(;n>0&&U(e.charCodeAt(n-1));)n--;return e.slice(n,t)}function Ne(e,t){
let n=t-1;for(;n>=0&&e.charCodeAt(n)!==10&&e.charCodeAt(n)<=32;)n--;return n<0||e.charCodeAt(n)===10}function Ct(e,t,n,r){let{text:o}=e;for(let s=o.indexOf(n,t);s>=
0;s=o.indexOf(n,s+n.length)){let i=s+n.length;if((r?i===o.length||`\r
`.includes(o[i]):!U(o.charCodeAt(i)))&&Ne(o,s))return i}return e.unclosed()}function zt(e){return E("<<",(t,n)=>{e.lastIndex=n;let r=e.exec(t.text)?.findLast(Boolean);
return r?(t.heredocs.push(o=>Ct(t,o,r,!0)),e.lastIndex):x})}function dr(e,t){let{text:n}=e,r=!1,o=t+1;for(;o<n.length&&n[o]!==`
`;o++){let s=n[o];if(s==="\\")o++;else if(s==="["||s==="]")r=s==="[";else if(s==="/"&&!r)return o+1}return e.giveUp(t,o)}var E,$,Se,ze,Di,me,yt,j=m(()=>{"use st\
rict";L();fe();E=(e,t)=>({open:e,kind:"text",end:t}),$=(e,t)=>({open:e,kind:"comment",end:t});Se=[Ee("//"),An("/*","*/")],ze=[Ee("//"),$("/*",(e,t)=>{let n=/\/\*|\*\//g;
n.lastIndex=t;let r=0;for(let o=n.exec(e.text);o;o=n.exec(e.text))if(r+=o[0]==="/*"?1:-1,r===0)return n.lastIndex;return e.unclosed()})];Di=/'(?:[^\\\n]|\\[^\n][^'\n]{0,10})'/uy,
me=E("'",({text:e},t)=>e.charCodeAt(t+2)===39&&e.charCodeAt(t+1)!==92?t+3:y(Di,e,t)?Di.lastIndex:x);yt=E("\\",({text:e},t)=>{let n=e[t+1]==="\r"?t+2:t+1;return Math.
min(e.length,e[n]===`
`?n+1:t+2)})});function Ff(e,t){let n=t;for(;;){let r=e.lineEnd(n),o=e.text.slice(n,r),s=o.lastIndexOf("/*");if(s>=0&&!o.includes("*/",s)&&!/"|\/\//.test(o))n=K(e,n+s+2,"*/");else if(r<
e.text.length&&o.trimEnd().endsWith("\\"))n=r+1;else return r}}function ko(e,t,n){let r=/\n[ \t]*#[ \t]*(if|el|endif)/g;r.lastIndex=t;let o=0;for(let s=r.exec(e.
text);s;s=r.exec(e.text))if(s[1]==="if")o++;else if(s[1]==="endif"?o--===0:n&&o===0)return s.index;return e.giveUp(t,e.text.length),t}var Pf,Yt,ur=m(()=>{"use s\
trict";L();fe();j();Pf=/#[ \t]*(if(?:n?def)?|el(?:se|if(?:n?def)?|seif)|end(?:if|region)|define|undef|include\w*|import|pragma|region|error|warning|line|nullable)\b[ \t]*((?:0|false)[ \t]*(?=\r?\n|\/))?/y;
Yt={open:"#",kind:"directive",end(e,t){let n=Ne(e.text,t)&&k(Pf,e.text,t);if(!n)return x;let[,r,o]=n,s=Ff(e,t);if(r.startsWith("if"))return e.branches.push(e.depth),
o?ko(e,s,!0):s;r==="endif"&&e.branches.pop();let i=r.startsWith("el")?e.depth-(e.branches.at(-1)??e.depth):0;if(i===0)return s;let a=e.text.slice(s,ko(e,s,!0));
e.giveUp(0,a.length);let c=i===a.split(/[{(]/).length-a.split(/[})]/).length;return i<0||!c?ko(e,s,!1):(e.depth-=i,s)}}});function Pi(e,t,n){return y(Gf,e.text,e.from[n])?!0:e.firstChar(t)!==64||!y(Uf,e.text,e.from[t])?!1:e.firstChar(n)!==123&&!"<:".includes(e.text[e.from[n]])}function jf({
layout:e,end:t}){let{count:n}=e.source,r=t;for(let o=e.nextCode(t+1,n);o<=n;o=e.nextCode(r+1,n)){if(y(Wf,e.text,e.from[o]))return e.code(o)==="@end"?o:r;r=e.reach(
o,n)}return r}function Fi(e){let{tokens:t,scope:n}=e;if(n.kind==="local"||n.kind==="data")return;let r=()=>C(t,"{");if(t[0].text==="-"||t[0].text==="+")return N(
"function",v(t,p(t,1)==="("?2:1),t[r()]);if(t[0].text==="@")switch(p(t,1)){case"interface":case"implementation":case"protocol":return t[t.length-1].text===";"?V:
{...N("type",v(t,2),t[r()]),end:jf(e)};case"import":case"class":return V;case"end":return w;default:return N("member",t.findLast(o=>o.isWord)??t[0])}}var Wf,Uf,
Gf,Bi=m(()=>{"use strict";Z();H();L();Wf=/@(?:end|interface|implementation|protocol)\b/y,Uf=/@(?:end|interface|implementation|protocol|optional|required|p(?:ublic|rivate|rotected|ackage))\b/y,
Gf=/[-+] *\(|@(?:end|interface|implementation|protocol|property|class)\b/y});function qf(e,t,n,r,o){if(!Ge(e,t,n,r,o)||Pi(e,t,r))return!1;let{text:s,from:i,indents:a}=e,c=e.lastChar(n);return c===58?!y(Ui,s,i[t]):y(Ui,s,i[r])?!1:c!==41||
e.firstChar(r)===123||a[r]>a[t]?!0:!U(e.firstChar(r))||!jt(k(Kf,s,i[t])?.[1]??"")}function Vf(){let e=Ht({types:{class:"type",struct:"type",union:"type",enum:"r\
ecord",namespace:"namespace"},imports:"using import",isC:!0});return{syntax:{literals:[...Se,Yf,me,Yt]},continues:qf,read:t=>Fi(t)??e(t),docs:"any"}}var Wi,Ui,Kf,
zf,Yf,vo,Gi,ji,Hi,Ki=m(()=>{"use strict";nr();je();ee();ur();j();L();Bi();Wi=/R"([^\s()\\"]{0,16})\(/y,Ui=/(?:public|private|protected|signals|Q_[A-Z]+)(?: +\w+)? *:(?!:)/y,
Kf=/(\w+) *\(/y,zf={},Yf=E('"',(e,t)=>{let n=e.text[t-1]==="R"&&k(Wi,e.text,t-1);return n?K(e,Wi.lastIndex,`)${n[1]}"`):z(e,t+1,'"',zf)});vo=I(Vf),Gi={name:"c",
suffixes:"c h",outline:vo},ji={name:"cpp",suffixes:"cc cpp cxx c++ hh hpp hxx h++ ipp inl tcc cu cuh ino",outline:vo},Hi={name:"objc",suffixes:"m mm",outline:vo}});var Jf,zi,Yi=m(()=>{"use strict";nr();je();ee();ur();j();Jf=E('"',(e,t)=>{let{text:n}=e,r=/[$@]*$/.exec(n.slice(Math.max(0,t-2),t))?.[0]??"",o=r.includes("@"),s=t;
for(;n[s]==='"';)s++;if(s-t>=3&&!o)return K(e,s,n.slice(t,s));let i={multiline:o,raw:o,hole:r.includes("$")?"{":void 0},a=z(e,t+1,'"',i);for(;o&&n[a]==='"';)a=z(
e,a+1,'"',i);return a}),zi={name:"csharp",suffixes:"cs csx",outline:I(()=>({syntax:{literals:[...Se,Jf,me,Yt]},continues:Ge,read:Ht({types:{class:"type",struct:"\
type",interface:"type",record:"type",enum:"record",namespace:"namespace"},imports:"using global"}),docs:"lines"}))}});function Qf(e,t,n){let r=e.lastChar(n);return r!==59&&r!==125}function em({layout:e,tokens:t,line:n,scope:r}){let o=t.find(l=>l.text==="{"),s=e.text.slice(t[0].
at,Math.min(o?.at??e.to[n],t[0].at+200)).trim(),i=t[0].text==="@"&&p(t,2)!==":";if(/^(\$|--)/.test(s)||!i&&s.startsWith("@"))return{role:"member",name:s.split("\
:")[0]};if(!o&&!(i&&r.depth===0&&r.kind==="top"))return{role:"statement"};let a=Xf.exec(s)?.[1];if(a)return{role:"function",name:a,opener:o};let c=s.replace(/,?\s*\n.*/s,
"");return i&&t.some(l=>l.text==="{"&&l!==o)?{role:"holder",name:c}:{role:i||s.startsWith(":root")?"type":"function",name:c,opener:o}}var qi,Zf,Xf,Vi,Ji,Zi,Xi=m(
()=>{"use strict";ee();fe();j();H();L();qi=/(?<=url)\([^"'()\n]*\)/iy,Zf=E("(",({text:e},t)=>y(qi,e,t)?qi.lastIndex:x),Xf=/^@(?:mixin|function|keyframes)\s+([\w-]+)/;
Vi=(...e)=>({syntax:{literals:[An("/*","*/"),Zf,yt,...e]},continues:Qf,read:em,docs:"any"}),Ji={name:"css",suffixes:"css pcss",outline:I(()=>Vi(A('"'),A("'")))},
Zi={name:"scss",suffixes:"scss less",outline:I(()=>Vi(Ee("//"),A('"',{hole:"#{"}),A("'",{hole:"#{"}),E("#{",(e,t)=>e.groupEnd(t+1))))}});function fr(e,{at:t}){return k(tm,e,t)?.[2]}function To(e){return Ro.has(e)}function ea(e){return Qi.has(e)}function ta({layout:e,tokens:t,line:n,end:r}){let o=t[t.
length-1],s=o.text==="{"||o.text==="do"||o.text==="|"&&e.code(r).includes(" do "),i=p(t,1)==="."?2:0,a=p(t,i),c=o.text==="{"?o:v(t,i+1).group?.inner&&t[i];if(a===
'"'&&o.group&&/^(should|must|can|when|in|-|\{)$/.test(p(t,1)))return{role:p(t,t.length-2)==="in"||t.length===2?"function":"suite",name:fr(e.text,t[0]),opener:c};
if(!Ro.has(a)&&!Qi.has(a))return;let l=fr(e.text,v(t,i+1));if(!(s?p(t,i+1)==="=":l===void 0||r===n))return{role:Ro.has(a)?"suite":"function",name:l??p(t,i+1),opener:c}}
var Ro,Qi,tm,Co=m(()=>{"use strict";H();L();Z();Ro=G("describe fdescribe xdescribe context suite feature shared_examples shared_examples_for shared_context RSpe\
c"),Qi=G("it fit xit test specify scenario should bench property Run"),tm=/\(?\s*(["'`])((?:\\.|(?!\1)[^\\\n]){0,200})/y});function rm(e,t){return e[t].text==="@"?p(e,t+1)==="["?t+2:vt(e,t):e[t].text==="#"&&p(e,t+1)==="["?t+2:t}function om(e,t){let n=F(e,t+1);p(e,n)==="&"&&v(e,n+1).
isWord&&n++;let r=p(e,n);for(;;){let o=F(e,n+1),s=p(e,o);if(s!=="."&&s!=="::"&&s!=="\\"||!v(e,o+1).isWord)return{name:r,index:n};n=o+1,r+=`.${e[n].text}`}}function sm(e,t,n){
for(let r=t;r<e.length;r=Math.max(r+1,F(e,r))){let{text:o}=e[r];if(o==="{")return e[r];if(o==="="&&n){let s=e[C(e,"{",r)];return s?.line===e[r].line?s:e[r]}}}function re(e){
let t=new Map(nm.flatMap(i=>e[i]?.split(" ").map(a=>[a,i])??[])),n=G(e.modifiers??"-"),r=G(e.nameless??"-");function o(i){let a=0;for(;a<i.length;){let c=rm(i,a);
if(c===a){let{text:l}=i[a];if(!n.has(l))break;c=a+1,'(["'.includes(p(i,c)||" ")&&v(i,c+1).isWord&&c++;let d=p(i,c),u=p(i,c+1)==="("&&!r.has(d);if(t.has(l)&&(u||
!(t.has(d)||n.has(d))))break}a=c}return a}function s(i,a){let{tokens:c,scope:l}=i,d=l.keyword||p(c,a),u=t.get(d);if(u===void 0)return a<c.length||c[0].isWord?ta(
i)??w:st;if(u==="import")return V;let{name:f,index:h}=r.has(d)?{name:d,index:a}:om(c,l.keyword?-1:a);if(f===""||h===a+1&&u!=="function"&&"=.,:".includes(f))return w;
let g=sm(c,h+1,u==="function"&&e.expressionBodies===!0);return{role:u==="type"&&p(c,a-1)==="enum"?"record":u,name:f,line:c[h].line,opener:g}}return i=>{let a=o(
i.tokens),c=s(i,a);return e.refine?e.refine(i,a,c):c}}function na({tokens:e},t){let n=v(e,t),r=p(e,t+1),o=r==="="||r===":"&&t+2<e.length||r===","&&C(e,"=")>0;return n.
isWord&&o?{role:"member",name:n.text,line:n.line}:w}function mr({tokens:e,scope:t},n){if(n.role!=="member"||!n.opener?.group||t.kind==="local")return n;let r=e[C(
e,"=")];return r&&r.at<n.opener.at?n:{...n,role:"function"}}var nm,at=m(()=>{"use strict";H();Z();Co();nm=["function","type","record","namespace","member","impo\
rt"]});function am({tokens:e,layout:t}){let[,n,r]=e;if(n.isWord)return N("function",n,No(e));if(!r?.isWord||!"([".includes(p(e,3)||" "))return{role:"statement"};let o=im.
exec(t.text.slice(n.at,Math.min(n.end,n.at+200)))?.[1];return{...N("function",r,No(e)),name:`${o}.${r.text}`}}function cm(e,t,n){let{tokens:r,scope:o}=e,[s]=r;if(o.
kind==="list"||o.kind==="type"){let a=o.kind==="type"&&p(r,1)==="(";return N(a?"function":"member",s)}if(!o.keyword&&v(r,1).group&&/^(import|const|var|type)$/.test(
s.text))return{role:"holder",opener:r[1],keyword:s.text};if(s.text==="func"&&r.length>1)return am(e);if(n.role==="record")return C(r,"interface")>0?{...n,role:"\
type"}:n;let i=C(r,"=")+1;return i===0||p(r,i)!=="func"||r.at(-1)?.text==="("?n:{role:"function",name:n.name??s.text,opener:No(r)}}var im,No,lm,ra,oa=m(()=>{"us\
e strict";Z();at();ee();j();H();im=/(\w+)(?:\[.*\])?\s*\)$/,No=e=>e.find(({text:t},n)=>t==="{"&&!/^(struct|interface)$/.test(p(e,n-1)));lm=(e,t,n,r)=>e.indents[r]>
e.indents[t]&&"+|&=.,".includes(e.text[e.to[n]-1]),ra={name:"go",suffixes:"go",outline:I(()=>({syntax:{literals:[...Se,A('"'),A("`",{multiline:!0,raw:!0}),me]},
continues:lm,read:re({function:"func",record:"type",member:"const var",import:"import package",refine:cm}),docs:"any"}))}});function Em({layout:e,line:t,scope:n},r){if(!/\(\{?$/.test(r))return!/[(,] *(?:\(.*\)|function.*) *(?:async *)?(?:\{|=>)/.test(r);let{count:o}=e.source,s=e.nextCode(
e.blockEnd(t,e.indents[t],o)+1,o);return s<=o&&(/^\}?\).*(?:\{|=>|:)/.test(e.code(s).slice(0,hr))||n.kind==="type")}function Sm(e){let{layout:t,line:n,scope:r}=e,
o=t.text.slice(t.from[n],Math.min(t.to[n],t.from[n]+hr)),s=h=>h.exec(o)?.slice(1).find(Boolean),i=s(um);if(i)return{role:"type",name:i};let a=s(sa)??(ia.test(o)||
!o.match(/[({]|=>/)?void 0:s(fm));if(a&&(sa.test(o)||Em(e,o)))return{role:"function",name:a};if(r.kind==="local")return w;let c=!ia.test(o)&&(r.kind==="type"&&s(
mm)||s(pm));if(c)return{role:"function",name:c};if(hm.test(o))return V;if(gm.test(o))return{role:"member"};let l=t.source.starts[n+1],d=t.indents[n]===0&&(o[0]===
"["||t.text[l]==="	")&&s(ym);if(d)return{role:"function",name:d};let u=s(bm),f=t.blockEnd(n,t.indents[n],t.source.count)-n;return u&&(/^(script|style|template)$/.
test(u)?t.indents[n]===0:f>120)?{role:"namespace",name:u}:f>0&&/^[\w$]+: *\{$|^export default /.test(o)?{role:"holder"}:w}function wm(e,t,n,r){if(e.code(r)==="{")
return t===n;let o=e.text.slice(e.from[t],Math.min(e.to[t],e.from[t]+hr));return/\(\{?$/.test(o)&&n-t<40&&!y(xm,e.text,e.from[n])&&e.indents[r]>e.indents[t]&&e.
code(n).length<hr&&/[,({]$/.test(e.code(n))&&(n===t||e.indents[r]===e.indents[n])}var hr,dm,ca,um,sa,fm,mm,pm,ia,hm,gm,ym,bm,xm,pr,aa,Am,la,da=m(()=>{"use stric\
t";Z();ee();fe();j();He();L();hr=240,dm="(?:(?:export|default|local|pub|public|private|protected|static|abstract|final|sealed|base|async|override|inline|my|our)\
 )*",ca=e=>new RegExp(`^${dm}(?:${e})`),um=ca('(?:class|module|defmodule|defprotocol|defimpl|interface|struct|enum|mixin|extension|trait|namespace|contract|serv\
ice|message|describe) ("[^"]*"|[A-Z_][\\w.:]*)'),sa=ca(`\\(?(?:def|defp|defn-?|defun|defmacrop?|defguardp?|defdelegate|function|func|fun|fn|sub|proc|procedure|rp\
c|typedef|test) +("[^"]*"|[\\w.:?!-]+)(?: *(?:[(<[{,:=]|do\\b|when\\b|[A-Z]|$))|([\\w.:[\\]"'$]+) *[=:] *(?:async )?(?:function\\b|sub\\b|\\([^()]*\\) *=>)|(?:const|let|\
var) +([\\w$]+).*= *(?:\\w+\\()?(?:async )?(?:function\\b|\\([^()]*\\)[^=]*=>|\\w+ =>)|(?:resource|data|module|variable|output) (".*") \\{`),fm=/^(?:[\w<>?,.[\]* ]+ )?(?:get (\w+) *(?:\{|=>|async)|([\w.:$-]+)(?:<[^()]*>)? *\((?:.*\) *(?:async\*? *|: [^=]*)?(?:\{|=>)|\{?$))/,
mm=/^(?:[\w<>?,.[\] ]+ ([\w.]+)|([A-Z][\w.]*))\(.*\)(?: *:.*|;)?$|^[\w<>?,.[\] ]+ get (\w+);$/,pm=/^(?:[\w<>?,.[\] ]+ ([\w.]+)\(|([A-Z][\w.]*)\((?=.*\bthis\.))[^()]*,$/,
ia=/^(?:if|else|elsif|elseif|elif|for|foreach|while|until|unless|switch|case|catch|try|do|return|await|throw|new|assert)\b/,hm=/^(?:import|use|require|alias|include|package|source|part|open) .*[^.]$|^(?:local|const) .*= *require\b/,
gm=/^(?:(?:const|final|static|late|local|my|our|export|let|var) [^=(]*[=;]|@(?!doc|moduledoc|impl)\w+ |[A-Z_]+ *[:?+]?=|[A-Z][\w<>?, ]* \w+;|defstruct )/,ym=/^([\w%$][^\s:=]*):(?!=)(?: |$)|^\[([\w .:"-]+)\]$/,
bm=/^<([A-Za-z][\w.:-]*)/,xm=/[)\]}]/y;pr=(e,t)=>$(e,(n,r)=>Ne(n.text,r)?t?K(n,r+e.length,t):n.lineEnd(r):x),aa=/@\w*doc (?:~[sS])?"""/y,Am=/=(?:pod|head\d|over|item|begin|encoding)\b/y,
la={name:"other",outline:I(()=>({syntax:{literals:[pr("--[[","]]"),pr("/*","*/"),pr("<!--","-->"),...["//","#","--",";;","% "].map(e=>pr(e)),...['"""',"'''"].map(
e=>E(e,(t,n)=>K(t,n+3,e))),E("[[",(e,t)=>/^\[\[\r?\n/.test(e.text.substr(t,4))?K(e,t,"]]"):x),$("=",(e,t)=>e.text[t-1]===`
`&&y(Am,e.text,t)?Ct(e,t,"=cut",!1):x),$("@",(e,t)=>y(aa,e.text,t)?K(e,aa.lastIndex,'"""'):x),zt(/<<[-~]?["']?([A-Z_]{2,})\b/y)],brackets:""},continues:wm,opensBlock:()=>!0,
closing:/([)\]}].*[{(]\r?$|(?:rescue|after|else)\b)|end\w*\b|[)\]}]|<\//my,read:Sm,docs:"any"}))}});var ua,fa=m(()=>{"use strict";nr();je();ee();j();ua={name:"java",suffixes:"java",outline:I(()=>({syntax:{literals:[...Se,A('"""',{multiline:!0}),A('"'),me]},continues:Ge,
read:Ht({types:{class:"type",interface:"type",record:"type",enum:"record"},imports:"import package"}),docs:"lines"}))}});function Ie(e,t){for(let n=t+1;n<e.length;n=Math.max(n+1,F(e,n))){let{text:r}=e[n];if(r==="{"&&!Lm.has(e[n-1].text))return e[n];if(r===";")break}}function ha(e,t){
let n=t+1;if(p(e,n)===":"&&e[t].text==="(")for(;n<e.length&&e[n].text!=="=>"&&e[n].text!==",";)n=Math.max(n+1,F(e,n));if(p(e,n)!=="=>")return;let r=v(e,n+1);return(r.
isWord||r.text==="("?ha(e,n+1):void 0)??(r.text==="{"?r:e[n])}function Ln(e,t,n,r=0){let o=F(t,p(t,n)==="async"&&p(t,n+1)!=="=>"?n+1:n),s=v(t,o);if(s.text==="fu\
nction"){let a=Ie(t,o);return a&&ma(t,t.indexOf(a)+1)?void 0:a}if(!s.isWord&&s.text!=="(")return;let i=ha(t,o);return i||s.isWord||r>=pa||ma(t,o+1)?i:Ln(e,Rt(e,
s),0,r+1)}function ma(e,t){return p(e,t)==="("||p(e,t)==="."}function gr(e,t,n,r=0){let o=-1;for(let i=n;i<t.length;i=Math.max(i+1,F(t,i))){let{text:a}=t[i];if(a===
","||a===";"||a==="as")break;a==="("&&i>n&&(o=i)}if(o<0||r>=pa)return;let s=Rt(e,t[o]);for(let i=0;i<s.length;i++){if(i>0&&s[i-1].text!==",")continue;let a=Ln(e,
s,i)??gr(e,s,i,r+1);if(a)return a}}var pa,Lm,ga=m(()=>{"use strict";H();pa=4,Lm=new Set([":","|","&","=>","?","is","keyof","extends","readonly"])});function Io(e,t){let n=t;for(;p(e,n)==="@";)n=vt(e,n);return n}function On(e,t,n,r,o){let{layout:s,tokens:i}=e;if(p(i,r)==="class")return{role:"type",name:t,line:n,
opener:Ie(i,r)};let a=Ln(s,i,r)??(o&&v(i,r).isWord&&p(i,r)!=="function"?gr(s,i,r):void 0);return a?{role:"function",name:t,line:n,opener:a}:p(i,r)==="require"?V:
{role:e.end>e.line?"holder":"member",name:t,line:n}}function Tm(e,t){let{tokens:n,layout:r,scope:o}=e,s=v(n,t),i=t+1;for(;i<n.length&&n[i].text!=="="&&n[i].text!==
",";)i=Math.max(i+1,F(n,i));let a=i;for(;a<n.length&&!(n[a].text===","&&n[a].end===r.to[n[a].line]);)a=Math.max(a+1,F(n,a));let c=v(n,a).line,l=c>0&&c<e.end?{...e,
tokens:n.slice(0,a),end:c}:e,d=o.kind!=="local"||/^(use\w*(Callback|Event)|debounce|throttle|React|memo)$/.test(p(n,i+1)),u=On(l,s.isWord?s.text:"",s.line,i+1,d&&
s.isWord);return l===e?u:{...u,end:c}}function Cm(e,t){let{tokens:n}=e,r="",o=e.line,s=-1,i="";for(let c=t;c<n.length;c++){let{text:l,isWord:d}=n[c];if(l==="=")
r||=i,o=v(n,c-1).line,s=c+1,i="";else if(l==="."||l==="#"||l==="["||d&&!v(n,c-1).isWord)d&&l!=="prototype"&&(i+=i?`.${l}`:l);else break}if(s<0)return;let a=On(e,
r,o,s,!1);return a.role==="member"&&r.startsWith("this.")?w:a}function Nm({layout:e,tokens:t,scope:n},r){let o=t.findLastIndex(d=>d.text==="("),s=o>r?fr(e.text,
t[o]):void 0,i=To(t[r].text)||ea(t[r].text);if(o<=r||!i&&(s===void 0||n.kind==="data"||!t[o].group))return w;let a=gr(e,t,o-1);if(!a)return w;let c=t.some(d=>To(
d.text)),l=s===void 0?t[o].line:v(Rt(e,t[o]),0).line;return{role:c?"suite":"function",name:s,line:l,opener:a}}function Im(e,t){let n=C(e,"=",F(e,t+2)),r=e.slice(
n).find(o=>o.group&&o.text==="{");return N("record",e[t+1],r?.line===v(e,n).line?r:e[n])}function _m(e){let{tokens:t,layout:n}=e,r=Io(t,0);if(r>=t.length)return st;
for(;Om.has(p(t,r));)r=Io(t,r+1);let o=p(t,r),s=v(t,r+1),i=t[0].text==="export";if(i&&p(t,r-1)!=="default"&&(o==="{"||o==="*"||s.text==="{")&&!/^(const|let|var)$/.
test(o))return V;switch(o){case"import":return s.text==="("||s.text==="."?w:V;case"function":{let a=v(t,s.text==="*"?r+2:r+1);return N("function",a.isWord?a:t[r],
Ie(t,r))}case"class":return N("type",s.isWord&&s.text!=="extends"?s:t[r],Ie(t,r));case"const":case"let":case"var":return s.text!=="enum"?s.text?Tm(e,r+1):w:N("r\
ecord",v(t,r+2),Ie(t,r));case"global":if(s.text==="{")return N("namespace",t[r],s)}if(s.isWord||s.text==='"'){if(o==="type")return Im(t,r);if(o==="interface")return N(
"type",s,Ie(t,r));if(o==="enum")return N("record",s,Ie(t,r));if(o==="namespace"||o==="module")return N("namespace",s,Ie(t,r))}if(i)return On(e,"default",e.line,
r,!0);if(ba.has(o)||o==="")return w;if(o==="require")return V;if(o==="return"&&e.scope.kind==="top"){let a=Ln(n,t,r+1);if(a)return N("function",v(t,r+2),a)}return Cm(
e,r)??Nm(e,r)}function Mm(e){let{tokens:t,scope:n,layout:r}=e,o=Io(t,0);if(o>=t.length)return st;for(;km.has(p(t,o))&&!"(<:=?;,!".includes(p(t,o+1));)o++;for(;p(
t,o)==="*"||p(t,o)==="#";)o++;let s=v(t,o),i=s.isWord?s.text:r.text.slice(s.at+1,s.end-1),a=p(t,o+1)==="?"||p(t,o+1)==="!"?o+2:o+1,c=p(t,a),l=s.line||e.line;if(n.
kind==="data"){if(c===":")return ya(e,On(e,i,l,a+1,!1));let u=(c==="("||c==="<")&&i!=="function"?Ie(t,o):void 0;return u&&(s.isWord||s.text==='"'||s.text==="[")&&
C(t,"=>")<0?ya(e,{role:"function",name:i,line:l,opener:u}):w}if(s.text==="{")return w;if(c==="("||c==="<")return{role:"function",name:i,line:l,opener:Ie(t,o)};let d=C(
t,"=",a);return d<0?{role:"member",name:i,line:l}:On(e,i,l,d+1,!0)}function ya({scope:e,layout:t,tokens:n},r){return r.role==="function"&&e.depth>=1e3&&y(vm,t.text,
n[0].at)?{role:"accessor"}:r}function xa(e){let{kind:t}=e.scope;return t==="list"?N("member",e.tokens[0]):t==="type"||t==="data"?Mm(e):_m(e)}function $m({text:e,
cursor:t},n){let r=t.before(n.open);return"(,=:[?|&.".includes(e[r-1])||/\b(return|default|yield)$/.test(e.slice(Math.max(0,r-8),r))}function Ea({layout:e,tokens:t,
scope:n},r,o){if(e.text.charCodeAt(r.open)!==123)return"data";let s=t[0].text;return n.kind==="data"&&s==="{"?"data":t.some(c=>c.group===r)&&o==="statement"&&n.
kind!=="data"&&ba.has(s)?"block":$m(e,r)?"data":("(!;".includes(s)||s==="define"||y(Rm,e.text,r.close))&&n.kind!=="local"&&n.depth<1e3&&(n.kind!=="data"||s!=="(")?
"module":"closure"}var Om,km,ba,vm,Rm,Sa=m(()=>{"use strict";H();He();L();Z();ga();Co();Om=G("export default declare abstract async"),km=G("public private prote\
cted static readonly override abstract declare async get set accessor"),ba=G("if else for while do switch try catch finally with case default {"),vm=/(?:get|set|value)(?: *: *(?:function)?)? *\(\w*\)/y,
Rm=/\}\s*\)?\s*(?:\(|\.(?:call|apply)\()/y});function Dm(e,t){let{text:n}=e,r=0;for(let o=t+1;o<n.length;o++){let s=n.charCodeAt(o);if(s<=32||U(s))continue;let i=n[o];if(i===">"&&n[o-1]!=="="&&r--===0)return o+
1;if(i==="<")r++;else if(i==="{")o=e.groupEnd(o)-1;else if(i==='"'||i==="'")o=Math.max(o,n.indexOf(i,o+1));else if(i==="/"&&(n[o+1]==="/"||n[o+1]==="*"))o=Math.
max(o,e.literalEnd(o)-1);else if(r===0&&!"-.:=/>".includes(i))return-o}return-n.length}function wa(e,t){let{text:n,damaged:r}=e,o=0,s=t;for(;s>=0&&s<n.length&&n[s]!==
"}"&&n[s]!==">";)if(n[s]==="{")s=e.groupEnd(s);else if(n[s]==="<"){let i=n[s+1]==="/";if(s=Dm(e,s),s>0&&n[s-2]!=="/"&&o++,s>0&&i&&(o-=n[s-2]==="/"?1:2),s>0&&o===
0)return s}else s++;return e.damaged=r,e.giveUp(t,Math.abs(s)),x}var Aa=m(()=>{"use strict";fe();L()});function La(e,t){let{text:n}=e,r=e.before(t);if(r===0)return!0;if(U(n.charCodeAt(r-1))){let s=gt(n,r);return Pm.test(s)&&n[r-s.length-1]!=="."}let o=n[r-1];return o===
")"?n[t]==="/"&&n[t+1]!==" "&&Fm.test(n.slice(Math.max(0,r-120),r)):o==="+"||o==="-"?n[r-2]!==o:o==="!"?!/[\w)\]]/.test(n[r-2]??"")||n.endsWith("return!",r):!"]\
\"'`<".includes(o)}var Pm,Fm,Bm,Wm,Um,Gm,Oa,ka,va,Ra,Ta,Ca=m(()=>{"use strict";je();ee();Sa();fe();j();L();Aa();Pm=/^(return|typeof|case|default|in|of|do|else|void|delete|throw|yield|await|instanceof)$/,
Fm=/\b(?:if|while|for) *\((?:[^()\n]|\([^()\n]*\))*\)$/;Bm=$("#!",(e,t)=>t===0?e.lineEnd(t):x),Wm=E("/",(e,t)=>La(e,t)?dr(e,t):x),Um=/<[A-Za-z_$>]/y,Gm=E("<",(e,t)=>y(
Um,e.text,t)&&La(e,t)?wa(e,t):x),Oa=(...e)=>({syntax:{literals:[...Se,Bm,A('"'),A("'"),A("`",{multiline:!0,hole:"${"}),Wm,...e]},continues:pt,read:xa,contents:Ea,
docs:"lines"}),ka=I(()=>Oa(Gm)),va={name:"javascript",suffixes:"js mjs cjs jsx",interpreters:"node nodejs bun",outline:ka},Ra={name:"tsx",suffixes:"tsx",outline:ka},
Ta={name:"typescript",suffixes:"ts mts cts",interpreters:"deno tsx ts-node",outline:I(()=>Oa())}});function yr(e,t,n){let r=[],o=[];function s(c){let l=new Set(t(c[0]).map(({name:u})=>u));return c.filter(u=>{let f=t(u).map(({name:g})=>g),h=f.filter(g=>l.has(g)).
length;return h*2<l.size+f.length-h}).length*2>c.length?c:[]}function i(c,l,d){let u=c.filter(({name:R})=>R===void 0),f=c.filter(({name:R})=>R!==void 0);for(let{
name:R="",line:b,end:S}of f)d?r.push(Q(R,l&&1e3+l,b,S)):o.push(Q(R,l,b,S));if(u.length===0)return f;let h=u.filter(({line:R,end:b})=>b>R),g=h.length<=Na?h:s(h);
for(let{line:R,end:b}of new Set([u[0],...g]))(l===0?r:o).push(Q("",l,R,b));return[...f,...h.length<=Na?h.filter((R,b)=>b===0||_o(R)):[h[0]]]}let a=i(e,0,!0);for(let c=1;c<
Hm&&a.length>0;c++){let l=o.length>jm;a=a.flatMap(d=>d.end>d.line&&(_o(d)||!l)?i(t(d),c,_o(d)):[])}return{definitions:r,members:o,imports:[],isCode:n}}var jm,Hm,
Na,_o,Mo=m(()=>{"use strict";He();jm=2e3,Hm=24,Na=12,_o=({line:e,end:t})=>t-e>120});function _a({text:e,from:t},n){let r=k(zm,e,t[n]);return r?r[1]??r[2]??r[3]:void 0}function Ia(e,t){let n=t;for(;n?.inner;)n=n.inner;if(!n)return[];let{endLine:r}=n,
o=e.text.charCodeAt(n.open)===123,s=[];for(let i=e.nextCode(n.line+1,r);i<=r&&!(i===r&&Pt(e.firstChar(i)));){let a=e.reach(i,r),c=o?_a(e,i):void 0,l=i;for(;!o&&
l<a&&!e.hasWords(l);)l++;(!o||c!==void 0)&&s.push({name:c,line:l,end:a,group:i<a?e.groups[i]:void 0}),i=e.nextCode(a+1,r)}return s}var Km,zm,Ma,$a=m(()=>{"use s\
trict";Mo();Ue();ir();j();L();Km={literals:[...Se,A('"'),A("'")]},zm=/[,{\s]{0,9}(?:"((?:[^"\\\n]|\\.){0,500})"|'([^'\n]{0,500})'|([\w$]{1,500}))\s*:/y;Ma={name:"\
json",suffixes:"json jsonc json5 geojson webmanifest har",fileNames:"composer.lock pipfile.lock flake.lock deno.lock bun.lock package.resolved .eslintrc .babelr\
c",outline(e){let t=Kt(e,Km),n=t.nextCode(1,e.count),r=Ia(t,t.groups[n]),o=r.length>0?_a(t,n):void 0;return o!==void 0&&r.unshift({name:o,line:n,end:n,group:void 0}),
yr(r,({group:s})=>Ia(t,s),s=>t.kinds[s]===q)}}});function Ym(e,t,n){let{tokens:r,layout:o}=e,s=p(r,t);return s==="object"&&p(r,t-1)==="companion"&&!r[t+1]?.isWord?{...N("type",r[t],r[C(r,"{",t)]),name:"Compani\
on"}:n.name==='"'?{...n,name:o.text.slice(r[t+1].at+1,r[t+1].end-1)}:s==="init"?{role:"member"}:C(r,"by")<0?mr(e,n):n}var Da,Pa=m(()=>{"use strict";je();Z();at();
ee();j();H();Da={name:"kotlin",suffixes:"kt kts",interpreters:"kotlin",outline:I(()=>({syntax:{literals:[...ze,E('"""',(e,t)=>lr(e,t,e.text[t-1]==="$"?void 0:"$\
{")),A('"',{hole:"${"}),A("`",{raw:!0}),me]},continues:pt,read:re({function:"fun constructor typealias",type:"class interface object",member:"val var",import:"i\
mport package",modifiers:"public private protected internal open final abstract sealed override data enum annotation inner value inline companion const lateinit\
 suspend operator infix tailrec external expect actual fun",nameless:"constructor",expressionBodies:!0,refine:Ym}),docs:"lines"}))}});function $o(e,t,n){let r=t;for(;r<e.count&&!n(e.line(r));)r++;return r}function np(e,t){let n=e.starts[t],r=t===1&&k(Xm,e.text,0)?.[1];if(r&&e.text.includes(`
${r}`))return $o(e,2,d=>d.startsWith(r));let o=k(Zm,e.text,n);if(o)return $o(e,t,d=>d.toLowerCase().includes(o[1]?`</${o[1].toLowerCase()}>`:"-->"));let[,s,i]=k(
Jm,e.text,n)??[];if(!i)return;let a=d=>{let u=d.length-d.trimStart().length;return u<s.length+4&&d.startsWith(i,u)&&/^(`+|~+)$/.test(d.trim())},c=d=>s.length>3&&
/^\S/.test(d),l=$o(e,t+1,d=>a(d)||c(d));return l<=e.count&&!a(e.line(l))&&c(e.line(l))?l-1:l}function rp(e){let{text:t,starts:n,count:r}=e,o=[],s=new Set,i=0;for(let a=1;a<=
r;a++){let c=n[a],l=np(e,a),d=k(qm,t,c),u=k(Vm,t,c);d?o.push(Q(e.line(a).slice(d[0].length).trim(),d[1].length,a)):u&&i>0&&o.push(Q(e.line(i).trim(),u[1]?1:2,i)),
l||d||u||y(Qm,t,c)?i=0:y(ep,t,c)?i=-1:i===0&&!y(tp,t,c)&&(i=a),i===a&&s.add(a),a=l??a}return{definitions:op(o,r),members:[],imports:[],isCode:a=>s.has(a)}}function op(e,t){
let n=new Array(7).fill(t);return e.toReversed().map(o=>{let s={...o,end:n[o.depth]};return n.fill(o.line-1,o.depth),s}).reverse()}var qm,Vm,Jm,Zm,Xm,Qm,ep,tp,Fa,
Ba=m(()=>{"use strict";He();L();qm=/ {0,3}(#{1,6})(?=\s|$)/y,Vm=/ {0,3}(?:(=+)|-+)[ \t]*(?:\r?\n|$)/y,Jm=/([ \t]*(?:[-*+] +|\d+[.)] +)?)(`{3,}(?![^\n]*`)|~{3,})/y,
Zm=/ {0,3}<(?:!--|(pre|script|style|textarea)\b)/iy,Xm=/(---|\+\+\+)[ \t]*\r?\n(?![ \t]*\r?\n)/y,Qm=/[ \t]*(?:\r?\n|$)/y,ep=/ {0,3}(?:[-*+][ \t]|\d+[.)][ \t]|[>|]|<\/?(?:div|p|table|details|h\d)\b|\*\*\*+\s*$|___)/my,
tp=/ {4}|\t/y;Fa={name:"markdown",suffixes:"md markdown mdx mdown",outline:rp}});function Ga({text:e},t){let n=e.indexOf("<?",t);return n<0?e.length:n+(e.slice(n,n+5).toLowerCase()==="<?php"?5:2)}function ja({text:e},t){return y(Ua,e,t)?Ua.lastIndex:
x}function ip({tokens:e,scope:t},n,r){if(r.role==="function"&&r.name==="(")return w;if(p(e,n)==="case"&&t.kind!=="list")return w;if(r.role!=="statement")return r;
if(p(e,n)==="define")return{role:"member"};let o=e.find(s=>s.text.startsWith("$"));return o&&t.kind==="type"?N("member",o):r}var Wa,Ua,sp,ap,Ha,Ka=m(()=>{"use s\
trict";je();Z();at();ee();fe();j();H();L();Wa=/<<<[ \t]*["']?(\w+)["']?(?=\r?\n)/y,Ua=/[^\n]*?(?=\?>|\n|$)/y,sp=/(?:function|class|final|abstract) /y;ap=(e,t,n,r,o)=>Ge(
e,t,n,r,o)&&(!y(sp,e.text,e.from[r])||e.lastChar(n)!==58&&r===n+1),Ha={name:"php",suffixes:"php phtml",interpreters:"php",outline:I(()=>({syntax:{literals:[$("/\
/",ja),$("#",(e,t)=>e.text[t+1]==="["?x:ja(e,t)),An("/*","*/"),$("?>",Ga),E("<<<",(e,t)=>{let n=k(Wa,e.text,t)?.[1];return n?Ct(e,Wa.lastIndex,n,!1):x}),$("<",(e,t)=>e.
before(t)===0?Ga(e,t):x),A("'",{multiline:!0}),A('"',{multiline:!0}),A("`",{multiline:!0})]},continues:ap,read:re({function:"function",type:"class interface tra\
it",record:"enum",namespace:"namespace",member:"const case",import:"use require require_once include include_once",modifiers:"public private protected static ab\
stract final readonly var",refine:ip}),docs:"lines"}))}});var za,cp,Ya,qa=m(()=>{"use strict";He();L();za={name:"text",suffixes:"txt text csv tsv psv dat jsonl ndjson diff patch rst svg map sum",fileNames:"license lice\
nce copying notice authors contributors readme changelog changes news",outline:()=>({definitions:[],members:[],imports:[],isCode:()=>!1})},cp=/([A-Z][A-Z ]+)\r?$| {4}([\w.-]+) \(/my,
Ya={name:"gemfile-lock",fileNames:"gemfile.lock",outline({text:e,starts:t,count:n}){let r=[];for(let o=1;o<=n;o++){let s=k(cp,e,t[o]);s&&r.push(Q(s[1]??s[2],s[1]?
0:1,o))}return{definitions:r,members:[],imports:[],isCode:()=>!1}}}});function dp(e){let t={multiline:e.length>1},n={...t,hole:"{"};return E(e,(r,o)=>{let s=o+e.length,i=z(r,s,e,t),a=gt(r.text,o);if(a===""||!/^r?[ft]r?$/i.test(a))
return i;let c=r.text.slice(s,i).replace(/\{\{|\}\}/g,"");return c.split("{").length>c.split("}").length?z(r,s,e,n):i})}function up(e,t,n){let{tokens:r}=e;return r[0].
text==="@"?st:n.role==="function"&&p(r,t)==="type"&&!r[t+1].isWord?w:n.role!=="statement"?{...n,opener:void 0}:p(r,1)==="__name__"?{role:"member"}:lp.has(r[0].text)?
w:na(e,0)}var lp,Va,Ja=m(()=>{"use strict";Z();at();ee();j();H();L();lp=G("else try finally except lambda");Va={name:"python",suffixes:"py pyi pyw bzl star",fileNames:"\
sconstruct sconscript build.bazel",interpreters:"python pypy uv",outline:I(()=>({syntax:{literals:[Ee("#"),...['"""',"'''",'"',"'"].map(dp),yt]},opensBlock:(e,t,n)=>e.
lastChar(n)===58,read:re({function:"def type",type:"class",import:"import from",modifiers:"async",refine:up}),docs:"docstring"}))}});function br(e,t){let{text:n}=e;if(Ne(n,t))return!0;let r=e.before(t);if(!U(n.charCodeAt(r-1)))return!`)]}"'.$`.includes(n[r-1])&&!(n[r-1]===":"&&r===t);let o=gt(
n,r);return mp.test(o)||o!=="def"&&r<t&&!" =".includes(n[t+1])}var Do,fp,Za,mp,pp,Xa,Qa=m(()=>{"use strict";fe();j();L();Do={multiline:!0,hole:"#{"},fp=/%([qQwWiIrsx]?)([^\w\s])/y,
Za=/\?(?:\\.|[^\w\s])(?!\w)/y,mp=/^(if|elsif|unless|when|while|until|and|or|not|return|then|in)$/;pp=E("%",(e,t)=>{let n=k(fp,e.text,t);if(!n||!br(e,t))return x;
let[{length:r},,o]=n,s=")]}>"["([{<".indexOf(o)]??o,i=1;for(let a=t+r;a<e.text.length;a++){let c=e.text[a];if(c==="\\")a++;else{if(c===s&&--i===0)return a+1;c===
o&&i++}}return e.giveUp(t,e.text.length)}),Xa=[Ee("#"),$("=begin",(e,t)=>Ne(e.text,t)?Ct(e,t,"=end",!1):x),$("__END__",({text:e},t)=>Ne(e,t)?e.length:x),E("$",({
text:e},t)=>"\"'`/\\".includes(e[t+1]??" ")?t+2:x),A('"',Do),A("'",{multiline:!0}),E("`",(e,t)=>br(e,t)?z(e,t+1,"`",Do):x),E("/",(e,t)=>br(e,t)?z(e,t+1,"/",Do):
x),E("?",(e,t)=>y(Za,e.text,t)&&br(e,t)?Za.lastIndex:x),pp,zt(/<<(?:[-~]?(?:"([^"\n]+)"|'([^'\n]+)'|`(\w+)`)|[-~](\w+)|(?<![\w)\]]<<)([A-Z_]\w*))/y),yt]});function yp({tokens:e,layout:t,scope:n},r,o){let s=e[0].text;if(o.role==="function")return{role:"function",name:k(hp,t.text,e[r].at)?.[1]??o.name,line:o.line};if(o.
role!=="statement")return p(e,r+1)===":"?w:{...o,opener:void 0};if(n.kind==="local"||n.kind==="data")return w;let i=C(e,"{"),a=C(e,"do")>0||i>0&&p(e,i-1)!=="=";
return a&&gp.test(s)?{role:s==="namespace"?"namespace":"function",name:p(e,2)}:p(e,1)==="="?{role:a?"holder":"member",name:s}:n.kind==="type"&&e[0].isWord&&!/^(end|if|unless|els\w+|begin|rescue|ensure|case|when)$/.
test(s)?{role:a?"holder":"member",name:s}:w}var hp,gp,bp,ec,tc=m(()=>{"use strict";Z();at();ee();H();L();Qa();hp=/def\s+((?:\w+\.)?[^\s(;]+)/y,gp=/^(task|namespace|define_method|define_singleton_method)$/;
bp=(e,t)=>!/^(private|protected|public)$/.test(e.code(t)),ec={name:"ruby",suffixes:"rb rake gemspec ru podspec jbuilder rbi",fileNames:"gemfile rakefile podfile\
 fastfile vagrantfile guardfile brewfile capfile",interpreters:"ruby jruby",outline:I(()=>({syntax:{literals:Xa},continues:(e,t,n,r,o)=>e.lastChar(n)===44&&o.kind!==
"data",opensBlock:bp,closing:/(?:end|(rescue|else|ensure|private|protected|public))\b/y,read:re({function:"def",type:"class module",import:"require require_rela\
tive gem",modifiers:"private protected public private_class_method module_function memoize ruby2_keywords helper_method",refine:yp}),docs:"lines"}))}});function Sp(e,t){let n=e[t];for(let r=F(e,t+1);r<e.length;r=F(e,r+1)){let o=e[r];if(o.text==="{"||o.text==="where")break;(o.isWord||o.text==="("||o.text==="[")&&
(n=o)}return n}function wp({tokens:e,scope:t},n,r){let o=p(e,n);if(o==="impl")return N("type",Sp(e,n),e[C(e,"{",n)]);if(o==="macro_rules")return N("function",v(
e,n+2),e[n+3]);if(o==="#")return V;if(r.role!=="statement"||t.kind==="list"||t.kind==="data")return r;let s=t.kind!=="local"&&C(e,"!",n)>0,i=e.findLast((a,c)=>a.
group&&c>=n);return o==="{"&&n>0?{role:"holder",opener:i}:s?{role:"holder",name:o,line:e[n]?.line,opener:i}:r}var xp,Ep,nc,rc=m(()=>{"use strict";je();Z();at();
ee();j();H();xp={multiline:!0},Ep=E('"',(e,t)=>{let n=t;for(;e.text[n-1]==="#";)n--;return/^[bc]?r$/.test(gt(e.text,n))?K(e,t+1,`"${"#".repeat(t-n)}`):z(e,t+1,'\
"',xp)});nc={name:"rust",suffixes:"rs",outline:I(()=>({syntax:{literals:[...ze,Ep,me]},continues:Ge,read:re({function:"fn type macro",type:"trait",record:"struc\
t enum union",namespace:"mod",member:"const static",import:"use crate",modifiers:"pub async unsafe safe extern const default auto",refine:wp}),docs:"marked"}))}});function ic(e,t,n){let r=e.text.slice(Math.max(e.from[n],e.to[n]-5),e.to[n]);return/(?:[\w)\]"] ?:|[^=!<>]=|=>| with)$/.test(r)||y(Lp,e.text,e.from[t])}function Op(e,t,n,r){
return e.firstChar(r)!==123&&ic(e,t,n)?!1:pt(e,t,n,r)&&!y(Ap,e.text,e.from[r])}function kp({tokens:e,scope:t},n,r){let o=p(e,n);if(o==="case"&&t.kind!=="list")return w;
if(o==="given"){let i=e[C(e,"{",n)];return{role:C(e,"=")<0?"type":"function",name:p(e,n+1),opener:i}}let s=p(e,C(e,"=")+1)==="new"&&e[e.length-1].text==="{";return r.
role==="member"&&s?{...r,role:"holder",opener:e[e.length-1]}:o==="package"?"{:".includes(e[e.length-1].text)?r:{role:"import"}:o==="extension"&&!"([".includes(p(
e,n+1)||" ")?w:r}var sc,Ap,Lp,oc,ac,cc=m(()=>{"use strict";je();Z();at();ee();j();H();L();sc="private protected override final sealed abstract implicit lazy cas\
e inline transparent opaque open infix package",Ap=new RegExp(`(?:${sc.replaceAll(" ","|")}|def|val|var|type|class|trait|object)[ [](?!val )`,"y"),Lp=/extension *[([]/y,
oc=(e,t)=>U(e.charCodeAt(t-1))?"${":void 0;ac={name:"scala",suffixes:"scala sc sbt",interpreters:"scala scala-cli",outline:I(()=>({syntax:{literals:[...ze,E('""\
"',(e,t)=>lr(e,t,oc(e.text,t))),E('"',(e,t)=>z(e,t+1,'"',{hole:oc(e.text,t)})),A("`",{raw:!0}),me]},continues:Op,opensBlock:ic,closing:/end\b/y,read:re({function:"\
def type",type:"class trait object extension",record:"enum",namespace:"package",member:"val var case",import:"import export",modifiers:sc,nameless:"extension",expressionBodies:!0,
refine:kp}),docs:"lines"}))}});function lc(e,t,n,r){let{text:o}=e,s=0;for(let i=t+1;i<o.length;i++){let a=o[i];if(a===n&&(n==="("||s===0))s++;else{if(a===r&&--s===0)return i+1;a===`
`&&e.heredocs.length>0?i=e.heredocsEnd(i):(n==="("?"\\\"'`$#<":'\\"$').includes(a)?i=Math.max(i,e.literalEnd(i)-1):a==="'"&&o[i+2]==="'"&&(i+=2)}}return e.unclosed()}
function Np({layout:e,line:t,tokens:n}){let{text:r,from:o}=e,s=k(dc,r,o[t])??k(Rp,r,o[t]);if(s){let a=n[C(n,"{")];return{role:"function",name:s[1]??s[2],opener:a??
n[n.length-1]}}let i=e.indents[t]===0&&k(vp,r,o[t]);return i?{role:"member",name:i[1]??i[2]}:y(Tp,r,o[t])?V:w}var dc,vp,Rp,Tp,xr,Cp,Ip,Po,uc=m(()=>{"use strict";
Z();ee();fe();j();H();L();dc=/function[ \t]+([^\s(){}]+)|([^\s()={}$"'<>|&;]+)[ \t]*\([ \t]*\)/y,vp=/(?:(?:export|readonly|declare|typeset)(?: +-\w+)* +)?(\w+)=|alias +([\w.-]+)=/y,
Rp=/(?:@test|test_expect_\w+|Describe|It) +(?:\w+ +)?["']([^"'\n]*)/y,Tp=/(?:source|\.) /y,xr=/\(\((?:[^()\n]|\([^()\n]{0,200}\)){0,400}\)\)/y;Cp=E('"',(e,t)=>{
let{text:n}=e;for(let r=t+1;r<n.length;r++){let o=n[r];if(o==='"')return r+1;o==="\\"?r++:(o==="`"||o==="$"&&n[r+1]!=="'")&&(r=Math.max(r,e.literalEnd(r)-1))}return e.
unclosed()});Ip=(e,t)=>y(dc,e.text,e.from[t]),Po={name:"shell",suffixes:"sh bash zsh ksh bats",fileNames:".bashrc .bash_profile .bash_aliases .profile .zshrc .z\
profile .zshenv pkgbuild",interpreters:"sh bash zsh ksh dash ash bats",outline:I(()=>({syntax:{literals:[$("#",(e,t)=>t===0||/[\s;&]/.test(e.text[t-1])?e.lineEnd(
t):x),E("$((",({text:e},t)=>y(xr,e,t+1)?xr.lastIndex:x),E("((",({text:e},t)=>y(xr,e,t)?xr.lastIndex:x),E("$(",(e,t)=>lc(e,t,"(",")")),E("${",(e,t)=>lc(e,t,"{","\
}")),E("$'",(e,t)=>z(e,t+2,"'",{multiline:!0})),Cp,A("'",{multiline:!0,raw:!0}),A("`",{multiline:!0}),E("<<<",(e,t)=>t+3),zt(/<<-?[ \t]*(?:"([^"\n]+)"|'([^'\n]+)'|\\?([^\s;&|<>()"'$]+))/y),
yt],brackets:"{}"},continues:(e,t,n,r)=>t===n&&"{(".includes(e.text[e.from[r]])&&Ip(e,t)&&!e.code(t).endsWith("}"),opensBlock:()=>!0,closing:/\)/y,read:Np,docs:"\
any"}))}});function Hp(e,t,n,r,{kind:o}){let{text:s,from:i,indents:a}=e,c=a[r]>a[t];if(o==="list")return e.lastChar(n)!==44&&c;let l=()=>y(Fp,s,i[t]);return e.lastChar(n)!==
59?!y(Pp,s,i[r])||c&&l():(c?a[n]>a[t]:y(Wp,s,i[r]))&&l()}function Kp({tokens:e,layout:t,scope:n}){let r=u=>p(e,u).toLowerCase();if(n.kind!=="top")return w;if(r(
0)==="alter")return r(1)==="table"?{role:"member"}:w;if(r(0)!=="create")return w;let o=1;for(;_p.has(r(o));)o++;r(o+1)==="="&&(o=Math.max(o,e.findIndex(({text:u})=>/^(view|function|procedure|trigger|event)$/i.
test(u))));let s=o+1;for(;Mp.has(r(s));)s++;let{at:i,line:a}=v(e,s),c=a?k(Bp,t.text,i)?.[0].replace(/["`[\]]/g,""):"",l=e.find(({group:u})=>u);if(l&&/^(table|type)$/.
test(r(o)))return{role:"record",name:c,line:a,opener:l};let d=e.find(({text:u},f)=>f>s&&$p.has(u.toLowerCase()));return{role:"function",name:c,line:a,opener:d}}
var _p,Mp,$p,Dp,Pp,Fp,Bp,Wp,Up,Gp,jp,fc,mc=m(()=>{"use strict";Z();ee();fe();j();H();L();_p=G("or replace alter unique temp temporary unlogged materialized recu\
rsive constraint default foreign event trusted procedural global local virtual clustered nonclustered"),Mp=G("if not exists concurrently class family body"),$p=
G("as is begin return select"),Dp=/\$(?:[A-Za-z_]\w*)?\$/y,Pp=/(?:create\s|alter\s+table|drop\s|go\s*$|delimiter\s|\/\s*$)/imy,Fp=/create\b[^\n(;]{0,100}\b(?:function|proc(?:edure)?|trigger|package)\b/iy,
Bp=/[^\s(;]{1,200}/y,Wp=/(?:begin|declare|end\b(?!\s*(?:if|loop|while|case)))/iy,Up=E("'",(e,t)=>{let{text:n}=e,r=/^\We$/i.test(n.slice(Math.max(0,t-2),t));for(let o=t+
1;o<n.length;o++)if(n[o]==="\\"&&(r||n[o+1]==="\\"||/^'(?:\w|'[,)])/.test(n.substr(o+1,3))))o++;else if(n[o]==="'"&&n[++o]!=="'")return o;return e.unclosed()}),
Gp=E("$",(e,t)=>{let n=k(Dp,e.text,t)?.[0],r=U(e.text.charCodeAt(t-1))||/(delimiter|end|;)\s*$/i.test(e.text.slice(Math.max(0,t-12),t));return n&&!r?K(e,t+n.length,
n):x}),jp=$(";",(e,t)=>e.text.endsWith("FROM stdin",t)?K(e,t,`
\\.`):x);fc={name:"sql",suffixes:"sql psql pgsql ddl",outline:I(()=>({syntax:{literals:[Ee("--"),ze[1],...["\\","# "].map(e=>$(e,(t,n)=>Ne(t.text,n)?t.lineEnd(n):
x)),Up,A('"',{raw:!0}),A("`",{raw:!0}),Gp,jp],brackets:"()"},continues:Hp,read:Kp,docs:"any"}))}});function qp(e,t,n){return p(e.tokens,t)==="case"&&e.scope.kind==="local"?w:mr(e,n)}var pc,zp,Yp,hc,gc=m(()=>{"use strict";je();Z();at();ee();fe();ur();j();H();L();
pc=/(#{1,20})("""(?=\s)|"|\/)/y,zp=E("#",(e,t)=>{let n=k(pc,e.text,t);return n?K(e,pc.lastIndex,n[2]+n[1]):x}),Yp=E("/",(e,t)=>"=(,:".includes(e.text[e.before(t)-
1])&&!" ),".includes(e.text[t+1])?dr(e,t):x);hc={name:"swift",suffixes:"swift",interpreters:"swift",outline:I(()=>({syntax:{literals:[...ze,A('"""',{multiline:!0,
hole:"\\("}),A('"',{hole:"\\("}),zp,Yp,Yt]},continues:pt,read:re({function:"func init deinit subscript typealias associatedtype macro",type:"class struct enum p\
rotocol extension actor",member:"let var case",import:"import",modifiers:"public private fileprivate internal open package final static class override required \
convenience mutating nonmutating lazy weak unowned dynamic optional indirect nonisolated isolated distributed prefix postfix infix consuming borrowing __consumi\
ng",nameless:"init deinit subscript",refine:qp}),docs:"lines"}))}});function Zp(e){let{count:t}=e.source,n=[{line:0,end:0,keys:[]}];for(let r=e.nextCode(1,t);r<=t;){let o=e.reach(r,t),s=e.firstChar(r)!==91&&k(yc,e.text,e.from[r]);
s===!1&&n.push({line:r,end:o,keys:[]});let i=n[n.length-1];s&&i.keys.push(Q(s[1],1,r,o)),i.end=o,r=e.nextCode(o+1,t)}return n}function Xp(e){let t=[],n=[],r=new Set;
for(let{line:o,end:s,keys:i}of Zp(e)){let a=o>0?e.code(o):"",c=a.replace(/^\[+\s*|\s*\]+$/g,""),l=a.startsWith("[["),d=r.has(c),u=c.includes(".")&&r.has(c.split(
".")[0]),f=l?i.find(h=>h.name==="name"):void 0;(l||u)&&r.add(c),f&&t.push(Q(k(yc,e.text,e.from[f.line])?.[2]??c,0,f.line,s)),o>0&&!(d&&f?.line===o+1)&&t.push(Q(
c,+u,o,s));for(let h of i)!l&&!u&&s-o>120?t.push({...h,depth:1e3}):(!d||l&&h.name==="version")&&n.push(h)}return{definitions:t,members:n,imports:[],isCode:o=>e.
kinds[o]===q}}var Jp,yc,bc,xc=m(()=>{"use strict";Ue();ir();j();He();L();Jp={literals:[Ee("#"),A('"""',{multiline:!0}),A("'''",{multiline:!0,raw:!0}),A('"'),A("\
'",{raw:!0})]},yc=/([^=\n]{1,200}?)[ \t]*=[ \t]*(?:["']([^"'\n]{0,200}))?/y;bc={name:"toml",suffixes:"toml",fileNames:"cargo.lock uv.lock poetry.lock pdm.lock g\
opkg.lock pipfile",outline:e=>Xp(Kt(e,Jp))}});function Ec(e){let{text:t,starts:n,count:r}=e,o=new Int32Array(r+2).fill(-1);for(let s=1;s<=r;s++){let i=0;for(let a=n[s];a<n[s+1]-1&&o[s]<0;a++)t.charCodeAt(a)>
32&&(o[s]=i),i++}return o}var Sc=m(()=>{"use strict";L()});var Er,wc,Fo,Qp,Bo,Ac,Lc=m(()=>{"use strict";Mo();Sc();L();Er=/("[^\n]{0,999}?"|'[^\n]{0,999}?'|[^\s#"'[{][^\n]{0,999}?)[ \t]{0,40}:(?=\s|$)/y,wc=/(?:[ \t]+[&!]\S*){0,2}[ \t]*(?:#|\r?\n|$)/y,
Fo=/-(?: +|(?=\s|$))/y,Qp=/(?:---|\.\.\.)(?:\s|$)|%/y,Bo=class{constructor(t){this.source=t,this.indents=Ec(t);for(let n=1;n<=t.count;n++)t.text[t.starts[n]+this.
indents[n]]==="#"&&(this.indents[n]=-1)}isKey(t){return this.indents[t]>=0&&y(Er,this.source.text,this.source.starts[t]+this.indents[t])}nodes(t,n,r){let o=[];for(let s=t;s<=
n;s++){let i=(s===t?r:void 0)??this.indents[s];if(i<0||i===0&&y(Qp,this.source.text,this.source.starts[s]))continue;let a=this.nodeAt(s,i,n);a&&o.push(a),s=a?.end??
s}return o}nodeAt(t,n,r){let{text:o,starts:s}=this.source,i=s[t]+n;if(y(Fo,o,i)){let d=Fo.lastIndex,u=this.blockEnd(t,n,r,!1);if(y(wc,o,i+1))return{name:void 0,
line:Math.min(t+1,u),end:u,inside:{line:t+1}};let f=y(Er,o,d)?{line:t,column:d-s[t]}:void 0;return{name:void 0,line:t,end:u,inside:f}}let a=k(Er,o,i);if(!a)return;
let c=y(wc,o,Er.lastIndex),l=this.blockEnd(t,n,r,c);return{name:a[1].replace(/^["']|["']$/g,""),line:t,end:l,inside:c?{line:t+1}:void 0}}blockEnd(t,n,r,o){let{text:s,
starts:i}=this.source,a=t;for(let c=t+1;c<=r;c++){let l=this.indents[c];if(!(l<0)){if(l<n||l===n&&!(o&&y(Fo,s,i[c]+l)))break;a=c}}return a}},Ac={name:"yaml",suffixes:"\
yaml yml",fileNames:"yarn.lock pubspec.lock podfile.lock .clang-format citation.cff",outline(e){let t=new Bo(e),n=({inside:r,end:o})=>r?t.nodes(r.line,o,r.column):
[];return yr(t.nodes(1,e.count),n,r=>t.isKey(r))}}});function Wo(e,t){return t&&!t.includes(" ")?eh.find(n=>` ${n[e]??""} `.includes(` ${t} `)):void 0}function qt(e,t){return Wo("fileNames",yn(e).toLowerCase())??Wo(
"suffixes",We(e))??Wo("interpreters",th.exec(t.slice(0,200))?.[1])??(We(e)===""&&nh.test(t)?Po:la)}var eh,th,nh,Sr=m(()=>{"use strict";ot();Ki();Yi();Xi();oa();
da();fa();Ca();$a();Pa();Ba();Ka();qa();Ja();tc();rc();cc();uc();mc();gc();xc();Lc();eh=[Ta,Ra,va,Va,ra,nc,ua,Da,hc,ac,zi,Gi,ji,Hi,ec,Ha,Ji,Zi,Po,fc,Fa,Ac,bc,Ma,
Ya,za],th=/^#!\s*\S*\/(?:env\s+(?:-\S+\s+|\w+=\S*\s+)*)?([a-z-]+)/,nh=/^(?:function )?[\w:.-]{1,80} ?\(\)\s{0,9}\{/m});function rh(e){let t=new Map;for(let{depth:n,line:r}of e){let o=t.get(n);o===void 0?t.set(n,[r]):o[o.length-1]!==r&&o.push(r)}return[...t].sort(([n],[r])=>n-r).
map(([,n])=>n)}function Oc(e,t,n){let r=e.limit;e.limit=n;let o=t.length<=n.maxLines&&e.show(t);return e.limit=r,o}function oh(e,t){let n=e.limit.maxLines-e.lines,
r=1-Math.min(1,n/t.length),o=Math.max(Math.min(8,Math.ceil(n/3)),Math.ceil(n*.2*r),1),s=t[t.length-1]-t[0]+1,i=Array.from({length:o},()=>[]);for(let a of t)i[Math.
floor((a-t[0])*o/s)].push(a);o>1&&i[o-1].reverse();for(let a=0;i.length>0;a++)i=i.filter(c=>a<c.length&&e.show([c[a]]))}function kc(e,t,n){let{maxLines:r,maxBytes:o}=e.
limit;if(Oc(e,n,e.limit))return!0;let s={maxLines:r*(1-.1),maxBytes:o*(1-.1)},i={maxLines:r-2,maxBytes:o-140},a=rh(t).find((u,f)=>!Oc(e,u,f?s:i))??[],{count:c}=e.
source;e.needsMarker=(u,f)=>e.definitionsIn(u,f)>0||(u===1||f===c)&&!e.isFiller(u,f);let l=(u,f)=>u===1||f===c?1/0:e.definitionsIn(u,f),d=e.gaps().filter(({from:u,
to:f})=>e.needsMarker(u,f));for(let u of d.sort((f,h)=>l(h.from,h.to)-l(f.from,f.to)))e.mark(u);return a.length>0&&oh(e,a),!1}var vc=m(()=>{"use strict"});function vn(e,t){let n=0,r=e.length;for(;n<r;){let o=n+r>>1;e[o]<t?n=o+1:r=o}return n}var Uo,kn,sh,wr,Go=m(()=>{"use strict";L();rt();pn();Uo=1,kn=2,sh=/^\s*(?:@?end|fi|done|esac|<\/\w+>|\/\/\/ <\/?\w+>)\W*$/;
wr=class{constructor(t,n,r){this.bytes=0;this.lines=0;this.needsMarker=()=>!1;this.source=t,this.definitions=n,this.limit=r,this.width=be(t.count),this.flags=new Uint8Array(
t.count+2),this.shown=[0,t.count+1]}has(t){return this.flags[t]===Uo}definitionsIn(t,n){return vn(this.definitions,n+1)-vn(this.definitions,t)}bytesOf(t){return ui(
this.source,t,this.width)}isFiller(t,n){let{source:r}=this;for(let o=t;o<=n;o++){let s=r.starts[o],i=r.end(o);for(;s<i&&!U(r.text.charCodeAt(s));)s++;if(s<i&&(i-
s>20||!sh.test(r.line(o))))return!1}return!0}gaps(){let{shown:t}=this,n=[];for(let r=1;r<t.length;r++)t[r]>t[r-1]+1&&n.push({from:t[r-1]+1,to:t[r]-1});return n}show(t){
let{bytes:n,lines:r}=this;this.split(t,!1);let o=this.lines<=Math.max(r,this.limit.maxLines)&&this.bytes<=Math.max(n,this.limit.maxBytes);return o?this.split(t,
!0):this.restore(n,r),o}mark({from:t,to:n}){if(this.flags[t]===kn)return!0;let r=this.bytes+this.markerBytes(t,n);return r>this.limit.maxBytes||this.lines>=this.
limit.maxLines?!1:(this.flags[t]=kn,this.restore(r,this.lines+1),!0)}render(){let{shown:t,source:n,width:r}=this,o=[];for(let s=1;s<t.length;s++){let i=t[s-1]+1,
a=t[s];this.flags[i]===kn&&o.push(Bt(i,a-1,this.definitionsIn(i,a-1),r)),a<=n.count&&o.push(mn(a,n.line(a),r))}return o.join(`
`)}restore(t,n){this.bytes=t,this.lines=n}markerBytes(t,n){return Zn(t,n,this.definitionsIn(t,n),this.width)}split(t,n){let{shown:r,flags:o}=this;for(let s=0;s<
t.length;){if(o[t[s]]===Uo){s++;continue}let i=vn(r,t[s]),a=r[i-1]+1,c=r[i]-1;for(n?o[a]=0:o[a]===kn&&this.restore(this.bytes-this.markerBytes(a,c),this.lines-1);s<
t.length&&t[s]<=c;a=t[s++]+1)this.leaveGap(a,t[s]-1,n),n?(o[t[s]]=Uo,r.splice(i++,0,t[s])):this.restore(this.bytes+this.bytesOf(t[s]),this.lines+1);this.leaveGap(
a,c,n)}}leaveGap(t,n,r){t>n||!this.needsMarker(t,n)||(r?this.flags[t]=kn:this.restore(this.bytes+this.markerBytes(t,n),this.lines+1))}}});function bt(e,t){let n=0;return()=>n<e.length?t(e[n++]):void 0}function Nc(e,t,n){return new jo(e,t,n).selection}var ih,Rc,ah,ch,Tc,lh,dh,uh,Cc,jo,Ic=m(()=>{"us\
e strict";L();rt();vc();He();Go();ih=10,Rc=.15,ah=2e3,ch=300,Tc=12,lh=4,dh=/^\W*(?:<\/?\w+>\W*$|eslint-|biome-ignore|prettier-|@ts-|noinspection|NOLINT|type: ignore|pylint|rubocop|swiftlint|stylelint|shellcheck|\$FlowFixMe|[ru]["']+$)/,
uh=(e,t)=>e.line-t.line,Cc=(e,t)=>e.depth-t.depth||e.line-t.line,jo=class{constructor(t,n,r){this.source=t,this.outline=n,this.inSignature=new Uint8Array(t.count+
2);let o=n.definitions.toSorted(uh),s=[];for(let{line:l}of o)l!==s[s.length-1]&&s.push(l);this.selection=new wr(t,s,r),kc(this.selection,o,s);let i=o.filter(({line:l})=>this.
selection.has(l));if(i.length===0&&n.members.length+n.imports.length===0||!this.markLongGaps(i))return;let a=t.printedLength(r.maxBytes/Rc)*Rc,c=i.length>0&&this.
hugeGap()?ch:0;this.selection.limit={...r,maxBytes:Math.min(r.maxBytes,Math.max(ah,a)-c)},this.showDetail(i.sort(Cc)),this.selection.limit=r,i.length>0&&this.showSignposts()}markLongGaps(t){
let{selection:n,inSignature:r}=this;for(let{line:s,signatureEnd:i}of t)i>s&&r.fill(1,s+1,i+1);let o=n.needsMarker;return n.needsMarker=(s,i)=>i-s+1>=ih||r[s]===
1||o(s,i),this.markGaps()}markGaps(t=this.selection.needsMarker){let{selection:n,inSignature:r}=this,o=n.gaps().filter(({from:s,to:i})=>t(s,i));return o.sort((s,i)=>r[i.
from]-r[s.from]||i.to-i.from-(s.to-s.from)),o.every(s=>n.mark(s))}showDetail(t){let{selection:n,outline:r}=this;this.showSignatures(t);let o=r.members.toSorted(
Cc),s=[...t,...o];this.inEvenShares([bt(o,c=>[...this.decoratorsOf(c),c.line]),bt(s,c=>this.proseOf(c).slice(0,1)),bt(r.imports,({line:c,end:l})=>l>c&&this.hasWords(
l)?[c,l]:[c])]);let i=n.needsMarker,a=(c,l)=>i(c,l)||!n.isFiller(c,l);this.markGaps(a)&&(n.needsMarker=a,this.inEvenShares([bt(s,c=>this.proseOf(c)),bt(r.imports,
({line:c,end:l})=>n.has(c)?Be(c+1,l):[])]))}showSignatures(t){let n=[],r=[];for(let s of t){let{start:i,line:a,signatureEnd:c}=s;a-i>Tc?n.push([i]):i<a&&n.push(
this.decoratorsOf(s)),c-a>Tc?r.push(s):c>a&&n.push(Be(a+1,c))}this.inEvenShares([bt(n.sort((s,i)=>s.length-i.length),s=>s)]);let o=new Map(r.toReversed().map(s=>[
s.name,s]));for(let s of[!0,!1]){let a=r.filter(c=>o.get(c.name)===c===s).map(c=>bt(this.outline.parametersOf?.(c)??[],l=>[l]));this.inEvenShares(a,1)}this.inEvenShares(
[bt(r,({line:s,signatureEnd:i})=>Be(s+1,i))])}hugeGap(){return this.selection.gaps().find(({from:t,to:n})=>n-t>Math.max(120,this.source.count/2))}showSignposts(){
let{selection:t,source:n,outline:r}=this,o=this.hugeGap();for(let s=1;o&&s<4;s++){let i=o.from+Math.floor((o.to-o.from)*(s-.25)/4),a=i+Math.min(120,o.to-o.from>>
3),c=Be(i,a).filter(u=>r.isCode(u)&&this.hasWords(u)),l=u=>n.line(u).search(/\w/),d=c.sort((u,f)=>l(u)-l(f))[0];d&&t.show([d])}}inEvenShares(t,n=lh){let{selection:r}=this,
o=t.map(s=>({next:s,spent:0,misses:0}));for(;o.length>0;){let s=o[0],i=s.next(),a=r.bytes;i?.length&&(s.misses=r.show(i)?0:s.misses+1),s.spent+=r.bytes-a,i===void 0||
s.misses>=n?o.shift():o.length>1&&s.spent>o[1].spent&&o.sort((c,l)=>c.spent-l.spent)}}decoratorsOf({start:t,line:n}){return Be(t,n-1).filter(r=>this.outline.isCode(
r))}hasWords(t){return Vn(this.source.text,this.source.starts[t],this.source.end(t))}proseOf(t){return(this.selection.has(t.line)&&this.outline.docOf?.(t)||[]).
filter(r=>this.hasWords(r)&&!dh.test(this.source.line(r)))}}});var _c={};ke(_c,{skeletonOf:()=>fh});function fh(e,t,n){let r=qt(e,t.text),o=Nc(t,r.outline(t),n),s=o.definitionsIn(1,t.count),i=t.count,a=0;for(let{from:c,to:l}of o.
gaps())i-=l-c+1,a+=o.definitionsIn(c,l);return{language:r.name,text:o.render(),shown:i,definitions:s,omitted:a}}var Mc=m(()=>{"use strict";Sr();Ic()});function Nt(e,t){let n=new Map;for(let r of e){let o=t(r);n.set(o,(n.get(o)??0)+1)}return n}function Ye(e,t){let n=new Map;for(let r of e){let o=t(r),s=n.get(o);
s?s.push(r):n.set(o,[r])}return[...n.values()]}function xt(e){let t=[];for(let n of e)n.forEach((r,o)=>{t[o]??=[],t[o].push(r)});return t.flat()}var Rn=m(()=>{"\
use strict"});function _e(e,t=""){return new RegExp(e.map(({source:n})=>n).join("|"),t)}function Vt(e){return new RegExp(`^(?:${_e(e).source})`)}var Ar=m(()=>{"use strict"});function Lr(e){let t=$c.exec(e)??(Dc.test(e)?$c.exec(e.replace(Dc,"")):null);return t?t.input.slice(t[0].length):e}var $c,Dc,Ho=m(()=>{"use strict";Ar();$c=Vt([
/\[?(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d[\d.,:+Z-]*\]?(?: |$)/,/[A-Z][a-z]{2} [ \d]\d \d\d:\d\d:\d\d \S+ \S+:(?: |$)/,/(?:#\d+ \d+\.\d+|\[\d+\]|\d+:|==\d+==)(?: |$)/,
/[a-z][\w.-]* +\|(?: |$)/,/(?!\S*(?:err|fa[it]|warn|crit|emerg|alert|pass))(?:\[[a-z][\w:-]*\]|[\w@/-]+:[a-z][\w:-]*:)(?: |$)/,/[\w@-]+\/[\w/-]+ [a-z][\w:-]*:(?: |$)/]),
Dc=/^[^\t]+\t[^\t]+\t/});function It(e,t){return Math.imul(e^t,2654435761)^e>>>15}function yh(e,t,n){let r=e.indexOf(n>255?"\u2019":e[t],t+1);return r<0||n===39?r:n===34&&(e.charCodeAt(
t-2)===58||e.startsWith(":",r+1))?-1:r}function bh(e,t,n,r,o){let s=r|o;return s&Zt?(s&~Xt)===(Jt|Zt)&&r!==Zt&&n>3&&n<8:!(s&Bc)&&!(o&Jt&&s&Tn)?n<6||(s&Xt)!==0:(s&
Jt)!==0&&(e.endsWith("Error",t)||e.endsWith("Exception",t))}function xh(e,t){return e===hh&&t<=3||e===gh&&t===2}function Or(e){let t=Uc,n=e.length,r=0;for(;r<n&&
t[e.charCodeAt(r)]===zo;)r++;let o=1,s=r+1,i=0,a=0,c=0,l=!1,d=!0;for(;r<n;){let u=r,f=e.charCodeAt(r++),h=t[f];if(h===zo)continue;let g=f,R=f;if(h&Pc){let b=0;for(;r<
n;r++){let S=e.charCodeAt(r),D=t[S];if(!(D&Pc)||S===46&&(r+1===n||e.charCodeAt(r+1)===32))break;b|=D,g=Math.imul(g,31)+S|0}(h|b)&(Tn|Jt|Zt)?bh(e,r,r-u,h,b)?(R=!l&&
b===(Jt|Xt)?g:Ko,l=!0):(b===Zt&&xh(f,r-u)&&(i=It(i,o)),g=Fc,R=Ko):g=f}else if(h===Wc&&d&&u>1&&e.charCodeAt(u-1)===32){let b=yh(e,u,f);d=b>0,d&&([r,g,R]=[b+1,Fc,
Ko])}g!==a&&(o=It(o,g)),R!==c&&(s=It(s,R)),a=g,c=R}return{shape:o,silhouette:s,statuses:i}}var Tn,Jt,Zt,Bc,ph,Xt,Pc,zo,Wc,Uc,Fc,Ko,hh,gh,Yo=m(()=>{"use strict";
L();Tn=1,Jt=2,Zt=4,Bc=8,ph=16,Xt=32,Pc=63,zo=64,Wc=128,Uc=new Uint8Array(65536).fill(Tn|Xt,216).fill(0,8192,11264);for(let[e,t]of[["abcdef",Tn],["ghijklmnopqrst\
uvwxyz",Tn|Xt],["ABCDEFGHIJKLMNOPQRSTUVWXYZ",Jt|Xt],["0123456789",Zt],["_./\\@$",Bc],["-",ph],[" 	",zo],["'\"`\u2018",Wc]])for(let n of e)Uc[n.charCodeAt(0)]=t;
Fc=-1,Ko=-2,hh=53,gh=54});function Vo(e){return e.includes("\x1B")?e.replace(Sh,""):e}function Gc(e){return e.trimEnd().lastIndexOf("\r")+1}function jc(e){let t=e.indexOf("\r");if(t<0)return e;
if(t===e.length-1)return e.slice(0,t);let n=Gc(e),r=e.indexOf("\r",n);return e.slice(n,r<0?e.length:r)}function Jo(e,t){let n=Vo(e===""||e.endsWith(`
`)?e:`${e}
`);for(let r=0,o=n.indexOf(`
`);o>=0;r=o+1,o=n.indexOf(`
`,r))t(jc(n.slice(r,o)))}function vr(e){return` ${e}`.slice(1)}function qo(e){let t=vr(Jn(e,qe));return{start:t,cut:e.length-t.length}}var qe,Eh,Sh,kr,Rr=m(()=>{
"use strict";L();qe=2e3,Eh=32*qe,Sh=/\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[ -/]*[0-~])?/g;kr=class{constructor(t){this.pending="";this.visit=
t}write(t){let[n,r]=[t.indexOf(`
`),t.lastIndexOf(`
`)];n>=0&&(this.finish(this.pending+t.slice(0,n)),Jo(t.slice(n+1,r+1),o=>this.show(o))),this.pending+=t.slice(r+1),this.pending.length>Eh&&this.shed()}end(){let t=this.
pending!==""||this.overflow!==void 0;return t&&this.finish(this.pending),t}show(t){if(t.length<=qe)this.visit(t,0);else{let{start:n,cut:r}=qo(t);this.visit(n,r)}}finish(t){
let{start:n,cut:r}=this.continuedBy(t);this.pending="",this.overflow=void 0,this.visit(n,r)}shed(){let t=this.pending.slice(-qe),n=t.includes("\x1B")?t.slice(t.
lastIndexOf("\x1B")):"",r=this.pending.slice(0,this.pending.length-n.length),o=Vo(r);this.overflow=this.continuedBy(o),this.pending=(o.includes("\r",o.trimEnd().
length)?"\r":"")+vr(n)}continuedBy(t){let n=Vo(t),r=jc(n);if(!this.overflow||Gc(n)>0)return qo(r);let{start:o,cut:s}=this.overflow;return s>0?{start:o,cut:s+r.length}:
qo(o+r)}}});function Jc(e){let t=qc.test(e),n=vh.test(e)||Rh.test(e);return t||Oh.test(e)?!n&&Yc.test(e)&&!kh.test(e)?"tally":"title":n?Nh.test(e)?"warning":"error":Th.test(
e)&&!Vc.test(e)?"error":void 0}function Zo(e){if(!e)return"blank";if(zc.test(e)||wh.test(e)&&!qc.test(e)&&!Hc.test(e))return"pass";if(Ah.test(e))return"source";
let t=Jc(e);return t!=="title"&&!Hc.test(e)&&Lh.test(e)?"frame":t||(Yc.test(e)?"tally":Vc.test(e)?"warning":Kc.test(e)&&Kc.test(e.replace(Ih,""))?"doubt":"plain")}
function we(e){return e==="title"||e==="error"}function Zc(e){if(zc.test(e)||!Ch.test(e))return!1;let t=Lr(e).trim();return Jc(t)!==void 0&&we(Zo(t))}var zc,wh,
Ah,Lh,Yc,qc,Oh,kh,Hc,vh,Rh,Th,Ch,Nh,Vc,Kc,Ih,Cn=m(()=>{"use strict";Ho();Ar();zc=Vt([/[^\w"'+<>]{0,12}(?:[\u2713\u2714\u221a\u2705\u2193\u25cb\ufe63]|(?:ok|OK|PASS(?:ED)?|Passed|RUN|CONT|PAUSE|SKIP(?:PED)?|XFAIL)(?:$|[\s\]]))/,
/\(pass\)|# Subtest|--- (?:PASS|SKIP)|(?:PASS|SKIP|XFAIL): |(?:not ok|[\u2716\u26a0]) .*# (?:TODO|SKIP)|# +Failed \(TODO\)/]),wh=_e([/(?:(?:\.\.|\s\s) ?(?:ok|OK|Passed)|\s(?:\[OK\]|PASS(?:ED)?:?|SKIPPED|XFAIL|STARTED|[\u2713\u2714]))(?: +[[(]?[\d .]+\w*%?[\])]?)?$/,
/\.\.\. ?(?:ignored|skipped|expected failure)|\s(?:SKIPPED|XFAIL) \(|\(PENDING\b|\] PASSED |"(?:pass|passed)"[,}]/]),Ah=/^(?:[>\u276f] *)?\d* *[|\u2502\u2503\u2595](?: |$)|^[\^~]+$/,
Lh=_e([/^(?:\w+ (?:error|ERR!|verbose stack) +|\[ERROR\]\s+|# +)?at \S.*(?::\d|\)$|line \d)/,/^File ".*", line \d+|^(?:at|by) 0x|\(node:[\w/]+:\d/,/^(?:#\d* +|from |\u276f |\u203a |--> |\d+: +)\S.*[:(]\d/,
/^(?:\S+ ){0,2}[^\s:]{0,300}\.[a-z]\w*:\d+(?::\d+)?[)\]]?(?::in [`'][^:]*'|: in \w+| \+0x\w+|:)?$/]),Yc=_e([/(?:^|[\s(,])[1-9]\d* (?:\w+ )?(?:failed|failing|failures?|errors?|errored|problems?|offenses?|issues?)\b(?!:)/,
/\b(?:fail(?:ed|ures?)?|errors)"?(?:: *|=|\s+)[1-9]\d*(?:$|[,.)}]|\s+\D)/],"i"),qc=Vt([/[^\w"']{0,12}[\u2717\u2718\u2715\u2716\u00d7\u274c\u25cf\u2a2f] *\S|not ok\b|\(fail\)|\d+\) \S|Failed \S+ \[/,
/_{2,} .+ _{2,}$|-{4} .+ -{4}$|Traceback \(|(?:Failure|Error):$/]),Oh=/\bFAIL(?:ED|URE)?\b|\*\*\* ?[A-Z[]|\.\.\. ERROR$|":"fail(?:ed)?"| [\u2717\u2718] /,kh=/^not ok|^\d+\)/,
Hc=/^(?:\S*(?:Error|Exception):|Error |error:|ERROR|FAIL)/,vh=Vt([/(?:npm )?(?:error|Error|ERR|Failed|Fatal)\b |\d+:\d+ +(?:error|\u2716) |<(?:failure|error)\b|E {2,}\S/,
/Caused by|Exception in |[A-Z]{1,4}\d{3,4}:? \S/]),Rh=_e([/\b(?:ERROR|ERR!|FATAL|CRITICAL|SEVERE|PANIC|SIG(?:SEGV|ABRT|KILL|BUS|ILL|FPE))(?!\w)/,/(?:^|[\s[(])(?:[Ee]rror|[Ff]atal|[Pp]anic|Failure|Exception)(?: ?\[[\w/-]+\]| [A-Z]+\d+| \([\w-]+\))?(?:[:\]]|\):)/,
/\w(?:Error|Exception|Failure)(?::| \[| \{|$)|: Failure$|\bpanicked at|Unhandled|Uncaught/,/[Aa]ssertion\b.{0,200} failed|Segmentation fault|core dumped|undefined (?:reference|symbol)|command not found/,
/(?:level|severity|lvl)"?[:=] ?"?(?:error|fatal|crit|panic|[56]0\b)|\[(?:crit|emerg|alert)\]/,/(?:status\w*"?[:=] ?|HTTP\/[\d.]+"? |\b(?:GET|POST|PUT|PATCH|DELETE) \S+ (?:\S+ )?)5\d\d\b(?! ?ms)/]),
Th=/^[^\s:]+\.\w+(?::\d+:\d+:?|\(\d+,\d+\):) +(?!note|required|in )\S/,Ch=/[Ee]rr|ERR|[Ff]a[it]|FA[IT]|[Pp]anic|xception|not [of]|[\u2717\u2718\u2715\u2716\u00d7\u274c\u25cf\u2a2f]|\d\)|\.\w+:\d|__ |-- |\*\*\*|Caus|Trace|Un[hc]|undef|fault|dumped|CRIT|SEVERE|PANIC|SIG|crit|emerg|alert|E {2}|[A-Z]\d{3}|\b(?:5\d\d?|60)\b/,
Nh=/^\W?(?:\S+ )?(?:WARN|warning\b)/,Vc=/\bWARN|(?:^|[\s[="])[Ww]arn(?:ing)?\b|\wWarning:|level"?: ?40\b|\bdeprecated\b|\u26a0/,Kc=_e([/\b(?:err(?:or)?|fail(?:s|ed|ure|ing)?|fatal|panic|exception|crash(?:ed)?|abort(?:ed|ing)?|killed|denied)\b/,
/\b(?:refused|timed out|cannot|can't|could not|couldn't|unable to|not found|no such|out of memory|mismatch)\b/,/\b(?:unexpected|undefined|unresolved|deadlock|conflict|rejected|exceeded|violat\w+|want(?:ed)?|expected)\b/,
/\bexit(?:ed)?(?: with)?(?: code| status)?[ :=]+[1-9]|\binvalid\b|^[^\s:]+\.\w+:\d+: /],"i"),Ih=/\b(?:0|no) (?:error|fail\w+)|\b(?:err(?:or)?|fail(?:ed)?)"?[:= ]+(?:0\b|null|nil|false)/gi});function Xc(e){return _h.test(e)}function Xo(e){return Mh.test(e)}function Qc(e){return $h.test(e)}function el(e){return/\b(?:pass|succe|ok\b|0 (?:fail|error))/i.
test(e)}function Et(e){return/[\p{L}\d]/u.test(e)}function Qo(e){return/^([-=_*~\u2500\u2501\u2550])\1{9,}$/.test(e)}function tl(e){return/^(?:\w+:? )?\S{0,300}[\w-]\.[a-z]\w*:?$/.
test(e)}function nl(e){return/^[a-z][a-z ]* (?:FAIL(?:ED)? [a-z ]+|[A-Z]\w+(?:Error|Exception))$/.test(e)}function rl(e){return(e.match(/[\w-]{6,}/g)??[]).filter(
t=>/\d.*\d/.test(t))}function es(e){let t=e.replace(/\b(?:FAIL(?:ED)?|ERROR)\b:?|^\d+\)|\(?[\d.]{1,12} ?m?s\)?$/g,"");return/[\p{L}\d](?:.*[\p{L}\d])?/u.exec(t)?.[0]??
""}var _h,Mh,$h,Nn=m(()=>{"use strict";Ar();_h=_e([/node_modules|\bnode:|\(<anonymous>\)|\(native\)|(?:site|dist)-packages|<frozen |<internal:|\/lib\/python\d/,
/\/usr\/(?:local\/)?(?:lib|share|include|go)|\/(?:gems|vendor|rustc|\.cargo|pkg\/mod)\/|\/src\/(?:runtime|testing)\//,/^(?:at )?(?:javax?|jdk|sun|kotlin|scala|System|Microsoft|org\.(?:junit|apache|springframework|gradle))\./,
/\b__libc_|\(internal\/|\bext:/]);Mh=_e([/^(?:[#\u2502] +)?(?:[-+>](?![-+>])|=> |E {2})|[!=]==? |\^ \w|-- \w/,/\b(?:expect(?:ed)?|actual|received|got|want(?:ed)?|left|right|but was|which is|found|required|assert\w*)\b/],
"i");$h=_e([/\d (?:\w+ )?(?:pass(?:ed|ing)|succe\w+|tests?|examples?|specs?|runs|assertions|checks|warnings?)\b/,/\b(?:tests?|pass(?:ed)?|result|total)(?: run)?\b[:=\s]\s*(?:\d|ok|pass)|\bsuccess|\ball .* passed|^ok$/],
"i")});function Ph({number:e,text:t,cut:n},r){let o=Lr(t.slice(0,qe)),s=o.trim(),i=Zo(s),{shape:a,silhouette:c}=Or(o);return{number:e,text:t,cut:n,index:r,words:s,indent:o.
slice(0,o.length-o.trimStart().length).replaceAll("	","        ").length,shape:It(a,i.charCodeAt(0)),silhouette:c,tone:i,occurrences:0,listed:!1,routine:!1,foreign:i===
"frame"&&Xc(s),heading:void 0}}function Ve(e,t,n){let r=e[t.index+n];return r?.number===t.number+n?r:void 0}function Fh(e){let t=new Uint8Array(e.length),n=-1/0;
for(let{tone:r,index:o}of e)we(r)&&t.fill(1,Math.max(0,o-ts.before),o),(we(r)||r==="frame"&&o-n<=ts.after)&&(n=o),r==="pass"&&(n=-1/0),o-n<=ts.after&&(t[o]=1);return e.
filter(({index:r})=>!t[r])}function Bh(e){let t=Nt(e,({shape:i})=>i),n=Fh(e),r=Nt(n,({shape:i})=>i),o=Nt(n,({silhouette:i})=>i),s=Nt(new Map(n.map(i=>[i.shape,i])).
values(),({silhouette:i})=>i);for(let i of e){let a=s.get(i.silhouette)??0,c=r.get(i.shape)??0;i.occurrences=t.get(i.shape)??0,i.listed=a>=ol.shapes&&(o.get(i.silhouette)??
0)<=a*ol.repeats,i.routine=i.listed||c>Je&&c*2>i.occurrences,i.listed&&nl(i.words)&&(i.tone="plain")}}function Wh(e){for(let t of e.filter(({foreign:n})=>n)){let[
n,r]=[Ve(e,t,-1),Ve(e,t,1)];r&&r.indent>t.indent&&!we(r.tone)?r.foreign||=r.tone!=="frame":n&&n.indent<t.indent&&/^[\d:\s]*\S+$|\)$/.test(n.words)&&(n.foreign||=
n.tone==="plain"&&e[t.index+1]?.indent<=n.indent+1)}}function Uh(e){let t=[],n,r;for(let o of e){let s=Ve(e,o,-1);if(s||([t,n]=[[],void 0]),!!Et(o.words)){for(;(t.
at(-1)?.indent??-1)>=o.indent;)t.pop();r&&o.number-r.number>Dh&&(r=void 0),o.heading=(/^(?:line )?\d+[: ]/i.test(o.words)?n:void 0)??t.at(-1)??r,t.push(o),tl(o.
words)&&(n=o),s&&Qo(s.words)&&Qo(e[o.index+1]?.words??"")&&(r=o)}}}function sl(e){let t=e.map(Ph);return Bh(t),Wh(t),Uh(t),t}var Je,ol,ts,Dh,In=m(()=>{"use stri\
ct";Rn();Ho();Yo();Rr();Cn();Nn();Je=3,ol={shapes:12,repeats:8},ts={before:2,after:12},Dh=12});function il({occurrences:e,listed:t}){return e<=Je&&!t}function Hh(e){let t=e.filter(({tone:n})=>n==="tally").reverse();return Ye(t,({shape:n})=>n).map(([n])=>n)}
function Kh(e,t){let n=o=>t.includes(o)&&el(o.words),r=e.slice(0,ns).find(o=>n(o)||we(o.tone));return e[0]?.tone==="pass"||r!==void 0&&!we(r.tone)}function zh({
tone:e,words:t}){return e==="tally"||e==="title"&&!t.startsWith("Traceback")}function al(e){let t=e.slice(-Gh).filter(({words:i})=>Et(i)).reverse(),n=Hh(e).slice(
0,Je),r=n.flatMap(({index:i})=>e.slice(Math.max(0,i-2),i+2)),o=[...t,...r].filter((i,a)=>Qc(i.words)&&(il(i)||a<ns&&i.tone!=="pass")),s=t.slice(0,ns).filter(i=>il(
i)&&!["frame","pass","error"].includes(i.tone));return{verdict:[...n.slice(0,2),...o.slice(0,2),...t.slice(0,1)],remarks:[...new Set([...n,...o,...s])].slice(0,
jh),green:Kh(t,o)&&!e.some(zh)}}var Gh,ns,jh,cl=m(()=>{"use strict";Rn();In();Cn();Nn();Gh=40,ns=8,jh=12});function qh(e,t,n){return e.tone==="pass"||e.tone==="title"?!0:e.tone==="error"?n&&!/^E {2}/.test(e.words):e.tone===t.tone&&e.silhouette===t.silhouette?!0:e.tone===
"warning"&&e.indent<=t.indent&&(e.routine||!we(t.tone))}function Vh(e,t){let n=[],r=t.tone!=="title",o=0;for(let s=Ve(e,t,1);s;s=Ve(e,s,1)){if(s.tone==="blank")
continue;if(qh(s,t,r||o>1))break;r||=s.tone==="error";let i=s.indent>t.indent||s.tone==="frame"||s.tone==="source";if(!s.routine||s.tone==="error")o=0;else if(!i&&
++o>dl)break;(i||o===0)&&n.push(s)}return n}function Jh(e,t,n){let r=[],o=0;for(let s=Ve(e,t,-1);s&&!(we(s.tone)||t.index-s.index>ul);s=Ve(e,s,-1)){if(s.tone===
"blank")continue;if(!(s.routine||s.tone==="pass"||n.has(s)&&s.occurrences>Je))r.push(s);else if(++o>dl)break}return r}function Zh(e,t,n){let r=[];for(let i=Ve(e,
t,-1);i;i=Ve(e,i,-1)){if(i.tone==="blank")return r;if(n.has(i)||i.tone==="pass"||i.tone==="warning"||r.push(i)>Tr)break}let[o,s]=r;return!o||o.listed&&s?.silhouette===
o.silhouette&&t.tone==="title"?[]:[o]}function Xh(e){let t=e.filter(({tone:r})=>r==="frame");return Array.from({length:fl},(r,o)=>[t[o],t.at(-1-o)]).flat().filter(
r=>r!==void 0)}function Qh(e){let t=n=>!!n&&/(?::|was|\|-)$/.test(n.words)&&Xo(n.words);return e.filter((n,r)=>n.tone!=="frame"&&(Xo(n.words)||t(e[r-1])))}function Cr({
words:e,foreign:t}){return!t&&Et(e)}function eg(e,t,n,r){let o=t.filter(Cr),s=n.filter(Cr),i=o.find(({tone:b})=>b==="error"),a=o.filter(({tone:b})=>b!=="frame"&&
b!=="source"),c=a.filter(b=>b!==i&&!b.routine),[l,...d]=Xh(o),u=Qh(o),{heading:f}=e,h=[l,f?.tone==="pass"?void 0:f,...u.slice(0,2),...c.slice(0,Tr),...c.filter(
({index:b})=>i&&b>i.index).slice(0,Tr),...s.slice(0,Tr),...d,...u.slice(2,Yh),...r.filter(Cr)],g=new Set(h.filter(b=>b!==void 0)),R=o.filter(({routine:b,tone:S,
index:D})=>!b||S==="frame"||D<=e.index+ul);return{headline:e,cause:i,account:a,evidence:[...g],detail:[...new Set([...c,...s,...R])].filter(b=>!g.has(b)),libraryFrames:t.
filter(({foreign:b,tone:S})=>b&&S==="frame").slice(0,fl)}}function ll(e,t,n){let r=[];for(let o of e){if(n.has(o)||!t(o))continue;let s=Vh(e,o);r.push(eg(o,s,Jh(
e,o,n),Zh(e,o,n)));for(let i of[o,...s])n.add(i)}return r}function tg(e){return e.tone==="warning"||e.tone==="tally"?!0:e.tone==="pass"||e.listed?!1:e.tone==="d\
oubt"||e.occurrences<=Je&&Cr(e)}function ml(e){let t=new Set;return{failures:ll(e,({tone:r})=>we(r),t),suspects:ll(e,tg,t)}}var dl,ul,Tr,fl,Yh,pl=m(()=>{"use st\
rict";In();Cn();Nn();dl=2,ul=12,Tr=3,fl=2,Yh=24});function Nr({headline:e,cause:t,account:n}){return e.tone==="title"?t??n.find(({routine:r})=>!r)??e:e}function gl(e){return Nr(e).words.replace(/[\w./\\-]+/g,t=>/[\d./\\]/.
test(t)?"":t)}function hl(e,t){if(e.length===1)return[e];let n=new Map(e.map(s=>[s,[...new Set(t(s))]])),r=Nt([...n.values()].flat(),s=>s),o=s=>(r.get(s)??0)>=e.
length*rg;return Ye(e,s=>n.get(s)?.filter(o).join()??"")}function sg({account:e}){return e.slice(0,og).map(({shape:t})=>t)}function ig([e]){return gl(e).match(new RegExp(
"\\p{L}+","gu"))??[]}function ag(e){let[t,...n]=Ye(e,gl);return xt([t,...n.sort((r,o)=>r.length-o.length)])}function cg(e){let t=e.filter(([n])=>Nr(n).tone==="t\
itle").length;return e.length>ng||t>_n?[xt(e)]:e}function rs(e){let t=Ye(e,r=>Nr(r).shape).flatMap(r=>hl(r,sg)).map(ag),n=Ye(t,([r])=>Nr(r).silhouette).flatMap(
r=>hl(r,ig));return xt(n.map(cg))}var _n,ng,rg,og,yl=m(()=>{"use strict";Rn();_n=40,ng=120,rg=.25,og=12});function Ze(e,...t){return{lines:t.flat(),within:e}}function gg(e){let t=(n,r,o)=>Math.min(Math.max(e*n,r),o);return{needed:t(.4,8e3,1/0),useful:t(.1,3500,16e3),
spare:t(.07,2e3,6e3)}}function en(e){return e.map(([t])=>t)}function Qt(e){return e.map(({headline:t})=>t)}function os(e){return e.flatMap(({cause:t})=>t??[])}function ct(e,t,n=1/0){
return xt(e.map(r=>r[t].slice(0,n)))}function yg(e){let t=({headline:r,account:o})=>[r.heading,r,...o.slice(0,Ir)].map(s=>s?.words).join(`
`),n=r=>en(Ye(r.slice(0,r.length>_n?lg:_n),t)).slice(1);return xt(e.map(n))}function bg(e,t){let r=[...new Set(e.slice(0,fg).flatMap(({headline:o})=>rl(o.words).
slice(0,bl)))].map(o=>t.filter(({words:s,tone:i})=>i!=="pass"&&s.includes(o)));return xt(r.filter(({length:o})=>o<=bl))}function xg(e){let t=n=>n.length>Je?2:+(n[0].
headline.tone==="plain");return en(rs(e).sort((n,r)=>t(n)-t(r)||r[0].headline.index-n[0].headline.index))}function Eg(e){let t=e.filter(({words:r,tone:o})=>Et(r)&&
o!=="pass");return Ye(t,r=>r.listed&&r.tone==="plain"?r.silhouette:r.shape).sort((r,o)=>r.length-o.length).map(([r])=>r)}function Sg(e){let t=e.slice(0,mg).filter(
({headline:o})=>o.tone==="title"),n=t.filter(({cause:o})=>o).map(({headline:o})=>es(o.words)),r=o=>n.some(s=>Math.min(s.length,o.length)>=pg&&(s.includes(o)||o.
includes(s)));return new Set(t.filter(({headline:o,account:s})=>s.length===0&&r(es(o.words))))}function wg(e,t){let n=t.findIndex(({tone:o})=>o==="pass"),r=t.findLastIndex(
({tone:o})=>o==="pass");return e.every(o=>o.some(({headline:s})=>s.index>n&&s.index<r))}function Ag(e,{verdict:t,remarks:n}){let r=e.toSorted((s,i)=>s.length-i.
length).slice(0,hg),o=e.length<=Je?en(r.filter(({length:s})=>s===1)):[];return[Ze(1/0,t,Qt(en(r))),Ze(xl.useful,n,os(o),ct(o,"evidence"))]}function Lg(e,t,{verdict:n,
remarks:r},o){let s=Sg(e.flatMap(d=>d.slice(0,_n))),i=[en(e),t],[a,c]=i.map(d=>d.filter(u=>!s.has(u))),l=i.flat().filter(d=>s.has(d));return[Ze(1/0,n.slice(0,1),
Qt(a),os(a),n),Ze(o,Qt(c),os(c),ct([...a,...c],"evidence")),Ze(o,r,Qt(l))]}function El(e,t){let{failures:n,suspects:r}=ml(e),o=rs(n),s=al(e);if(s.green&&wg(o,e))
return Ag(o,s);let i=n.length>0||r.some(({headline:{tone:g}})=>g==="doubt")||e.some(({tone:g})=>g==="tally"),{needed:a,useful:c,spare:l}=i?gg(t):xl,d=en(o),u=yg(
o),f=xg(r),h=f.slice(0,ug);return[...Lg(o,u,s,a),Ze(c,Qt(h),ct(d,"detail",Ir),bg(d,e)),Ze(c,ct(h,"evidence"),ct(u,"detail",Ir)),Ze(c,ct(d,"detail",dg),ct(h,"det\
ail",Ir)),Ze(l,Qt(f),ct(f,"evidence"),ct(d,"libraryFrames")),Ze(l,i&&n.length===0?Eg(e):[])]}var lg,Ir,dg,ug,fg,bl,mg,pg,hg,xl,Sl=m(()=>{"use strict";cl();Rn();
pl();yl();In();Nn();lg=3,Ir=25,dg=80,ug=8,fg=10,bl=6,mg=1e3,pg=8,hg=4,xl={needed:2500,useful:1500,spare:0}});function is(e,t){let{lineCount:n,characters:r}=e;if(n===0)return[];let o=new ss(t,n);n<=Og&&r<=kg&&o.add(e.lines,1/0);for(let{lines:s,within:i}of El(sl(e.lines),
r))for(let a of s)o.hides(a.number)&&o.add([a],i);return o.closeGaps(e.lines),o.inOrder()}var Og,kg,ss,wl=m(()=>{"use strict";In();Sl();Og=80,kg=8e3,ss=class{constructor(t,n){
this.chosen=new Map;this.lines=1;this.budget=t,this.lineCount=n,this.bytes=t.markerBytes}add(t,n){let r=+this.hides(t[0].number-1)+ +this.hides(t[0].number+t.length)-
1,o=this.lines+t.length+r,s=t.reduce((i,a)=>i+this.budget.bytesOf(a),this.bytes+r*this.budget.markerBytes);if(!(o>this.budget.lines||s>Math.min(n,this.budget.bytes))){
for(let i of t)this.chosen.set(i.number,i);this.lines=o,this.bytes=s}}closeGaps(t){for(let n of t){let{number:r}=n;this.hides(r)&&!this.hides(r-1)&&!this.hides(
r+1)&&this.add([n],this.bytes)}}hides(t){return t>=1&&t<=this.lineCount&&!this.chosen.has(t)}inOrder(){return[...this.chosen.values()].sort((t,n)=>t.number-n.number)}}});var Al,vg,as,Rg,_r,Tg,Ll,Ol,Cg,Ng,Ig,Mn,$n,kl=m(()=>{"use strict";Yo();Rr();Cn();Al=100,vg=15e5,as=25e5,Rg=5e5,_r=512,Tg={before:30,after:120},Ll={before:3,after:12},
Ol=50,Cg=400,Ng=20,Ig=30,Mn=class{constructor(){this.slots=new Int32Array(1<<17)}add(t){let n=t>>>16<<1;return this.slots[n+1]=this.count(t)+1,this.slots[n]=t,this.
slots[n+1]}count(t){let n=t>>>16<<1;return this.slots[n]===t?this.slots[n+1]:0}},$n=class{constructor(){this.held=[];this.recent=[];this.looks=new Mn;this.heldFailures=
new Map;this.newFailures=new Mn;this.oddities=new Mn;this.start={room:vg};this.forFailures={room:as};this.forRepeats={room:as};this.forOddities={room:Rg};this.payer=
this.start;this.holdUntil=0;this.lineCount=0;this.characters=0}add(t,n){let r=++this.lineCount;this.characters+=t.length+n+1,this.recent[r%_r]={number:r,text:t,
cut:n},this.judge(t.length>qe?t.slice(0,qe):t),this.start.room>0?this.hold(r,this.start):r<=this.holdUntil&&this.hold(r,this.payer)}excerpt(){let{lineCount:t,characters:n}=this,
r=Math.max(1,t-_r+1),o=this.held.filter(({number:s})=>s<r);for(let s=r;s<=t;s++)o.push(this.recent[s%_r]);return{lines:o,lineCount:t,characters:n}}judge(t){let{
shape:n,silhouette:r,statuses:o}=Or(t),s=It(n,o),i=this.looks.add(s);i>Ol||this.newFailures.count(r)>=Cg||(Zc(t)?this.holdFailure(s,r):i===1&&this.forOddities.room>
0&&this.oddities.add(r)<=Ig&&this.open(Ll,this.forOddities))}holdFailure(t,n){let r=this.heldFailures.get(t)??0,o=r===0?this.forFailures:this.forRepeats;if(r>=Ol||
o.room<=0)return;this.heldFailures.set(t,r+1);let s=r===0?this.newFailures.add(n):r;this.open(s<=Ng&&o.room>as/3?Tg:Ll,o),o.room-=Al}open({before:t,after:n},r){
let o=Math.max(this.lineCount-t,(this.held.at(-1)?.number??0)+1);for(let s=o;s<this.lineCount;s++)this.hold(s,r);this.lineCount+n<=this.holdUntil||(this.holdUntil=
this.lineCount+n,this.payer=r)}hold(t,n){let{text:r,cut:o}=this.recent[t%_r];this.held.push({number:t,text:vr(r),cut:o}),n.room-=Math.min(r.length,qe)+Al}}});function Rl(e,t){let n=new $n;return Jo(e,r=>n.add(r,0)),is(n.excerpt(),t)}function vl({text:e,cut:t}){return t?`${e} \u22EF +${t} chars
`:`${e}
`}function cs(e){return e?`\u22EF ${e} line${e===1?"":"s"}
`:""}var Mr,ls=m(()=>{"use strict";fn();wl();kl();Rr();Mr=class{constructor(){this.sieve=new $n;this.unfinished=!1}async read(t){let n=new kr((r,o)=>this.sieve.
add(r,o));for await(let r of t)n.write(r);this.unfinished=n.end()}render(t,n=1/0){let r=this.sieve.excerpt(),o=Fe(cs(r.lineCount)),s=is(r,{lines:t,bytes:n,markerBytes:o,
bytesOf:l=>Fe(vl(l))}),i="",a=0;for(let l of s)i+=cs(l.number-a-1)+vl(l),a=l.number;return s.length===r.lineCount&&s.every(({cut:l})=>l===0)&&this.unfinished?i.
slice(0,-1):i+cs(r.lineCount-a)}}});var Tl={};ke(Tl,{foldedLog:()=>_g});function _g({text:e,count:t},n){let r=be(t),o=Rl(e,{lines:n.maxLines,bytes:n.maxBytes,markerBytes:Zn(t,2*t,0,r),bytesOf:({number:c,
text:l})=>Fe(mn(c,l,r))+1}),s=(c,l)=>c>l?[]:[Bt(c,l,0,r)],i=o.flatMap(({number:c,text:l},d)=>[...s((o[d-1]?.number??0)+1,c-1),mn(c,l,r)]),a=o.at(-1);return{text:a?
[...i,...s(a.number+1,t)].join(`
`):"",shown:o.length}}var Cl=m(()=>{"use strict";ls();fn();rt();pn()});async function $r(e,t,n){if(We(e)!==tn)return(await Promise.resolve().then(()=>(Mc(),_c))).skeletonOf(e,t,n);let{foldedLog:r}=await Promise.resolve().then(()=>(Cl(),Tl));
return{language:tn,...r(t,n),definitions:0,omitted:0}}var tn,Dr=m(()=>{"use strict";ot();tn="log"});function oe(e){return String(Math.round(e)).replace(/\B(?=(\d{3})+$)/g,",")}function _(e,t){return`${oe(e)} ${t}${e===1?"":"s"}`}function Xe(e,t=0){return`${Number(
(e*100).toFixed(t)).toFixed(t)}%`}function J(e){let t=/[\x00-\x1f\x7f-\x9f\u2028\u2029]/g;return e.replace(t,n=>`\\u${n.charCodeAt(0).toString(16).padStart(4,"0")}`)}
function Pr(e){return new Date(e).toISOString().slice(0,10)}var pe=m(()=>{"use strict"});function Nl(e,t,{text:n,omitted:r,language:o}){let s=o===tn?"its failures and rare lines, less colour codes,":"exact lines",i=r>0?` ${_(r,"definition")} did not\
 fit.`:"";return`This is the skeleton of ${J(e)} (${_(t,"line")}), not a failure: ${s} with their real numbers, the rest left out.${i} Read the ranges you need \
with offset and limit; several fit in one turn. Read with offset: 1 gets any file in full, or page by page if it is past Read's cap.

${n}`}function Il(e,t){return`This Write was held, once: you have seen only the skeleton of ${J(e)}, so replacing the file would lose the ${_(t,"line")} that it\
 hid, bodies included. Use Edit, or Read the whole file first with offset: 1. If you do mean to replace it all, repeat the Write.`}function _l(e,t){return`This \
change was held: it would put the skeleton's marker "${t}" into ${J(e)}. A marker stands for text that you were not shown, which would be lost. Read those lines\
, then use Edit with the real text.`}var ds=m(()=>{"use strict";Dr();pe()});function nn({XDG_CACHE_HOME:e,HOME:t,USERPROFILE:n}){let r=t||n,o=e!==void 0&&/^(?:[A-Za-z]:)?[\\/]/.test(e);if(!o&&!r)throw new Error("neither HOME nor XDG_CAC\
HE_HOME is set");let s=`${o?e:`${r}/.cache`}/context-broker`;return{ledger:`${s}/ledger.jsonl`,ledgerParts:`${s}/ledger.d`,state:`${s}/state`}}function Ml(e){let t=2166136261,
n=2654435769;for(let r=0;r<e.length;r++)t=Math.imul(t^e.charCodeAt(r),16777619),n=Math.imul(n^e.charCodeAt(r),1540483477)^t>>>15;return[t,n].map(r=>(r>>>0).toString(
16).padStart(8,"0")).join("")}function us(e,t){return`${Ml(e)}-${Ml(t)}.jsonl`}var rn=m(()=>{"use strict"});function Dl(e){return e.replace(/\*\*\/|\*\*|\{[^{}]*\}|\[!?[\w-]+\]|[^\w/]/g,t=>t.length>1&&t[0]==="{"?`(?:${t.slice(1,-1).split(",").map(Dl).join("|")})`:t.length>
1&&t[0]==="["?t.replace("!","^").replace(/\w-\w/g,n=>n[0]>n[2]?"":n):Mg[t]??`\\${t}`)}function Pl(e,t){let n=Dl($l(t).replace(/^(?:[.~]?\/)+|\/+$/g,""));return new RegExp(
`(?:^|/)${n}(?:/|$)`,"is").test($l(e))}var Mg,$l,Fl=m(()=>{"use strict";Mg={"**/":"(?:.*/)?","**":".*","*":"[^/]*","?":"[^/]"};$l=e=>e.normalize().replaceAll("\\",
"/")});function Pg(e){return/^(?:md|mdx|markdown)$/.test(We(e))&&(Dg.test(yn(e))||gn(e.toLowerCase()).includes(".claude"))}function on(e,t){if(t.disabled)return{pass:"\
CB_DISABLE is set"};let n=t.pass.find(r=>Pl(e,r));return n?{pass:`it matches ${n} in CB_PASS`}:$g.test(We(e))?{pass:"it is an image, a PDF or a notebook"}:Pg(e)?
{pass:"it instructs the agent"}:void 0}function fs(e,t){let n=go(e);return n?{pass:`it ${n}`}:e.size<=t.minLines?Bl(t):on(e.realPath,t)}async function ms(e,t,n){
if(t.count<=n.minLines)return Bl(n);let r=await $r(e,t,n);if(r.language===tn?r.shown===0:r.definitions===r.omitted)return{pass:"it has no definition to show"};let s=Nl(
e,t.count,r),i=2*Fe(s);return t.printedLength(i)<i?{pass:"its skeleton would save less than half"}:{text:s,skeleton:r,source:t}}async function ps(e,t,n,r){let o=await Ot(
e,n);return typeof o=="string"?{pass:`it ${o}`}:ms(t,o,r)}async function Fr(e,t,n){let r=await e.stat(t),o=on(t,n)??fs(r,n)??await ps(e,t,r,n);return"pass"in o?
o:{...o,...r}}var $g,Dg,Bl,Dn=m(()=>{"use strict";Dr();fn();pe();ot();Xn();Fl();ds();$g=/^(?:png|jpe?g|gif|webp|pdf|ipynb)$/,Dg=/^(?:claude(?:\.local)?|agents|skill)\.md$/i;
Bl=({minLines:e})=>({pass:`it has ${_(e,"line")} or fewer (CB_MIN_LINES)`})});async function hs(e,t,n){let{host:r,call:o,facts:s,era:i}=e,a={v:1,agent:o.agent,call:o.id,by:r.nonce,act:t,...i,served:n},c=await r.append(us(o.session,s.realPath),
a),[l,...d]=c.filter(f=>f.call===o.id&&f.agent===o.agent);if(!l)throw new Error("the event was not stored");let u=l.by===r.nonce&&!d.some(f=>f.by===r.nonce);return{
memory:yo(c,o.agent,o.id,i.era),isFirst:u}}function Wl({host:e,call:t,facts:n},r,o){let{session:s,agent:i}=t,a={at:e.now(),servedAt:r.at,session:s,agent:i,path:n.
realPath,refused:r.refused},c=async()=>{let l=await e.project();return{v:1,...await o(),...a,project:l}};return e.record(c).catch(()=>{})}function Fg({input:e}){
return Object.keys(e).filter(n=>n!=="file_path"&&e[n]!==void 0).length===0?"plain":Number(e.offset??1)<=1&&e.limit==null?"whole":"range"}async function Ul(e,t,n){
let{served:r,outcome:o}=t;if(!r)return;let{offset:s,limit:i,allow_large:a}=e.call.input,c=Math.max(1,Number(s)||1),l=c+(Number(i)||1/0)-1;await Wl(e,r,async()=>{
let d=r.refused?void 0:await Ot(e.host,e.facts),u=typeof d=="object"?ve(d,c,l,a?1/0:un):0,f=n?Math.max(u,r.baseline):u;return{kind:n?"whole":"range",tokens:f,baseline:0,
after:o}})}function Bg({text:e,skeleton:t,source:n},{host:r,facts:o}){let s=o.size>At,i=s?0:ve(n);return{at:r.now(),baseline:i,refused:s,hidden:n.count-t.shown,
markers:e.match(po)??[]}}async function Wg(e){let{host:t,path:n,facts:r}=e,o=await ps(t,n,r,t.settings);if("pass"in o||!await t.mayRead(n,r.realPath))return e.memory.
served?Gl(e,"whole"):lt;let s=Bg(o,e),{memory:i,isFirst:a}=await hs(e,"plain",s);return hn(i,"plain")==="pass"?(a&&await Ul(e,i,!0),lt):(a&&await Wl(e,s,async()=>({
kind:"skeleton",tokens:Pe(o.text),baseline:s.baseline})),{kind:"answer",text:o.text,shown:o.skeleton.shown,lines:o.source.count})}async function Gl(e,t){let n=e.
facts.size>At&&!e.call.input.allow_large,r=t==="range"||n?"range":"whole";if(!e.memory.served&&(r==="range"||e.memory.has==="whole"))return lt;let{memory:o,isFirst:s}=await hs(
e,r);return s&&await Ul(e,o,r==="whole"),lt}async function Ug({host:e,facts:t,events:n},r){let o=new Set(n.flatMap(a=>a.served?.markers??[])),s=r.match(po)?.filter(
a=>o.has(a))??[],i=s.length>0?await Ot(e,t):"";return s.find(a=>typeof i=="string"||!i.text.includes(a))}async function Gg(e,t){let n=await Ug(e,t);if(n)return{
kind:"hold",text:_l(e.path,n)};if(e.call.tool!=="Write"||!e.memory.served)return lt;let{memory:r}=await hs(e,"write");return hn(r,"write")==="pass"?lt:{kind:"ho\
ld",text:Il(e.path,e.memory.served.hidden)}}async function jg(e,t){let{tool:n,input:r}=t,o=r.file_path,s=String((n==="Write"?r.content:r.new_string)??"");if(!(n===
"Read"||n==="Write"||n==="Edit"&&s.includes("\u22EF"))||typeof o!="string"||on(o,e.settings))return lt;let a=await e.stat(o);if(fs(a,e.settings))return lt;let c=await e.
events(us(t.session,a.realPath)),l=await e.era(t,c.findLast(({agent:f})=>f===t.agent)),d={host:e,call:t,path:o,facts:a,events:c,era:l,memory:yo(c,t.agent,t.id,l.
era)};if(n!=="Read")return Gg(d,s);let u=Fg(t);return hn(d.memory,u)==="skeleton"?Wg(d):Gl(d,u)}function jl(e,t){return jg(e,t).catch(()=>lt)}var lt,Hl=m(()=>{"\
use strict";Lt();Dt();pn();Xn();bo();ds();rn();Dn();lt={kind:"pass"}});function Br(e,t,n,r){let o=s=>/^\d{1,15}$/.test(s)&&Number(s)>=n?Number(s):void 0;return{variable:e,meaning:r,initial:t,expects:`a whole number from ${n} up`,parse:o}}
function Hg(e){return/^(1|true)$/i.test(e)?!0:/^(0|false)$/i.test(e)?!1:void 0}function Kg(e){return(e.match(/(?:\{[^{}]*\}|[^,])+/g)??[]).map(t=>t.trim()).filter(
Boolean)}function St(e){let t=[];function n({variable:o,initial:s,expects:i,parse:a}){let c=e[o]?.trim(),l=c?a(c):s;return l===void 0&&t.push(`${o}=${JSON.stringify(
c)} is not ${i}; using ${+s}`),l??s}return{settings:{minLines:n(Qe.minLines),maxLines:n(Qe.maxLines),maxBytes:n(Qe.maxBytes),foldCap:n(Qe.foldCap),pass:n(Qe.pass),
disabled:n(Qe.disabled)},problems:t}}var Qe,sn=m(()=>{"use strict";Qe={minLines:Br("CB_MIN_LINES",350,0,"Files of this many lines or fewer pass."),maxLines:Br("\
CB_MAX_SKEL_LINES",220,1,"The most lines in a skeleton."),maxBytes:Br("CB_MAX_SKEL_BYTES",1e4,1,"The most bytes in a skeleton."),foldCap:Br("CB_FOLD_CAP",300,1,
"The most lines that fold prints."),pass:{variable:"CB_PASS",meaning:"Comma-separated globs of files that always pass.",initial:[],expects:"globs",parse:Kg},disabled:{
variable:"CB_DISABLE",meaning:"1 lets every Read, Write and Edit pass.",initial:!1,expects:"1 or 0",parse:Hg}}});function Wr(e,t,n){let r=Kn(e,De.O_RDONLY|De.O_NONBLOCK);try{let o=Buffer.allocUnsafe(n);return o.subarray(0,zn(r,o,0,n,t))}finally{jn(r)}}async function*Pn(e){
let{size:t}=he(e);for(let n=0;n<t;n+=Kl)yield Wr(e,n,Math.min(Kl,t-n))}var Ae,Kl,wt=m(()=>{"use strict";te();Ae={async stat(e){let t=he(e);return t.isFile()?{realPath:nt.
native(e),kind:"file",size:t.size}:{realPath:e,kind:t.isDirectory()?"directory":"other",size:0}},read:async(e,t)=>Wr(e,0,t)},Kl=1024*1024});function gs(e){let t=e.startsWith(zl)&&e.endsWith(Yl)?e.slice(zl.length,-Yl.length):"";return/^(?:"[^"`]*"|'[^']*'|[^\s;|&]+)$/.test(t)?t.replace(/^["']|["']$/g,
""):void 0}function Fn(e=""){return gs(e)!==void 0||zg.test(e.trim())}var zg,zl,Yl,ys=m(()=>{"use strict";zg=/^(?:node +)?(?:"[^"`]*\/|'[^']*\/|[^\s"'`;|&]*\/)?cb(?:\.mjs)?["']? +hook$/,
zl='[ -n "$CB_IN_PROCESS" ] || { export NODE_EXTRA_CA_CERTS=; root=',Yl='; node "$root/dist/cb.mjs" hook; rest=$(cat); [ -z "$rest" ] || printf %s "$rest" | nod\
e "$root/dist/fallback/hook/main.mjs"; } 2>/dev/null; exit 0'});function Vg(e,t){let n=gn(ql(t));return ql(e).replace(/\{.*\}/s,"*").replace(/^[^/]*:|:\*$/g,"*").split("/").every(o=>{let s=o.trim().split(qg);return/^(?:~|\.{0,2}|[a-z])$/.
test(o.trim())?!0:n.some(i=>s.length===1?i===s[0]:s.every(a=>i.includes(a)))})}function Jg(e,t){let[,n=e,r=""]=Yg.exec(e)??[];return(/^read\b/i.test(n)||n.includes(
"*")&&n.split("*").every(s=>"Read".includes(s)))&&t.some(s=>Vg(r,s))}function Zg(e=""){if(e.split(/[|,\s]+/).includes("Read")||e==="*")return!0;try{return new RegExp(
e).test("Read")}catch{return!0}}function Ur({hooks:e}){return(e?.PreToolUse??[]).flatMap(t=>Zg(t.matcher)?t.hooks??[]:[])}function Vl(e,t){let{ask:n=[],deny:r=[]}=e.
permissions??{},o=[n,r].flat().find(s=>Jg(s,t));return o?`the rule ${o} could match it`:Ur(e).every(({command:s})=>Fn(s))?void 0:"another PreToolUse hook watche\
s Read"}var Yg,qg,ql,bs=m(()=>{"use strict";ot();ys();Yg=/^\s*([^(]*?)\s*(?:\((.*)\))?\s*$/s,qg=/\[.*\]|\{.*\}|[!@+?*]\(.*\)|[*?\\!]/s,ql=e=>e.normalize().toLowerCase()});function Es(e){return[...new Set(e)].filter(W).map(t=>{try{return{path:t,settings:JSON.parse(new TextDecoder().decode($t(t)).trim()||"{}")??{}}}catch{throw new Error(
`${t} cannot be read as JSON`)}})}function jr(e){let t=Xg[process.platform]??"/etc/claude-code",n=T(t,"managed-settings.d");return Es([T(Bn(),"settings.json"),...xs(
e),T(Bn(),"remote-settings.json"),T(t,"managed-settings.json"),...(W(n)?ft(n):[]).filter(r=>r.endsWith(".json")).map(r=>T(n,r))])}function Jl(e){return Es(Ss(e).
map(t=>xs(t)[1]))}function Ss(e){return e===ue(e)?[]:[ue(e),...Ss(ue(e))]}function Zl(e){let t=[e,...Ss(e)].find(o=>W(T(o,".git"))),[n]=Es([T(process.env.CLAUDE_CONFIG_DIR||
Gr(),".claude.json")]);return n?.settings.projects?.[(t??e).replaceAll("\\","/")]?.hasTrustDialogAccepted?[]:xs(e).slice(0,t?2:1).filter(o=>o!==T(Bn(),"settings\
.json"))}var Xg,Gr,Bn,xs,Hr=m(()=>{"use strict";te();ne();Xg={darwin:"/Library/Application Support/ClaudeCode",win32:"C:\\Program Files\\ClaudeCode"},Gr=()=>process.
env.HOME||process.env.USERPROFILE||"",Bn=()=>process.env.CLAUDE_CONFIG_DIR||T(Gr(),".claude"),xs=e=>["settings.json","settings.local.json"].map(t=>T(e,".claude",
t))});function Qg(e,t){let n=Zl(t);return e.flatMap(({path:r,settings:o})=>n.includes(r)?[]:o.permissions?.additionalDirectories??[]).map(r=>ge(t,r.replace(/^~(?=[\\/]|$)/,
Gr))).filter(W)}function Xl(e,t,n){let r=e.map(s=>nt.native(s)),o=(s,i)=>i.some(a=>Wt(s,a));return o(n,r)&&o(t,[...e,...r])}function Kr(e,t,n){let r=jr(n),o=ge(
e);if(!(Xl([n],o,t)||Xl([n,...Qg(r,n)],o,t)))return"it is outside the project and its additional directories";for(let i of[...r,...Jl(n)]){let a=Vl(i.settings,[
e,o,t]);if(a)return`${a} (${i.path})`}}var ws=m(()=>{"use strict";te();ne();bs();ot();Hr()});function As(e,t){ti(ue(e),{recursive:!0,mode:448});let n=Kn(e,"a+",384);try{let{size:r}=ei(n),o=new Uint8Array([10]);r>0&&zn(n,o,0,1,r-1),qn(n,`${o[0]===10?"":`\

`}${JSON.stringify(t)}
`)}finally{jn(n)}}function Ls(e){return W(e)?hi($t(e,"utf8")):[]}function Ql(e,t){let n=t.split("-")[0],r=ft(e).filter(o=>o!==t);if(!r.some(o=>o.startsWith(n)))
for(let o of r)try{he(T(e,o)).mtimeMs<Date.now()-2592e6&&ni(T(e,o))}catch{}}var ed=m(()=>{"use strict";te();ne();bo();rn();L()});function rd(e,t){return t?`${e.replace(/\.jsonl$/,"")}/subagents/agent-${t}.jsonl`:e}function od(e,t){let n=he(e,{throwIfNoEntry:!1})?.size??0,r=t?.era??0;for(let o=t?.
seen??n;o<n;o+=nd){let s=Math.max(0,o-td.length+1);if(Wr(e,s,Math.min(n,o+nd)-s).includes(td))return{era:r+1,seen:n}}return{era:r,seen:n}}var td,nd,sd=m(()=>{"u\
se strict";te();wt();td='"subtype":"compact_boundary"',nd=4*1024*1024});var id={};ke(id,{run:()=>Os});function ty({cwd:e=".",transcript_path:t=""}){let n=ge(process.env.CLAUDE_PROJECT_DIR||e),r=nn(process.env);return{settings:St(process.
env).settings,nonce:Math.random().toString(36).slice(2),now:Date.now,project:async()=>n,stat:o=>Ae.stat(ge(e,o)),read:Ae.read,mayRead:async(o,s)=>Kr(ge(e,o),s,n)===
void 0,era:async({agent:o},s)=>od(rd(t,o),s),events:async o=>Ls(T(r.state,o)),async append(o,s){As(T(r.state,o),s);let i=Ls(T(r.state,o));return i.length===1&&Ql(
r.state,o),i},record:async o=>As(r.ledger,await o())}}async function Os(){try{let e=JSON.parse(new TextDecoder().decode($t(0)));if(process.env.CB_IN_PROCESS)return 0;
let t=ty(e),{tool_name:n,tool_use_id:r=t.nonce,session_id:o,agent_id:s=""}=e,i=await jl(t,{tool:n,input:e.tool_input,id:r,session:o,agent:s});if(i.kind==="pass")
return 0;let a={hookEventName:"PreToolUse",permissionDecision:"deny",permissionDecisionReason:i.text},c=Buffer.from(`${JSON.stringify({hookSpecificOutput:a})}
`);for(let l=0;l<c.length;)l+=qn(1,c,l)}catch{}return 0}var ks=m(()=>{"use strict";te();ne();Hl();rn();sn();wt();ws();ed();sd()});var dd=qu((pA,ld)=>{"use strict";function ny(e,t){var n=e;t.slice(0,-1).forEach(function(o){n=n[o]||{}});var r=t[t.length-1];return r in n}function ad(e){return typeof e==
"number"||/^0x[0-9a-f]+$/i.test(e)?!0:/^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(e[-+]?\d+)?$/.test(e)}function cd(e,t){return t==="constructor"&&typeof e[t]=="function"||t===
"__proto__"}ld.exports=function(e,t){t||(t={});var n={bools:{},strings:{},unknownFn:null};typeof t.unknown=="function"&&(n.unknownFn=t.unknown),typeof t.boolean==
"boolean"&&t.boolean?n.allBools=!0:[].concat(t.boolean).filter(Boolean).forEach(function(O){n.bools[O]=!0});var r={};function o(O){return r[O].some(function(P){
return n.bools[P]})}Object.keys(t.alias||{}).forEach(function(O){r[O]=[].concat(t.alias[O]),r[O].forEach(function(P){r[P]=[O].concat(r[O].filter(function(Oe){return P!==
Oe}))})}),[].concat(t.string).filter(Boolean).forEach(function(O){n.strings[O]=!0,r[O]&&[].concat(r[O]).forEach(function(P){n.strings[P]=!0})});var s=t.default||
{},i={_:[]};function a(O,P){return n.allBools&&/^--[^=]+$/.test(P)||n.strings[O]||n.bools[O]||r[O]}function c(O,P,Oe){for(var M=O,ln=0;ln<P.length-1;ln++){var $e=P[ln];
if(cd(M,$e))return;M[$e]===void 0&&(M[$e]={}),(M[$e]===Object.prototype||M[$e]===Number.prototype||M[$e]===String.prototype)&&(M[$e]={}),M[$e]===Array.prototype&&
(M[$e]=[]),M=M[$e]}var tt=P[P.length-1];cd(M,tt)||((M===Object.prototype||M===Number.prototype||M===String.prototype)&&(M={}),M===Array.prototype&&(M=[]),M[tt]===
void 0||n.bools[tt]||typeof M[tt]=="boolean"?M[tt]=Oe:Array.isArray(M[tt])?M[tt].push(Oe):M[tt]=[M[tt],Oe])}function l(O,P,Oe){if(!(Oe&&n.unknownFn&&!a(O,Oe)&&n.
unknownFn(Oe)===!1)){var M=!n.strings[O]&&ad(P)?Number(P):P;c(i,O.split("."),M),(r[O]||[]).forEach(function(ln){c(i,ln.split("."),M)})}}Object.keys(n.bools).forEach(
function(O){l(O,s[O]===void 0?!1:s[O])});var d=[];e.indexOf("--")!==-1&&(d=e.slice(e.indexOf("--")+1),e=e.slice(0,e.indexOf("--")));for(var u=0;u<e.length;u++){
var f=e[u],h,g;if(/^--.+=/.test(f)){var R=f.match(/^--([^=]+)=([\s\S]*)$/);h=R[1];var b=R[2];n.bools[h]&&(b=b!=="false"),l(h,b,f)}else if(/^--no-.+/.test(f))h=f.
match(/^--no-(.+)/)[1],l(h,!1,f);else if(/^--.+/.test(f))h=f.match(/^--(.+)/)[1],g=e[u+1],g!==void 0&&!/^(-|--)[^-]/.test(g)&&!n.bools[h]&&!n.allBools&&(!r[h]||
!o(h))?(l(h,g,f),u+=1):/^(true|false)$/.test(g)?(l(h,g==="true",f),u+=1):l(h,n.strings[h]?"":!0,f);else if(/^-[^-]+/.test(f)){for(var S=f.slice(1,-1).split(""),
D=!1,ae=0;ae<S.length;ae++){if(g=f.slice(ae+2),g==="-"){l(S[ae],g,f);continue}if(/[A-Za-z]/.test(S[ae])&&g[0]==="="){l(S[ae],g.slice(1),f),D=!0;break}if(/[A-Za-z]/.
test(S[ae])&&/-?\d+(\.\d*)?(e-?\d+)?$/.test(g)){l(S[ae],g,f),D=!0;break}if(S[ae+1]&&S[ae+1].match(/\W/)){l(S[ae],f.slice(ae+2),f),D=!0;break}else l(S[ae],n.strings[S[ae]]?
"":!0,f)}h=f.slice(-1)[0],!D&&h!=="-"&&(e[u+1]&&!/^(-|--)[^-]/.test(e[u+1])&&!n.bools[h]&&(!r[h]||!o(h))?(l(h,e[u+1],f),u+=1):e[u+1]&&/^(true|false)$/.test(e[u+
1])?(l(h,e[u+1]==="true",f),u+=1):l(h,n.strings[h]?"":!0,f))}else if((!n.unknownFn||n.unknownFn(f)!==!1)&&i._.push(n.strings._||!ad(f)?f:Number(f)),t.stopEarly){
i._.push.apply(i._,e.slice(u+1));break}}return Object.keys(s).forEach(function(O){ny(i,O.split("."))||(c(i,O.split("."),s[O]),(r[O]||[]).forEach(function(P){c(i,
P.split("."),s[O])}))}),t["--"]?i["--"]=d.slice():d.forEach(function(O){i._.push(O)}),i}});var fd,ud=m(()=>{fd={name:"context-broker",version:"0.1.0",description:"Answers Claude Code's big Reads with the file's skeleton, so that it reads only the rang\
es it needs.",keywords:["claude-code","plugin","tokens","outline","skeleton"],license:"MIT",type:"module",bin:{cb:"dist/cb.mjs"},files:[".claude-plugin/*.json",
"dist","docs","hooks"],engines:{node:">=20.16"},scripts:{build:"node esbuild.config.mjs",test:"c8 node --import tsx --test --test-reporter=spec test/*.test.ts",
"test:e2e":"node --import tsx --test --test-reporter=spec --test-concurrency=2 test/e2e/*.test.ts",check:"biome ci . && tsc && node esbuild.config.mjs --check",
fuzz:"tsx bench/fuzz.ts",format:"biome check --write .","bench:speed":"tsx bench/speed.ts","bench:quality":"tsx bench/quality.ts","bench:logs":"tsx bench/logs.t\
s"},c8:{include:["src"],reporter:["text-summary"]},devDependencies:{"@biomejs/biome":"2.6.11","@types/minimist":"1.2.5","@types/node":"20.19.43",c8:"12.0.0",esbuild:"\
0.28.2","fast-check":"4.11.1",minimist:"1.2.8",tsx:"4.23.16",typescript:"7.1.2"}}});var se,le,dt=m(()=>{"use strict";se=class extends Error{},le=class extends Error{}});function Yr(e){!process.stderr.isTTY||Date.now()-zr<100||(zr=Date.now(),process.stderr.write(`\r\x1B[K${e}`))}function an(){zr>0&&process.stderr.write("\r\x1B[K"),
zr=0}var zr,qr=m(()=>{"use strict";zr=0});function B(e){process.stdout.write(`${e}
`)}function de(e){an(),process.stderr.write(`cb: ${J(e)}
`)}function Wn(e,t){de(`skipped ${e}: ${ie(t)}`)}function ie(e){let{code:t="",message:n=String(e)}=e;return oy[t]??n}function cn(e,t){return!process.stdout.isTTY||
process.env.NO_COLOR||process.env.TERM==="dumb"?t:`\x1B[${sy[e]}m${t}\x1B[0m`}var oy,sy,Le=m(()=>{"use strict";pe();qr();oy={ENOENT:"no such file or folder",ENOTDIR:"\
no such file or folder",EACCES:"permission denied",EPERM:"permission denied",EISDIR:"is a directory",ELOOP:"is a loop of links",ENAMETOOLONG:"the name is too lo\
ng",ENOSPC:"the disk is full",EROFS:"the file system is read-only"};sy={bold:1,red:31,green:32,yellow:33}});async function ut(e,t){try{return await t()}catch(n){throw new se(`${e}: ${ie(n)}`)}}function Vr(e){return ut(e,async()=>{let t=await Ot(Ae,await Ae.stat(e));if(typeof t==
"string")throw new se(t);return t})}var _t=m(()=>{"use strict";Xn();wt();dt();Le()});var md={};ke(md,{run:()=>ay});async function ay({operands:e,flags:t,settings:n}){let r=0;for(let[o,s]of e.entries())try{let i=await Vr(s),{language:a,text:c,definitions:l,
omitted:d}=await $r(s,i,n);if(t.json){B(JSON.stringify({path:s,language:a,lines:i.count,definitions:l,omitted:d,text:c}));continue}e.length>1&&B(`${o>0?`
`:""}${cn("bold",`==> ${J(s)} <==`)}`),c&&B(c),i.count===1&&i.line(1).includes("\r")?de(`${s}: ${iy}`):c||de(`${s}: has no definition to show`)}catch(i){de(ie(i)),
r=1}return r}var iy,pd=m(()=>{"use strict";Dr();pe();_t();Le();iy="its lines end in CR alone, so Read counts them as one; save it with LF or CRLF"});function hd({definitions:e,members:t}){let n=[];return[...e,...t].sort((o,s)=>o.line-s.line||s.end-o.end).map(o=>{for(;n.length>0&&n[n.length-1].entry.end<o.line;)
n.pop();let s={entry:o,path:[...n.at(-1)?.path??[],...Jr(o.name)].slice(-8)};return o.end>o.line&&n.push(s),s})}function cy({entry:e,path:t},n){let r=Jr(n),o=r.
every((s,i)=>s===t[t.length-r.length+i]);return e.name===n||e.name!==""&&r.length>0&&o}function gd(e,t){let n=hd(e).flatMap(s=>cy(s,t)?s.entry:[]),r=new Set(e.definitions),
o=n.some(s=>r.has(s))?n.filter(s=>r.has(s)):n;return Rs(o.map(s=>vs(e,s)))}function vs(e,t){return{first:Math.min(t.start,e.docOf?.(t)[0]??t.start),last:e.endOf?.(
t)??t.end}}function Rs(e){let t=[];for(let n of e.toSorted((r,o)=>r.first-o.first)){let r=t.at(-1);!r||n.first>r.last+1?t.push(n):t[t.length-1]={first:r.first,last:Math.
max(r.last,n.last)}}return t}function ly(e,t){let n=Array.from({length:t.length+1},(r,o)=>o);for(let r=0;r<e.length;r++){let o=[r+1];for(let s=0;s<t.length;s++)
o.push(Math.min(o[s]+1,n[s+1]+1,n[s]+ +(e[r]!==t[s])));n=o}return n[t.length]}function yd(e,t){let n=Jr(t),r=(n.at(-1)??t).toLowerCase(),o=Math.max(2,r.length/3),
s=hd(e).flatMap(({entry:i,path:a})=>{let c=(Jr(i.name).at(-1)??"").toLowerCase(),l=Math.abs(c.length-r.length),d=l>o?l:ly(c,r);return c!==""&&(d<=o||c.includes(
r))?{distance:d,label:n.length>1?a.slice(-2).join("."):i.name}:[]});return[...new Set(s.sort((i,a)=>i.distance-a.distance).map(({label:i})=>i))].slice(0,8)}var Jr,
Ts=m(()=>{"use strict";Jr=e=>e.split(/::|[.#]/).filter(Boolean)});var Ed={};ke(Ed,{run:()=>fy});function xd(e,t){if(!/^\d+$/.test(e)||Number(e)<1)throw new le(`${t} is a whole number from 1 up, not ${e}`);return Number(e)}function dy(e,t,n,r){
if(n>t.count)throw new se(`${e}: has ${_(t.count,"line")}, so no line ${n}`);return[{first:n,last:Math.min(t.count,n+r-1)}]}function uy(e,t,n){let r=qt(e,t.text).
outline(t),o=gd(r,n);if(o.length>0)return o;if(/^\d+$/.test(n))throw new le(`give a number of lines too: cb read FILE ${n} N`);let s=yd(r,n),i=s.length>0?`near \
it: ${s.join(", ")}`:"cb skeleton lists what it has";throw new se(`${e}: has no definition named ${n}; ${i}`)}async function fy({operands:[e,t,n]}){let r=n===void 0?
void 0:[xd(t,"START"),xd(n,"N")],o=await Vr(e),s=r?dy(e,o,...r):uy(e,o,t),i=be(o.count);for(let[a,{first:c,last:l}]of s.entries()){a>0&&B(Bt(s[a-1].last+1,c-1,0,
i));for(let d=c;d<=l;d+=bd){let u=Math.min(bd,l-d+1);B(Array.from({length:u},(f,h)=>ho(d+h,o.line(d+h),i)).join(`
`))}}return 0}var bd,Sd=m(()=>{"use strict";Sr();Ts();pn();pe();rt();dt();_t();Le();bd=1e4});var Cs,wd,Ad,Ns,Zr=m(()=>{Cs=e=>process.getBuiltinModule("node:child_process")[e],wd=Cs("execFileSync"),Ad=Cs("spawn"),Ns=Cs("spawnSync")});var my,Ld,Od=m(()=>{my=e=>process.getBuiltinModule("node:events")[e],Ld=my("once")});var kd,vd,Xr,Qr=m(()=>{kd=e=>process.getBuiltinModule("node:os")[e],vd=kd("constants"),Xr=kd("tmpdir")});var py,Is,Rd=m(()=>{py=e=>process.getBuiltinModule("node:fs/promises")[e],Is=py("open")});var hy,Td,Cd=m(()=>{hy=e=>process.getBuiltinModule("node:timers/promises")[e],Td=hy("setTimeout")});async function*xy(e,t){let n=new Uint8Array(yy);for(let r=-1,o=!1;r!==0&&!o;)o=t(),r=await e.read(n).then(({bytesRead:s})=>s,Ey),r>0&&(yield n.slice(0,r));await e.
close()}function Ey(e){if(e.code!=="EAGAIN")throw e;return Td(by,-1)}async function Nd(){if(process.platform==="win32")return;let e;try{e=Hn(T(Xr(),"cb-fold-"));
let t=T(e,"output");wd("mkfifo",[t],{stdio:"ignore"});let n=await Is(t,De.O_RDONLY|De.O_NONBLOCK),r=await Is(t,De.O_WRONLY),o=1/0,s=()=>(o=Date.now()+gy,r.close());
return{fd:r.fd,bytes:xy(n,()=>Date.now()>o),end:s}}catch{return}finally{e&&Yn(e,{recursive:!0})}}var gy,yy,by,Id=m(()=>{"use strict";Zr();te();Rd();Qr();ne();Cd();
gy=1e3,yy=65536,by=2});async function wy(e){for(let r of Sy)process.on(r,()=>e.kill(r));let[t,n]=await Ld(e,"exit");return t??128+vd.signals[n]}function Ay(e,t){let n=!e||["ENOENT","E\
NOTDIR"].includes(t.code??"");return de(`${e}: ${n?"command not found":ie(t)}`),n?127:126}async function _d([e,...t],n){let r=await Nd(),o=r?.fd??"pipe",s=r?[n(
r.bytes)]:[];try{let i=Ad(e,t,{stdio:["inherit",o,o]});for(let a of[i.stdout,i.stderr])a&&s.push(n(a));return await wy(i)}catch(i){return Ay(e,i)}finally{await Promise.
all([r?.end(),...s])}}var Sy,Md=m(()=>{"use strict";Zr();Od();Qr();Le();Id();Sy=["SIGINT","SIGTERM","SIGHUP","SIGQUIT"]});var Dd={};ke(Dd,{run:()=>vy});async function*$d(e){let t=new TextDecoder;for await(let n of e)yield t.decode(n,{stream:!0});yield t.decode()}async function ky(e,t="\
-"){try{return await e.read($d(t==="-"?process.stdin:Qs(t,{highWaterMark:1<<18}))),0}catch(n){throw new se(`${t==="-"?"standard input":t}: ${ie(n)}`)}}async function vy({
operands:[e],rest:t,settings:n}){if(e!==void 0&&t.length>0)throw new le("give a file or -- and a command, not both");let r=new Mr,o=await(t.length>0?_d(t,s=>r.read(
$d(s))):ky(r,e));return process.stdout.write(r.render(n.foldCap,o===0?Oy:Ly)),o}var Ly,Oy,Pd=m(()=>{"use strict";te();ls();dt();Md();Le();Ly=9400,Oy=29e3});function Me(e,t=0){let n=(e[0]??[]).map((o,s)=>Math.max(...e.map(i=>i[s].length))),r=(o,s)=>s<t?o.padStart(n[s]):o.padEnd(n[s]);return e.map(o=>o.map(r).join(" \
 ").trimEnd())}function et(e,t){return t.length>0?["",e,...t.map(n=>`  ${n}`)]:[]}var Un=m(()=>{"use strict"});function Wd(e,t){return t.readTokens-t.skeletonTokens-(e.readTokens-e.skeletonTokens)}function Fd(e,t){return`${oe(e)} \u2192 ${oe(t)} tokens (${Xe(fo(e,t))} sa\
ved)`}function Bd({readTokens:e,skeletonTokens:t}){return[oe(e),"\u2192",oe(t),e>0?Xe(fo(e,t)):"-"]}function Ud(e,t,n){let{files:r,wholeFile:o,refused:s}=e,i=[`${_(
r,"file")} over ${_(t,"line")}`,Fd(e.readTokens,e.skeletonTokens),`scanned in ${Math.round(n)}ms`],a=e.biggest.map(l=>[...Bd(l),J(l.path)]),c=Object.entries(e.languages).
sort(([,l],[,d])=>Wd(l,d)).map(([l,d])=>[...Bd(d),l,_(d.files,"file")]);return[i.join(" \xB7 "),"Tokens are estimates, against what Read would return, and befor\
e any range is read.",`Against whole files: ${Fd(o.tokens,o.skeletonTokens)}.`,`${_(e.omittedDefinitions,"definition")} did not fit.`,...s>0?[`Neither gain nor \
loss: ${_(s,"file")} over 256 KB, which Read refuses.`]:[],...et("Biggest savings",Me(a,4)),...et("By language",Me(c,4))].join(`
`)}var Ry,eo,Gd=m(()=>{"use strict";Un();pe();Lt();Dt();Ry=10,eo=class{constructor(){this.files=0;this.readTokens=0;this.skeletonTokens=0;this.wholeFile={tokens:0,
skeletonTokens:0};this.refused=0;this.omittedDefinitions=0;this.biggest=[];this.languages={}}add(t,n,r,o,s){let i=ve(r,1,r.count,1/0),a=Pe(s),c=n>At,l={path:t,readTokens:c?
0:Math.min(i,un),skeletonTokens:c?0:a};this.languages[o.language]??={files:0,readTokens:0,skeletonTokens:0};for(let d of[this,this.languages[o.language]])d.files++,
d.readTokens+=l.readTokens,d.skeletonTokens+=l.skeletonTokens;this.wholeFile.tokens+=i,this.wholeFile.skeletonTokens+=a,this.omittedDefinitions+=o.omitted,c?this.
refused++:this.biggest=[...this.biggest,l].sort(Wd).slice(0,Ry)}}});function*to(e,t){let n=nt.native(e),r=new Set,o=[];function*s(i,a){r.add(a);try{for(let c of ft(i,{withFileTypes:!0})){let[l,d]=[i,a].map(u=>T(u,c.name));c.name===
".git"||r.has(d)||(c.isSymbolicLink()?o.push(l):c.isDirectory()?yield*s(l,d):c.isFile()&&(yield l))}}catch(c){t(i,c)}}yield*s(e,n);for(let i of o)try{let a=nt.native(
i);if(r.has(a)||r.has(ue(a))||Wt(n,a))continue;he(a).isDirectory()?yield*s(i,a):yield i,r.add(a)}catch(a){a.code!=="ELOOP"&&t(i,a)}}var _s=m(()=>{"use strict";te();
ne();ot()});var jd={};ke(jd,{run:()=>Ty});async function Ty({operands:[e],flags:t,settings:n}){if(!(await ut(e,()=>he(e))).isDirectory())throw new se(`${e}: is not a folder`);
n.disabled&&de("CB_DISABLE is set, so every file passes");let r=Date.now(),o=new eo,s={scanned:0,unreadable:0},i=(c,l)=>{s.unreadable++,Wn(c,l)};for(let c of to(
ge(e),i)){Yr(`${_(++s.scanned,"file")} scanned`);let l=await Fr(Ae,c,n).catch(d=>i(c,d));!l||"pass"in l||o.add(si(e,c),l.size,l.source,l.skeleton,l.text)}an();let a=Date.
now()-r;return t.json?B(JSON.stringify({...o,...s,milliseconds:a})):B(Ud(o,n.minLines,a)),0}var Hd=m(()=>{"use strict";te();ne();Dn();Gd();wt();_s();pe();dt();_t();
Le();qr()});function Cy(e){if(e.length===1)return e[0];let t=new Uint8Array(e.reduce((r,{length:o})=>r+o,0)),n=0;for(let r of e)t.set(r,n),n+=r.length;return t}async function*no(e){
let t=r=>new TextDecoder().decode(Cy(r)).split(`
`).filter(o=>o.trim()!==""),n=[];for await(let r of e){let o=r.lastIndexOf(10)+1;o>0&&(yield t([...n,r.subarray(0,o)]),n=[]),n.push(r.subarray(o))}yield t(n)}var Ms=m(
()=>{"use strict";L()});function Kd({name:e,input:t},n){return e==="Write"?[n.text]:(e==="MultiEdit"&&Array.isArray(t.edits)?t.edits:e==="Edit"?[t]:[]).map(o=>o?.old_string).filter(o=>typeof o==
"string"&&o!=="")}function zd(e,t,n){if(n.length===0)return 0;let r=qt(e,t.text).outline(t),o=t.starts.subarray(1,t.count+1),s=a=>{let c=vn(o,a+1),l=r.definitions.
findLast(({start:d,end:u})=>d<=c&&c<=u);return l?vs(r,l):{first:c,last:c}},i=n.flatMap(a=>{let c=t.text.indexOf(a);if(c<0)return[];let[l,d]=[c+a.length-a.trimStart().
length,c+a.trimEnd().length-1].map(s);return{first:Math.min(l.first,d.first),last:Math.max(l.last,d.last)}});return Rs(i).reduce((a,{first:c,last:l})=>a+ve(t,c,
l),0)}var $s=m(()=>{"use strict";Sr();Lt();Ts();Go()});function Iy({type:e,subtype:t,message:n,uuid:r,...o}){let s=o.isSidechain?`agent ${o.agentId}`:"";if(t==="compact_boundary"||o.isCompactSummary)return{agent:s,kind:"\
compaction"};if(e==="user"){let l=Ds(n.content,"tool_result").filter(d=>!d.is_error);return{agent:s,kind:"results",results:l.map(d=>({id:`${d.tool_use_id}`,text:Ny(
d)}))}}if(e!=="assistant")return e==="system"?{agent:s,kind:"notice"}:void 0;let i=n.id??r,a={input:ro(n.usage?.input_tokens),cacheWrite:ro(n.usage?.cache_creation_input_tokens),
cacheRead:ro(n.usage?.cache_read_input_tokens),output:ro(n.usage?.output_tokens)},c=Ds(n.content,"tool_use").map(l=>({id:`${l.id}`,name:`${l.name}`,input:l.input??
{}}));return i===void 0?void 0:{agent:s,kind:"reply",id:i,usage:a,calls:c}}function Yd(e){try{return Iy(JSON.parse(e))}catch{return}}function qd(e){let t=[];for(let n of e.
split(`
`)){let[r,o]=_y.exec(n)??[""];Number(o)===t.length+1&&t.push(n.slice(r.length))}return t}var ro,Ds,Ny,_y,Ps=m(()=>{"use strict";ro=e=>typeof e=="number"&&e>0?e:
0,Ds=(e,t)=>typeof e=="string"?[]:(e??[]).filter(n=>n.type===t),Ny=({content:e})=>typeof e=="string"?e:Ds(e,"text").map(({text:t})=>t).join(`
`);_y=/^ *(\d+)[\u2192\t]/});var oo,Vd=m(()=>{"use strict";rt();$s();Ps();oo=class{constructor(t){this.turns=new Map;this.reads=[];this.calls=new Set;this.waiting=new Map;this.firstReads=new Map;
this.minLines=t}add(t){if(t.kind==="results")for(let{id:r,text:o}of t.results)this.addResult(r,o);if(t.kind!=="reply")return;let n=this.turns.get(t.id);(n?t.usage.
output>=n.output:Object.values(t.usage).some(Boolean))&&this.turns.set(t.id,t.usage);for(let r of t.calls)this.calls.has(r.id)||this.addCall(r)}addCall(t){let{file_path:n,
...r}=t.input;if(this.calls.add(t.id),typeof n!="string")return;t.name==="Read"&&Object.keys(r).length===0&&this.waiting.set(t.id,n);let o=this.firstReads.get(n);
o?.replaced.push(...Kd(t,o.source))}addResult(t,n){let r=this.waiting.get(t);if(r===void 0)return;this.waiting.delete(t);let o=qd(n);if(o.length<=this.minLines)
return;let s=new Ft(o.join(`
`)),i={id:t,path:r,source:s,turn:this.turns.size,isRepeat:this.firstReads.has(r),replaced:[]};this.reads.push(i),i.isRepeat||this.firstReads.set(r,i)}}});function Zd({input:e,cacheWrite:t,cacheRead:n,output:r}){return e*ye.input+t*ye.cacheWrite+n*ye.cacheRead+r*ye.output}function Bs({input:e,cacheWrite:t}){return t>=
e?ye.cacheWrite:ye.input}function Xd(e,t){return e.cacheRead>0&&e.cacheRead>=Fs(t)/2?ye.cacheRead:Bs(e)}function Ws({carry:e,context:t,resendPrice:n},r,o){return e===
0?0:(t+r)*n+Jd*ye.output+(Jd+o)*e}var Jd,Fs,Qd=m(()=>{"use strict";Lt();Jd=100,Fs=({input:e,cacheWrite:t,cacheRead:n})=>e+t+n});var My,so,eu=m(()=>{"use strict";Dn();Lt();Dt();Ms();Vd();$s();Qd();Ps();My=100,so=class{constructor(t){this.counts={transcripts:0,cost:0,skippedRows:0};this.turns=
new Set;this.reads=new Map;this.settings={...t,disabled:!1}}async addTranscript(t){let n=new Map;this.counts.transcripts++;for await(let r of no(t)){let o=r.map(
Yd).filter(s=>s!==void 0);this.counts.skippedRows+=r.length-o.length;for(let s of o){let i=n.get(s.agent)??new oo(this.settings.minLines);n.set(s.agent,i),i.add(
s),s.kind==="compaction"&&n.delete(s.agent)&&await this.settle(i)}}for(let r of n.values())await this.settle(r)}findings(){let t=[...this.reads.values()].filter(
r=>r!==void 0),n=r=>{let o=t.reduce((s,i)=>s+(i.whole-i.skeleton)*i.carry-r(i),0);return this.counts.cost>0?o/this.counts.cost:0};return{...this.counts,turns:this.
turns.size,bigReads:this.reads.size,skeletons:t.length,best:n(()=>0),likely:n(r=>Ws(r,r.skeleton,r.edited||r.sample)),worst:n(r=>Ws(r,r.skeleton,r.whole))}}async settle({
turns:t,reads:n}){let r=[...t.values()],o=[...t.keys()].map(i=>!this.turns.has(i));for(let i of t.keys())this.turns.add(i);let s=new Float64Array(r.length+2);for(let i=r.
length-1;i>=0;i--)s[i]=s[i+1]+(o[i]?Xd(r[i],r[i-1]??r[i]):0),o[i]&&(this.counts.cost+=Zd(r[i]));for(let i of n){this.reads.has(i.id)||this.reads.set(i.id,await this.
serve(i,r[i.turn-1]));let a=this.reads.get(i.id),c=r[i.turn];!a||!c||(a.carry+=(o[i.turn]?Bs(c):0)+s[i.turn+1],a.resendPrice=c.cacheRead+c.cacheWrite>0?ye.cacheRead:
ye.input,a.edited=Math.max(a.edited,zd(i.path,i.source,i.replaced)))}}async serve({path:t,source:n,isRepeat:r},o){if(r)return;let s=on(t,this.settings)??await ms(
t,n,this.settings);if("pass"in s)return;let i=ve(n),a=i*Math.min(1,My/n.count),c=o?Fs(o)+o.output:0;return{whole:i,skeleton:Pe(s.text),sample:a,edited:0,carry:0,
context:c,resendPrice:0}}}});function tu(e,t){let{transcripts:n,turns:r,bigReads:o,skeletons:s,skippedRows:i}=e,a=[[Xe(e.best,1),"best","the skeleton was enough"],[Xe(e.likely,1),"likely","\
one more turn reads the definitions that were later edited, or 100 lines"],[Xe(e.worst,1),"worst","every file is read again whole"]],c=`${_(o,"plain Read")} ove\
r ${_(t,"line")}`;return[`${_(n,"transcript")} \xB7 ${_(r,"turn")} \xB7 ${c} \xB7 ${oe(s)} would get a skeleton`,...et("Share of the total cost saved (estimated\
; below zero is a loss)",Me(a,1)),...i>0?["",`Skipped: ${_(i,"row")}, broken or of a kind that holds no message.`]:[]].join(`
`)}var nu=m(()=>{"use strict";Un();pe()});var ru={};ke(ru,{run:()=>Dy});async function $y(e){let{kind:t}=await ut(e,()=>Ae.stat(e));if(t==="other")throw new se(`${e}: is neither a file nor a folder`);return t===
"file"?[e]:[...to(e,Wn)].filter(n=>We(n)==="jsonl")}async function Dy({operands:e,flags:t,settings:n}){let r=e[0]??T(Bn(),"projects"),o=await $y(r);o.length===0&&
de(`${r}: holds no transcript (*.jsonl)`);let s=new so(n);for(let[i,a]of o.entries())Yr(`transcript ${i+1} of ${o.length}`),await s.addTranscript(Pn(a)).catch(c=>Wn(
a,c));return an(),B(t.json?JSON.stringify(s.findings()):tu(s.findings(),n.minLines)),0}var ou=m(()=>{"use strict";ne();wt();Hr();_s();eu();nu();ot();dt();_t();Le();
qr()});function su(e){return Me(e.map(({savedTokens:t,reads:n,path:r})=>[oe(t),_(n,"skeleton"),J(r)]),1)}function By(e){let t=Math.max(1,...e.map(({savedTokens:r})=>Math.
abs(r))),n=r=>(r<0?"\u2591":"\u2588").repeat(Math.ceil(Math.abs(r)/t*Fy));return Me(e.map(({day:r,savedTokens:o})=>[Pr(r),oe(o),n(o)]),2)}function iu(e){let{reads:t,
savedTokens:n,baselineTokens:r,refused:o,skippedRows:s}=e,i=Xe(r&&Math.abs(n)/r),a=(d,u)=>[oe(d),Xe(d/t),u],c=[a(e.enough,"the skeleton was enough"),a(e.ranged,
"ranges were read"),a(e.whole,"the whole file was read after all")],l=[t===0&&"Nothing is recorded here yet. With the plugin installed, each big Read adds to th\
e ledger; `cb doctor` checks the install.",o>0&&`Counted as neither gain nor loss: ${_(o,"skeleton")} of files over 256 KB, which Read refuses.`,s>0&&`Skipped: ${_(
s,"unreadable row")}.`].filter(d=>d!==!1);return[`${_(t,"skeleton")} \xB7 ${oe(Math.abs(n))} tokens ${n<0?"lost":"saved"}, net (estimated; ${i} of what Read wou\
ld have returned)`,...et("What followed",t>0?Me(c,2):[]),...et("Best files",su(e.best)),...et("Worst files",su(e.worst)),...et("By day (UTC)",By(e.days.slice(-Py))),
...l.length>0?["",...l]:[]].join(`
`)}var Py,Fy,au=m(()=>{"use strict";Un();pe();Py=14,Fy=30});function cu({refused:e,after:t,baseline:n,tokens:r}){return e||t==="whole"?0:n-r}function lu(e){try{let t=JSON.parse(e),n=[t.tokens,t.baseline].every(Number.isFinite)&&
Math.max(Math.abs(t.at),Math.abs(t.servedAt))<Uy,r=typeof t.path=="string"&&typeof t.project=="string";return t.v===1&&Wy.includes(t.kind)&&n&&r?t:void 0}catch{
return}}var Wy,Uy,du=m(()=>{"use strict";Wy=["skeleton","range","whole"],Uy=8e15});var uu,fu,Us,io,mu=m(()=>{"use strict";Ms();ot();du();uu=864e5,fu=5,Us=5e4,io=class{constructor(t={}){this.counts={reads:0,savedTokens:0,baselineTokens:0,refused:0,
skippedRows:0,lastAt:0};this.outcomes={skeleton:0,range:0,whole:0};this.files=new Map;this.days=new Map;this.filter=t}async addFile(t){let{since:n=-1/0,project:r}=this.
filter;for await(let o of no(t))for(let s of o.map(lu))s?s.servedAt>=n&&(r===void 0||Wt(s.project,r))&&this.add(s):this.counts.skippedRows++}stats(){let t=this.
ranked(),{skeleton:n,range:r,whole:o}=this.outcomes;return{...this.counts,enough:Math.max(0,n),ranged:Math.max(0,r),whole:o,best:t.slice(0,fu).filter(({savedTokens:s})=>s>
0),worst:t.slice(-fu).filter(({savedTokens:s})=>s<0).reverse(),days:[...this.days].sort(([s],[i])=>s-i).map(([s,i])=>({day:s,savedTokens:i}))}}add(t){let{counts:n,
outcomes:r}=this,o=cu(t),s=t.kind==="skeleton"?1:0;if(n.lastAt=Math.max(n.lastAt,t.at),n.reads+=s,n.savedTokens+=o,t.after!=="whole"&&(r[t.kind]++,t.after&&r[t.
after]--),t.refused){n.refused+=s;return}n.baselineTokens+=t.baseline;let i=Math.floor(t.servedAt/uu)*uu;this.days.set(i,(this.days.get(i)??0)+o);let a=this.files.
get(t.path)??this.track(t.path);a.reads+=s,a.savedTokens+=o}track(t){if(this.files.size>=Us){let r=this.ranked().toSpliced(Us/4,Us/2);this.files=new Map(r.map(o=>[
o.path,o]))}let n={path:t,reads:0,savedTokens:0};return this.files.set(t,n),n}ranked(){return[...this.files.values()].sort((t,n)=>n.savedTokens-t.savedTokens)}}});async function ao({ledger:e,ledgerParts:t},n){let r=(W(t)?ft(t):[]).filter(s=>s.endsWith(".jsonl")),o=new io(n);W(e)&&await o.addFile(Pn(e));for(let s of r)await o.
addFile(Pn(T(t,s)));return o.stats()}var Gs=m(()=>{"use strict";te();ne();mu();wt()});var pu={};ke(pu,{run:()=>Ky});function jy(e){let[,t,n]=/^(\d+)([hdw])$/.exec(e.toLowerCase())??[];if(n)return Date.now()-Number(t)*Gy[n]*36e5;let r=/^\d{4}-\d\d-\d\d/.
test(e)?Date.parse(e):NaN;if(Number.isNaN(r))throw new le(`--since takes a date (2026-01-31) or a span (12h, 7d, 2w), not ${e}`);return r}async function Ky({flags:{
since:e,project:t,json:n}}){let r={since:typeof e=="string"?jy(e):void 0,project:typeof t=="string"?Hy(t):void 0},o=nn(process.env),s=await ut(o.ledger,()=>ao(o,
r)),i=s.days.map(({day:a,savedTokens:c})=>({day:Pr(a),savedTokens:c}));return B(n?JSON.stringify({...s,days:i}):iu(s)),0}var Gy,Hy,hu=m(()=>{"use strict";te();ne();
rn();au();Gs();pe();dt();_t();Le();Gy={h:1,d:24,w:168};Hy=e=>W(e)?nt.native(e):ge(e)});var zy,gu,yu=m(()=>{zy=e=>process.getBuiltinModule("node:url")[e],gu=zy("fileURLToPath")});async function bu(e,t,n){let r=await ut(e,()=>Fr(Ae,ge(e),n));if("pass"in r)return J(`A Read of ${e} passes: ${r.pass}.`);let{source:o,skeleton:s,realPath:i,size:a}=r,
c=a>At?"a refusal (over 256 KB)":oe(ve(o)),l=Kr(e,i,t);return[`A first plain Read of ${e} gets its skeleton: it has ${_(o.count,"line")}, over ${n.minLines} (CB\
_MIN_LINES).`,`As ${s.language}: ${_(s.shown,"line")} shown, about ${oe(Pe(r.text))} tokens in place of ${c}.`,...l?[`Where the command hook serves, and not the\
 module, it passes: ${l}.`]:[]].map(J).join(`
`)}var xu=m(()=>{"use strict";ne();Dn();Lt();Dt();wt();ws();pe();_t()});function js(e){return/^[\w@%+:,./-]+$/.test(e)?e:new RegExp("\\p{Cc}","u").test(e)?`$'${e.replace(/['\\]/g,"\\$&").replaceAll(`
`,"\\n").replace(new RegExp("\\p{Cc}","gu"),n=>encodeURIComponent(n).replaceAll("%","\\x"))}'`:`'${e.replaceAll("'","'\\''")}'`}var Eu=m(()=>{"use strict"});function Hs(e){return e.flatMap(({path:n,settings:r})=>Object.entries(r.enabledPlugins??{}).map(([o,s])=>({id:o,isOn:s!==!1,path:n}))).findLast(({id:n})=>n.startsWith(
"context-broker@"))}function Yy({path:e,settings:t}){return Ur(t).flatMap(({command:n=""})=>{if(!Fn(n))return[];let r=gs(n);if(!r||!oi(r)||W(T(r,"dist")))return{
topic:Mt,text:`a manual hook, in ${e}`};let o=`the manual hook in ${e} points at ${r}, which has no dist folder`;return{topic:Mt,text:o,fix:"Set root= in that h\
ook to context-broker's folder."}})}function Su(e,t,n){let r=Hs(e),o=e.flatMap(Yy);if(r?.isOn&&o.unshift({topic:Mt,text:`the plugin, enabled in ${r.path}`}),o.length===
0){let a=`claude plugin marketplace add ${js(t)} && claude plugin install context-broker@context-broker`;return r?[{topic:Mt,text:`the plugin is disabled in ${r.
path}`,fix:`claude plugin enable ${js(r.id)}`}]:[{topic:Mt,text:"neither the plugin nor a manual hook is in the settings",fix:a}]}let s=e.findLast(({settings:a})=>a.
disableAllHooks!==void 0);s?.settings.disableAllHooks&&o.push({topic:Mt,text:`disableAllHooks is set in ${s.path}`,fix:"Remove that setting."});let i=e.find(({settings:a})=>Ur(
a).some(({command:c})=>!Fn(c)));if(i&&!n){let a=`another PreToolUse hook in ${i.path} watches Read, so the command hook lets every Read pass`;o.push({topic:Mt,text:a,
fix:"Take Read out of that hook's matcher, or use the plugin on a newer Claude Code."})}return o}var Mt,wu=m(()=>{"use strict";te();ne();ys();bs();Eu();Mt="Inst\
all"});function zs(e,t){let[n,r]=[e,t].map(s=>/(\d+)\.(\d+)\.(\d+)/.exec(s)?.slice(1).map(Number)??[]),o=r.findIndex((s,i)=>s!==n[i]);return o<0||n[o]>r[o]}var Ks,Au=m(
()=>{"use strict";Ks="2.1.345"});function ku(e){let t={encoding:"utf8",timeout:Ou,shell:process.platform==="win32"};return Ns(e,["--version"],t).stdout?.match(/\d+\.\d+\.\d+/)?.[0]}function vu(){
let e=ku("node"),t=`Put Node ${Lu} or later on the PATH. The command hook needs it; the module does not.`;return e?{topic:"Node",text:e,fix:zs(e,Lu)?void 0:t}:{
topic:"Node",text:"not on the PATH",fix:t}}function Ru(e){let t=ku("claude"),n=e&&t!==void 0&&zs(t,Ks),r=n?"the in-process module serves, or the command hook wh\
ere modules are turned off":`the command hook serves (the module needs the plugin and ${Ks} or later)`;return{topic:"Claude Code",text:t?`${t}: ${r}`:"no `claud\
e` on the PATH, so its version and the way that serves are unknown",moduleServes:n}}function Vy(e){let t=Hn(T(Xr(),"cb-doctor-"));try{let n=T(t,"sample.js");ri(
n,qy);let o={input:JSON.stringify({session_id:"doctor",cwd:t,tool_name:"Read",tool_input:{file_path:n}}),env:{HOME:t},encoding:"utf8",timeout:Ou};return Ns(process.
execPath,[e,"hook"],o).stdout.includes("\u2502function sample() {")}finally{Yn(t,{recursive:!0,force:!0})}}function Ys(e,t){if(Vy(t))return{topic:e,text:`answer\
ed a test Read (${t})`};let n=`${W(t)?"did not answer a test Read":"is missing"} (${t})`;return{topic:e,text:n,fix:"Install context-broker again, or in a checko\
ut run: npm install && npm run build"}}var Lu,Ou,qy,Tu=m(()=>{"use strict";Zr();te();Qr();ne();Au();Lu="20.16.0",Ou=1e4,qy=`function sample() {
${`  console.log("a line of the body");
`.repeat(400)}}
`});function Cu(e){let{settings:t,problems:n}=St(e),r=Object.entries(Qe).map(([i,{variable:a}])=>{let c=t[i];return`${a}=${typeof c=="object"?c.join():Number(c)}`}),
o="Change or unset it, in your shell or in the env block of Claude Code's settings.",s=[...n,...t.disabled?["CB_DISABLE is set, so every Read passes"]:[]];return[
{topic:"Settings",text:r.join(" ")},...s.map(i=>({topic:"Settings",text:i,fix:o}))]}function Nu(e){if(!W(e)&&e!==ue(e))Nu(ue(e));else if(he(e).isDirectory())uo(
e,De.W_OK);else throw new se(`${e} is not a folder`)}async function Iu(e){try{let t=nn(e);Nu(t.state),W(t.ledger)&&uo(t.ledger,De.W_OK);let{reads:n,lastAt:r}=await ao(
t);return{topic:"Ledger",text:`${r?`${_(n,"skeleton")}, last entry ${new Date(r).toISOString()}`:"no entry yet"} (${t.ledger})`}}catch(t){return{topic:"Ledger",
text:`the cache folder cannot be used: ${ie(t)}`,fix:"Make ~/.cache/context-broker writable, or point XDG_CACHE_HOME at a folder that is."}}}var _u=m(()=>{"use \
strict";te();ne();rn();sn();Gs();pe();dt();Le()});var $u={};ke($u,{run:()=>Qy});function Jy(e){let t=e.flatMap(({settings:n})=>Object.entries(n.env??{}));return{...process.env,...Object.fromEntries(t.map(([n,r])=>[
n,String(r)]))}}function Zy(e){try{return{files:jr(e),faults:[]}}catch(t){return{files:[],faults:[{topic:"Install",text:ie(t),fix:"Mend that file. Until then th\
e command hook lets every Read pass."}]}}}function Xy({topic:e,text:t,fix:n}){B(`${n?cn("red","\u2717"):cn("green","\u2713")} ${e.padEnd(Mu)} ${J(t)}`),n&&B(`  ${"".
padEnd(Mu)} ${cn("bold","Fix:")} ${J(n)}`)}async function Qy({operands:[e]}){let t=process.env.CLAUDE_PROJECT_DIR||process.cwd(),{files:n,faults:r}=Zy(t),o=Jy(n);
if(e!==void 0)return B(await bu(e,t,St(o).settings)),0;let s=ue(gu(import.meta.url)),i=Ru(Hs(n)?.isOn??!1),a=[vu(),Ys("Bundle",T(s,"cb.mjs")),Ys("Fallback",T(s,
"fallback","hook","main.mjs")),i,...r.length>0?r:Su(n,ue(s),i.moduleServes),...Cu(o),await Iu(o)];a.forEach(Xy);let c=a.filter(({fix:l})=>l).length;return B(c>0?
`
${_(c,"problem")}.`:`
No problem found.`),c>0?1:0}var Mu,Du=m(()=>{"use strict";ne();yu();sn();Hr();pe();xu();wu();Tu();_u();Le();Mu=12});var qs,Gn,Vs=m(()=>{"use strict";qs={meaning:"Print JSON."},Gn={skeleton:{usage:["FILE..."],summary:"Print the skeleton of each file, short or long.",operands:[
1,1/0],flags:{json:{meaning:"Print a line of JSON for each file."}},load:()=>Promise.resolve().then(()=>(pd(),md))},read:{usage:["FILE START N","FILE NAME"],summary:"\
Print N exact lines from START, or the definitions of a name.",operands:[2,3],load:()=>Promise.resolve().then(()=>(Sd(),Ed))},fold:{usage:["[FILE]","-- COMMAND.\
.."],summary:"Shrink a log, or a command's output, to what is needed to fix it.",operands:[0,1],runsCommand:!0,load:()=>Promise.resolve().then(()=>(Pd(),Dd))},bench:{
usage:["DIR"],summary:"Show what skeletons would save across a folder.",operands:[1,1],flags:{json:qs},load:()=>Promise.resolve().then(()=>(Hd(),jd))},replay:{usage:[
"[PATH]"],summary:"Show what they would have saved in recorded Claude Code sessions.",operands:[0,1],flags:{json:qs},load:()=>Promise.resolve().then(()=>(ou(),ru))},
stats:{usage:[""],summary:"Show what they did save, from the ledger.",operands:[0,0],flags:{since:{value:"WHEN",meaning:"Count from a date (2026-01-31), or for \
a span (12h, 7d, 2w)."},project:{value:"DIR",meaning:"Count the sessions that ran in this folder or below it."},json:qs},load:()=>Promise.resolve().then(()=>(hu(),pu))},
doctor:{usage:["[FILE]"],summary:"Check the install, or say what a Read of FILE would get and why.",operands:[0,1],load:()=>Promise.resolve().then(()=>(Du(),$u))},
hook:{usage:[""],summary:"Answer Claude Code's PreToolUse JSON on standard input. Always exits 0.",operands:[0,0],load:()=>Promise.resolve().then(()=>(ks(),id))}}});function Zs(){let e=Object.entries(Gn).map(([n,{summary:r}])=>[n,r]),t=Object.values(Qe).map(({variable:n,meaning:r,initial:o})=>[n,typeof o=="number"?`${r} Def\
ault: ${o}.`:r]);return["Usage: cb COMMAND [ARGUMENTS]","       cb COMMAND --help","       cb --version",`
Commands:`,...Js(e),`
Environment:`,...Js(t)].join(`
`)}function Pu(e,{usage:t,summary:n,flags:r={}}){let o=t.map((i,a)=>`${a?"      ":"Usage:"} cb ${e} ${i}`.trimEnd()),s=Object.entries(r).map(([i,{value:a="",meaning:c}])=>[
`--${i} ${a}`,c]);return[...o,`
${n}
`,...Js([...s,["--help","Print this page."]])].join(`
`)}var Js,Fu=m(()=>{"use strict";sn();Un();Vs();Js=e=>Me(e).map(t=>`  ${t}`)});var Uu={};ke(Uu,{dispatch:()=>tb});function eb(e,t,n){let r={...t.flags,help:{value:void 0},h:{value:void 0}},o=l=>Object.entries(r).flatMap(([d,{value:u}])=>!!u===
l?d:[]);for(let l of n.includes("--")?n.slice(0,n.indexOf("--")):n)if(/^-./.test(l)&&!Object.hasOwn(r,l.replace(/^--?|=.*/gs,"")))throw new le(`unknown flag ${l}\
; see cb ${e} --help, or put -- before a name that starts with -`);let s={string:["_",...o(!0)],boolean:o(!1),alias:{h:"help"},"--":!0},{_:i,"--":a=[],...c}=(0,Bu.default)(
n,s);for(let l of o(!0))if(c[l]===""||Array.isArray(c[l]))throw new le(`--${l} takes one value`);return t.runsCommand?{operands:i,rest:a,flags:c}:{operands:[...i,
...a],rest:[],flags:c}}function Xs(e){return B(e),0}async function Wu([e,...t]){if(e==="--version"||e==="-v")return Xs(fd.version);if(e==="help"&&t.length>0)return Wu(
[t[0],"--help"]);if(e==="--help"||e==="-h"||e==="help")return Xs(Zs());if(e===void 0)return process.stderr.write(`${Zs()}
`),2;if(!Object.hasOwn(Gn,e))throw new le(`unknown ${e.startsWith("-")?"flag":"command"} ${e}; see cb --help`);let n=Gn[e],r=eb(e,n,t);if(r.flags.help)return Xs(
Pu(e,n));let[o,s]=n.operands;if(r.operands.length<o||r.operands.length>s)throw new le(`usage: ${n.usage.map(c=>`cb ${e} ${c}`.trimEnd()).join(", or ")}`);let{settings:i,
problems:a}=St(process.env);return a.forEach(de),(await n.load()).run({...r,settings:i})}async function tb(e){process.stdout.on("error",t=>{t.code!=="EPIPE"&&(de(
`cannot write the output: ${ie(t)}`),process.exit(1))});try{return await Wu(e)}catch(t){return de(ie(t)),t instanceof le?2:1}}var Bu,Gu=m(()=>{"use strict";Bu=Ju(dd(),1);
ud();sn();dt();Vs();Fu();Le()});ks();var co=process.argv.slice(2);co[0]==="hook"&&co[1]!=="--help"&&co[1]!=="-h"&&process.exit(await Os());process.exitCode=await(await Promise.resolve().then(()=>(Gu(),Uu))).
dispatch(co);
// source 5187a24d36324ede8aaee54248a012ef87e5160188d30af7edd5de1cb48ed097
