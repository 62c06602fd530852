#!/usr/bin/env node
var ju=Object.create;var co=Object.defineProperty;var Hu=Object.getOwnPropertyDescriptor;var Ku=Object.getOwnPropertyNames;var zu=Object.getPrototypeOf,Yu=Object.prototype.hasOwnProperty;var m=(e,t,n)=>()=>{if(n)throw n[0];try{return e&&(t=e(e=0)),t}catch(r){throw n=[r],r}};var qu=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}},ke=(e,t)=>{for(var n in t)co(e,n,{get:t[n],enumerable:!0})},Vu=(e,t,n,r)=>{
if(t&&typeof t=="object"||typeof t=="function")for(let o of Ku(t))!Yu.call(e,o)&&o!==n&&co(e,o,{get:()=>t[o],enumerable:!(r=Hu(t,o))||r.enumerable});return e};var Ju=(e,t,n)=>(n=e!=null?ju(zu(e)):{},Vu(t||!e||!e.__esModule?co(n,"default",{value:e,enumerable:!0}):n,e));var Y,lo,jn,Pe,ei,W,ti,ni,Hn,Kn,$t,zn,ut,tt,Yn,he,ri,oi,qn,te=m(()=>{Y=e=>process.getBuiltinModule("node:fs")[e],lo=Y("accessSync"),jn=Y("closeSync"),Pe=Y("cons\
tants"),ei=Y("createReadStream"),W=Y("existsSync"),ti=Y("fstatSync"),ni=Y("mkdirSync"),Hn=Y("mkdtempSync"),Kn=Y("openSync"),$t=Y("readFileSync"),zn=Y("readSync"),
ut=Y("readdirSync"),tt=Y("realpathSync"),Yn=Y("rmSync"),he=Y("statSync"),ri=Y("unlinkSync"),oi=Y("writeFileSync"),qn=Y("writeSync")});var ln,ue,si,T,ii,ge,ne=m(()=>{ln=e=>process.getBuiltinModule("node:path")[e],ue=ln("dirname"),si=ln("isAbsolute"),T=ln("join"),ii=ln("relative"),ge=ln("resolve")});function De(e){let t=e.split("\u22EF").length-1;return e.replace(Zu,".").length+t}var Zu,Pt=m(()=>{"use strict";Zu=/[ -/:-@[-`{-~]?(?:[A-Z]?[a-z]{1,10}|[A-Z]{1,5})|\d{1,3}| ?[!-/:-@[-`{-~]{1,4}\r?\n?|\r?\n|[ \t]{1,64}(?= )|./gs});function ve({text:e,starts:t,count:n},r=1,o=n,s=dn){let i=Math.floor(Math.min(o,n))+1,a=0;for(let c=Math.floor(r);c<i&&a<s;c+=ai){let l=Math.min(i,c+ai);a+=(l-c)*
1.7+De(e.slice(t[c],t[l]))}return Math.min(s,Math.round(a))}function uo(e,t){return e===0?0:1-t/e}var dn,wt,ai,ye,At=m(()=>{"use strict";Pt();dn=25e3,wt=256*1024,
ai=500,ye={input:1,cacheWrite:1.25,cacheRead:.1,output:5}});function Fe(e,t=0,n=e.length){let r=n-t;for(let o=t;o<n;o++){let s=e.charCodeAt(o);s>127&&(r+=s<2048||s>=55296&&s<57344?1:2)}return r}var un=m(()=>{"use strict"});function Be(e,t){let n=[];for(let r=e;r<=t;r++)n.push(r);return n}function be(e){let t=1;for(let n=10;n<=e;n*=10)t++;return t}var Dt,nt=m(()=>{"use strict";Dt=class{constructor(t){
let n=new Int32Array((t.length>>4)+4),r=0,o=0;for(;o<t.length;o=t.indexOf(`
`,o)+1||t.length+1){if(r+3>n.length){let s=new Int32Array(n.length*2);s.set(n),n=s}n[++r]=o}n[r+1]=o,this.text=t,this.count=r,this.starts=n}end(t){let n=this.starts[t+
1]-1;return n>0&&this.text.charCodeAt(n-1)===13?n-1:n}line(t){return this.text.slice(this.starts[t],this.end(t))}printedLength(t){let n=0;for(let r=1;r<=this.count&&
n<t;r++)n+=this.end(r)-this.starts[r]+be(r)+2;return Math.min(n,t)}}});function li(e){if(e.length<=ci)return e;let n=(e.charCodeAt(fo)&64512)===56320?fo-1:fo;return`${e.slice(0,n)} \u22EF +${e.length-n} chars`}function po(e,t,n){return`${String(
e).padStart(n)}\u2502${t}`}function fn(e,t,n){return po(e,li(t),n)}function Ft(e,t,n,r){let o=e===t?`1 line (${e})`:`${t-e+1} lines (${e}-${t})`,s=n===0?"":`, ${n}\
 definition${n===1?"":"s"}`;return`${" ".repeat(r)}\u2502 \u22EF ${o}${s}`}function di(e,t,n){let r=e.starts[t],o=e.end(t);return n+4+(o-r>ci?Fe(li(e.line(t))):
Fe(e.text,r,o))}function Vn(e,t,n,r){let o=be(e)+(e===t?9:be(t-e+1)+be(t)+10);return r+9+o+(n===0?0:be(n)+(n===1?13:14))}var ci,fo,mo,mn=m(()=>{"use strict";un();
nt();ci=300,fo=240,mo=/\u22ef (?:\d+ lines? \(\d+(?:-\d+)?\)|\+\d+ chars)/g});function ho({kind:e,size:t}){return e!=="file"?e==="directory"?"is a directory":"is not a regular file (a pipe, a socket or a device)":t>Qu?"is over the limit o\
f 64 MB":void 0}function ui(e){return e[0]+e[1]===509?"is UTF-16; save it as UTF-8":e.subarray(0,fi).includes(0)?"is binary, or UTF-16 with no byte order mark":
void 0}async function Lt(e,t){let{realPath:n,size:r}=t,o=ho(t)??(r>ef?ui(await e.read(n,fi)):void 0);if(o)return o;let s=await e.read(n,r);return ui(s)??new Dt(
new TextDecoder().decode(s))}var Qu,fi,ef,Jn=m(()=>{"use strict";nt();Qu=64*1024*1024,fi=8192,ef=1024*1024});function mi(e,t){return t>e.era?{...e,has:tf[e.has],warned:!1,era:t}:e}function pn({has:e,warned:t},n){return n==="plain"?e==="nothing"||e==="forgotten"?"skelet\
on":"pass":n==="write"&&!t&&(e==="outlined"||e==="forgotten")?"hold":"pass"}function nf(e,{act:t,served:n}){let r=pn(e,t);return r==="skeleton"&&n?{...e,has:"ou\
tlined",warned:!1,served:n,outcome:"skeleton"}:r==="hold"?{...e,warned:!0}:t==="write"?e.warned?{...e,has:"whole"}:e:t==="range"?e.outcome==="skeleton"?{...e,outcome:"\
range"}:e:{...e,has:"whole",outcome:e.served&&"whole"}}function go(e,t,n,r){let o={has:"nothing",warned:!1,era:0},s=new Set;for(let i of e)if(!(i.agent!==t||s.has(
i.call))){if(o=mi(o,i.era),i.call===n)return o;s.add(i.call),o=nf(o,i)}return mi(o,r)}function pi(e){return e.split(`
`).flatMap(t=>{try{let n=t?JSON.parse(t):void 0;return n?.v===1?n:[]}catch{return[]}})}var tf,yo=m(()=>{"use strict";tf={nothing:"nothing",outlined:"forgotten",
forgotten:"forgotten",whole:"nothing"}});function hn(e){return e.split(/[\\/]/).filter(Boolean)}function gn(e){return hn(e).at(-1)??""}function We(e){let t=gn(e);return t.includes(".")?t.slice(t.lastIndexOf(
".")+1).toLowerCase():""}function Bt(e,t){let n=t.replace(/[\\/]+$/,"");return e.startsWith(n)&&(e.length===n.length||"\\/".includes(e[n.length]))}var rt=m(()=>{
"use strict"});function bo(e){return e>=48&&e<=57}function hi(e){return(e|32)>=97&&(e|32)<=122||e>191}function U(e){return hi(e)||bo(e)||e===95||e===36}function Wt(e){return e===
125||e===41||e===93}function gi(e){return e===40?41:e+2}function Zn(e,t,n){for(let r=t;r<n;r++)if(hi(e.charCodeAt(r)))return!0;return!1}function y(e,t,n){return e.
lastIndex=n,e.test(t)}function O(e,t,n){return e.lastIndex=n,e.exec(t)}var k=m(()=>{"use strict"});function bi(e){let t=yi.get(e);if(t)return t;let n=new Uint8Array(65536),r=Array.from({length:128},()=>[]);for(let i of e.literals){let a=i.open.charCodeAt(0);n[a]=
1,r[a].push(i)}let{brackets:o="(){}[]"}=e;for(let i=0;i<o.length;i++)n[o.charCodeAt(i)]|=i%2?4:2;let s={classes:n,literals:r};return yi.set(e,s),s}var yi,Xn=m(()=>{
"use strict";yi=new Map});var x,rf,Qn,fe=m(()=>{"use strict";k();Xn();x=-1,rf=100,Qn=class{constructor(t,n){this.damaged=!1;this.heredocs=[];this.depth=0;this.branches=[];this.nesting=0;
this.codeEnd=0;this.commentEnd=-1;this.text=t,this.lexicon=n,this.patience=8*t.length+1e4}literalEnd(t){if(this.patience<0||this.nesting>rf)return x;let{text:n}=this,
r=this.lexicon.literals[n.charCodeAt(t)];for(let o=0;o<r.length;o++){let s=r[o],{open:i}=s,a=1;for(;a<i.length&&n.charCodeAt(t+a)===i.charCodeAt(a);)a++;if(a<i.
length)continue;this.nesting++;let c=s.end(this,t);if(this.nesting--,c!==x)return this.literal=s,s.kind!=="text"&&(this.codeEnd=this.before(t),this.commentEnd=this.
trim(c)),c}return x}groupEnd(t,n=this.text.length){let{text:r}=this,{classes:o}=this.lexicon,s=1;for(let i=t+1;i<n;i++){let a=r.charCodeAt(i);a===10&&this.heredocs.
length>0&&(i=this.heredocsEnd(i));let c=o[a];if(c===0)continue;let l=c&1?this.literalEnd(i):x;if(l!==x)i=l-1;else if(c&2)s++;else if(c&4&&--s===0)return i+1}return this.
damaged=!0,n}heredocsEnd(t){return this.heredocs.splice(0).reduce((n,r)=>r(n),t)}before(t){let n=this.trim(t);return n===this.commentEnd?this.codeEnd:n}lineEnd(t){
let n=this.text.indexOf(`
`,t);return n<0?this.text.length:n}unclosed(){return this.damaged=!0,this.text.length}giveUp(t,n){return this.patience-=n-t,x}cutShort(t,n){this.giveUp(t,n),this.
commentEnd=-1}trim(t){let n=t;for(;n>0&&this.text.charCodeAt(n-1)<=32;)n--;return n}}});var xn,q,Te,Ut,Gt,En,er,Ue=m(()=>{"use strict";k();xn=0,q=1,Te=2,Ut=3,Gt=4,En=5,er=class{constructor(t,n){let r=t.count+2,o=new ArrayBuffer(r*13);this.source=t,
this.text=t.text,this.cursor=n,this.indents=new Int32Array(o,0,r),this.from=new Int32Array(o,r*4,r),this.to=new Int32Array(o,r*8,r),this.kinds=new Uint8Array(o,
r*12,r),this.groups=new Array(r)}firstChar(t){return this.text.charCodeAt(this.from[t])}lastChar(t){return this.text.charCodeAt(this.to[t]-1)}code(t){return this.
text.slice(this.from[t],this.to[t])}hasWords(t){return Zn(this.text,this.from[t],this.to[t])}nextCode(t,n){let r=t;for(;r<=n&&this.kinds[r]!==q;)r++;return r}previousCode(t){
let n=t-1;for(;n>1&&this.kinds[n]!==q&&this.kinds[n]!==Te;)n--;return n}reach(t,n){let r=t;for(;r<n;){let o=this.groups[r];if(o!==void 0&&o.endLine>r)r=o.endLine;else if(this.
kinds[r+1]===Te)r++;else return r}return n}blockEnd(t,n,r){let o=t,s=this.nextCode(o+1,r);for(;s<=r&&this.indents[s]>n;)o=this.reach(s,r),s=this.nextCode(o+1,r);
return o}}});function v(e,t){return t>=0&&t<e.length?e[t]:cf}function p(e,t){return v(e,t).text}function C(e,t,n=0){for(let r=n;r<e.length;r++)if(e[r].text===t)return r;return-1}
function F(e,t){if(p(e,t)!=="<")return t;let n=0;for(let r=t;r<e.length;r++)if(e[r].text==="<")n++;else if(e[r].text===">"&&--n===0)return r+1;return t+1}function kt(e,t){
let n=t+2,r=()=>v(e,n).at===v(e,n-1).end;for(;r()&&(p(e,n)==="."||p(e,n)===":");)n+=2;for(r()&&(n=F(e,n));r()&&(p(e,n)==="("||p(e,n)==="[");)n++;return Math.min(
n,e.length)}function df(e,t){return t===62?e===61||e===45?2:1:t===61?e===61||e===33||e===60?2:1:e===58&&t===58?2:1}function Eo(e,t,n,r){let{text:o,cursor:s,kinds:i}=e,
{starts:a,count:c}=e.source,{classes:l}=s.lexicon,d=[],u=t,f=n;for(;f<r&&d.length<lf;){if(f>=e.to[u]||i[u]!==q&&i[u]!==Te){if(++u>c||a[u]>=r)break;f<e.from[u]&&
(f=e.from[u]);continue}let h=o.charCodeAt(f),g=f+1;if(h<=32){f=g;continue}let R=l[h],b=R&1?s.literalEnd(f):x,S;if(b!==x)g=b,g>r&&s.giveUp(r,g),s.literal?.kind===
"text"&&d.push({text:'"',at:f,end:g,line:u,isWord:!1,group:S});else if(R&2){for(S=e.groups[u];S!==void 0&&S.open<f;)S=S.inner;S?.open!==f&&(S=void 0),g=S?S.close+
1:s.groupEnd(f,e.to[u]),d.push({text:o[f],at:f,end:g,line:u,isWord:!1,group:S}),S&&(u=S.endLine)}else{let P=U(h);if(P)for(;g<r&&U(o.charCodeAt(g));)g++;else g=f+
df(h,o.charCodeAt(g));d.push({text:o.slice(f,g),at:f,end:g,line:u,isWord:P,group:S})}f=g}return s.heredocs.length>0&&(s.heredocs.length=0),d}function vt(e,{line:t,
at:n,end:r}){return Eo(e,t,n+1,r-1)}var cf,lf,H=m(()=>{"use strict";k();fe();Ue();Xn();cf={text:"",at:0,end:0,line:0,isWord:!1,group:void 0},lf=4e3});function N(e,t,n){return{role:e,name:t.text,line:t.line,opener:n}}function G(e){return new Set(e.split(" "))}var w,V,ot,Z=m(()=>{"use strict";w={role:"statement"},
V={role:"import"},ot={role:"annotation"}});function mf(e){let t=0;for(;;){let n=p(e,t);if(n==="@"&&p(e,t+1)!=="interface")t=kt(e,t);else if(n==="template")t=F(e,t+1);else if(n==="["||n===";")t++;else if(p(
e,t+1)===":"&&/^(public|private|protected)$/.test(n)&&t+2<e.length)t+=2;else return t}}function pf(e,t){let n=e[t].text,r=t-1;for(p(e,r)==="~"&&(n=`${e[r--].text}${n}`);p(
e,r)==="::";){if(p(e,--r)===">")for(;r>=0&&e[r--].text!=="<";);n=`${p(e,r--)}.${n}`}return n}function hf(e,t){for(let n=t;n<e.length;n++){let{text:r}=e[n],o=p(e,
n+1);if(r==="=>"||r==="{"&&o!==","&&o!=="{")return e[n];if(r===";"&&o!=="{")break}}function gf(e,t,{types:n,isC:r}){let{tokens:o}=e,s={keyword:-1,callable:-1,macro:-1,
lastWord:-1,stop:t};for(let i=t;i<o.length;s.stop=++i){let{text:a,isWord:c}=o[i];if(a==="="||a==="{"||a===";"||a==="=>"||a===":"&&s.keyword>=0)break;if(a==="@"&&
p(o,i+1)!=="interface"?i=kt(o,i)-1:a==="<"&&(i=F(o,i)-1),!c)continue;let l=F(o,i+1);if(Object.hasOwn(n,a)&&s.keyword<0&&(r||v(o,i+1).isWord)){if(s.keyword=i,!r)
break}else if(a==="operator"&&C(o,"(",i)>0){s.callable=i;break}else if(p(o,l)!=="("||xi.has(a)||yf(e,l))xi.has(a)||(s.lastWord=i);else if(r&&(jt(a)||bo(e.layout.
text.charCodeAt(o[l].at+1))))s.macro=i;else{s.callable=i;break}}return s}function yf({tokens:e,layout:t},n){let r=p(e,n+1);return(r==="("||r==="[")&&/^\(\s*(\w+\s*)?[*^&)]/.
test(t.text.substr(e[n].at,80))}function bf(e,t,n,{types:r,isC:o}){let s=t+1;Object.hasOwn(r,p(e,s))&&s++;for(let i=s+1;o&&i<n&&!":<".includes(e[i].text);i++)e[i].
isWord&&e[i].text!=="final"&&!jt(e[i].text)&&(s=i);return s===n?e[t]:v(e,s)}function Ei({layout:e,tokens:t},n){let r=t[C(t,"(",n)];return r&&vt(e,r).findLast(o=>o.
isWord)}function Si(e,t,n){let{tokens:r,scope:o}=e,s=hf(r,n+1),i=n===t||".->".includes(p(r,n-1))||p(r,n-1)==="new";if(o.kind==="local"||o.kind==="data"){if(!s||
i&&p(r,n-1)!==">")return w}else if(n===t&&jt(r[n].text)){let a=s!==void 0||o.kind==="type"&&C(r,";")>0;if(o.kind==="list"||!a)return N("member",r[n])}return{role:"\
function",name:pf(r,n),line:r[n].line,opener:s}}function Ht(e){let t=G(e.imports);return n=>{let{tokens:r,scope:o}=n,s=mf(r);if(s>=r.length)return ot;let i=r[s].
text;if(uf.has(i)||i==="{")return w;if(t.has(i))return e.isC&&p(r,s+2)==="="?N("function",r[s+1]):o.kind==="local"?w:V;let{keyword:a,callable:c,macro:l,lastWord:d,
stop:u}=gf(n,s,e),f=C(r,"{",u),h=e.isC&&(i==="typedef"||p(r,s+1)==="typedef");if(a>=0&&c<0&&(!e.isC||f>=0&&p(r,u)!=="=")){let L=e.types[r[a].text],D=bf(r,a,f,e),
Oe=h?r.slice(f).find(M=>M.isWord&&!/^__/.test(M.text)):void 0;return{...N(L,D,r[f]),alias:Oe}}if(h){let L=c>=0?r[c]:Ei(n,s)??v(r,d);return N(f<0?"function":"rec\
ord",L,r[f])}if(i==="extern"&&p(r,s+2)==="{")return{role:"holder",opener:r[s+2]};if(i==="friend"&&c<0)return w;if(c>=0)return Si(n,s,c);let g=p(r,u),b=(d<l||l>s&&
jt(r[d].text))&&(g!=="="||l===s);if(l>=0&&(g==="{"||b))return Si(n,s,l);let S=C(r,"(",s),P=S>=0&&S<u&&p(r,S+1)==="("&&Ei(n,s);return P?N(/[*^]/.test(n.layout.text.
slice(r[S].at,P.at))?"member":"function",P,r[f]):d<0||g==="{"&&i==="static"&&u===s+1?w:g==="{"&&!e.isC&&o.kind==="type"&&r[u].group!==void 0?N("function",r[d],r[u]):
N("member",r[d])}}var uf,xi,ff,jt,tr=m(()=>{"use strict";H();k();Z();uf=G("if else for foreach while do switch case return throw try catch finally goto break co\
ntinue yield await assert lock static_assert _Static_assert"),xi=G("__attribute__ __attribute __declspec alignas _Alignas decltype typeof __typeof__ noexcept th\
row requires explicit asm __asm__ __asm _Atomic sizeof public private protected internal static async readonly override virtual abstract sealed unsafe new void \
int char const"),ff=/^(?:_*[A-Z][A-Z\d_]*|__\w+|_[A-Z]\w*_)$/,jt=e=>ff.test(e)});function So(e,t,n,r){for(let o=t+1;o<n;o++)if(e.kinds[o]===r)return!0;return!1}function Ge(e,t,n,r,o){let s=e.lastChar(n);if(s===59||s===123)return!1;let i=e.firstChar(
r),a=e.indents[r]>e.indents[t];return s===44?a||i===62||o.kind!=="list"&&o.kind!=="data":i===123?s!==125||e.groups[r]!==void 0:s===125?i===44||i===46||i===61:a||
!So(e,n,r,xn)}function mt(e,t,n,r){let o=e.lastChar(n);if(o===59)return!1;let s=e.indents[r]>e.indents[t];if(o===44)return s||e.firstChar(r)===62;switch(e.firstChar(
r)){case 123:return o!==125;case 46:return s||o===125;case 63:case 58:case 61:case 62:case 124:case 38:return!0}return o===61||o===124||o===38?!0:o===43||o===125?
s&&o===43:s&&!So(e,n,r,xn)&&!So(e,n,r,Gt)}var je=m(()=>{"use strict";Ue();k()});var wo,Ef,Oi,rr,ki=m(()=>{"use strict";k();wo=1e3,Ef=16,Oi=/[^\n]{0,200}\n(?:[ \t\r]*\n)*([ \t]*)/y,rr=class{constructor(t,n){this.depth=0;this.indent=0;this.offsets=
[];this.groups=[];this.layout=t,this.repairs=n}open(t){this.depth<wo&&(this.offsets[this.depth]=t),this.depth++}close(t,n,r){if(this.depth<=wo){let s=this.repairs?
this.likelyPartner(t,n,r):this.depth-1;if(s<0||!this.pairs(s,n)){this.layout.cursor.damaged=!0;return}this.unwind(s+1,r-1)}let o=--this.depth<this.groups.length?
this.groups.pop():void 0;o!==void 0&&(o.close=t,o.endLine=r,o.indent<this.indent&&(this.indent=o.indent))}endLine(t){let n;for(;this.groups.length<this.depth&&this.
groups.length<wo;){let r=this.offsets[this.groups.length],o={open:r,close:r,line:t,endLine:t,indent:this.indent,inner:void 0};n?n.inner=o:this.layout.groups[t]=
o,this.groups.push(o),n=o}}endFile(){this.depth>0&&(this.layout.cursor.damaged=!0),this.repairs&&this.unwind(0,this.layout.source.count)}unwind(t,n){for(;this.depth>
t;)this.abandon(n)}pairs(t,n){return gi(this.layout.text.charCodeAt(this.offsets[t]))===n}likelyPartner(t,n,r){let{layout:o,groups:s}=this,i=t===o.from[r]?o.indents[r]:
-1,a=-1;for(let l=this.depth-1;l>=0&&l>=this.depth-Ef;l--)if(this.pairs(l,n)){if(i<0||s[l].indent===i)return l;if(a<0&&(a=l),s[l].indent<i)break}return a<0||n!==
125||i<s[a].indent?a:(Oi.lastIndex=t,(Oi.exec(o.text)?.[1].replaceAll("	","        ").length??0)>s[a].indent?-1:a)}abandon(t){let n=--this.depth<this.groups.length?
this.groups.pop():void 0;if(n===void 0)return;let{layout:r}=this,o=n.inner?Math.min(t,n.inner.endLine):n.line;n.endLine=Math.max(n.line,r.blockEnd(o,n.indent,t)),
n.close=Math.max(n.open,r.source.starts[n.endLine+1]-2)}}});function Kt(e,t){let n=new or(e,t,!1).run();return n.cursor.damaged?new or(e,t,!0).run():n}var vi,wf,Af,or,sr=m(()=>{"use strict";k();ki();fe();Ue();Xn();vi=8,wf=
{text:Te,comment:Ut,directive:En},Af=/(?:export|async|function|def|class|func|fun|fn|pub|impl|public|private|protected|static|CREATE|create)[ (]|@\w|\w+\(\) *\{|\[\[?[\w.-]+\]/y,
or=class{constructor(t,n,r){this.inside=Te;this.layout=new er(t,new Qn(t.text,bi(n))),this.brackets=new rr(this.layout,r),this.repairs=r}run(){let{layout:t}=this,
{starts:n,count:r}=t.source,o=-1;for(let s=1;s<=r;s++)if(o>=n[s+1]?t.kinds[s]=this.inside:o=this.scanLine(s,o),t.cursor.damaged&&!this.repairs)return t;return this.
brackets.endFile(),t}scanLine(t,n){let{layout:r,brackets:o}=this,{text:s,cursor:i}=r,{classes:a}=i.lexicon,c=r.source.starts[t],l=r.source.starts[t+1]-1,d=n>=c,
u=d&&this.inside===Te?Te:q,f=d?n:c,h=0;for(;f<l;f++){let b=s.charCodeAt(f);if(b===32)h++;else if(b===9)h+=vi;else if(b>32)break}let g=f;if(r.from[t]=g,r.indents[t]=
h,g===l)return r.kinds[t]=d?this.inside:xn,r.to[t]=d?n:0,l;for(d||(o.indent=h);f<l;f++){let b=s.charCodeAt(f),S=a[b];if(S!==0){if(S&1){i.depth=o.depth;let P=i.literalEnd(
f);if(P!==x){if(i.literal?.kind==="directive"&&(u=Gt,o.unwind(i.depth,t-1)),P>l)return this.leave(t,u,f,P);f=P-1;continue}}S&2?o.open(f):S&4&&o.close(f,b,t)}}if(this.
record(t,u,i.before(l)),i.heredocs.length===0)return l;this.inside=Te;let R=i.heredocsEnd(l);return R<s.length?R:this.repaired(t,R)}leave(t,n,r,o){let{cursor:s}=this.
layout;return this.inside=wf[s.literal?.kind??"text"],this.record(t,n,this.inside===Te?r+1:s.before(o)),this.repaired(t,o)}record(t,n,r){let{layout:o}=this;o.to[t]=
r,o.kinds[t]=n===q&&r<=o.from[t]?Ut:n,this.brackets.endLine(t)}repaired(t,n){if(!this.repairs||this.inside===En)return n;let{text:r,source:o,cursor:s}=this.layout,
i=this.brackets.indent;for(let a=t+1;a<=o.count&&o.starts[a]<n;a++){let c=o.starts[a],l=0;for(;r[c]===" "||r[c]==="	";c++)l+=r[c]===" "?1:vi;if(l<=i&&(y(Af,r,c)||
l<i&&r[c]==="}"))return s.cutShort(c,n),o.starts[a]-1}return n}}});function kf(e,{signatureEnd:t,end:n}){let r=e.nextCode(t+1,n);if(!(r>n||!y(Lf,e.text,e.from[r])))return Be(r,e.reach(r,n))}function vf({text:e,source:t},n){let r=e.
charCodeAt(t.end(n)-1);return r===123||r===125||r===59}function Rf(e,t,n){let{kinds:r,text:o,from:s}=e,i=t,a=t;for(;r[i-1]===Ut;)if(i--,(s[i]>0||i===1?y(Of,o,s[i]):
!1)&&a===i+1)a=i;else if(o.startsWith("/*",s[i])&&s[i]>=e.source.starts[i]){if(y(Ri,o,s[i]))return Be(i,a-1);n==="any"&&a===t&&(a=i);break}let c=Be(a,t-1),l=c.filter(
d=>y(Ri,o,s[d])&&o[s[d]+1]!=="*");return l.length>0||n==="marked"?l:c.some(d=>vf(e,d))?[]:c}function Ti(e,t,n){let r=n==="docstring"?kf(e,t):void 0;if(r)return r;
for(let o=t.start;o<=t.line;o++){if(e.kinds[o]!==q||e.kinds[o-1]!==Ut)continue;let s=Rf(e,o,n);if(s.length>0)return s}return[]}var Lf,Ri,Of,Ci=m(()=>{"use stric\
t";Ue();k();nt();Lf=/[ru]?["']/iy,Ri=/\/\*[*!]|\/\/\/|#'/y,Of=/\/\/|#|--(?!\[)/y});function Q(e,t,n,r=n){return{name:e,depth:t,start:n,line:n,signatureEnd:n,end:r}}var He=m(()=>{"use strict"});function Ni(e,t,n){let r=O(Tf,e.text,e.from[t]);if(!r)return;let[,o,s="",i]=r;if(i!==void 0&&i!=="(")return;let a=t;for(;(e.kinds[a+1]===En||e.source.line(a).endsWith(
"\\"))&&a!==e.source.count;)a++;return{list:o?"imports":i?"definitions":"members",entry:Q(s,n,t,a)}}var Tf,Ii=m(()=>{"use strict";Ue();He();k();Tf=/#[ \t]*(?:(include|import)|define[ \t]+(\w+)(\(|[ \t]*\r?$)?|region[ \t]+\w|pragma[ \t]+mark.*\w)/my});function $i(e,{name:t,depth:n,start:r,end:o}){return{name:t,depth:n,start:r,line:e,signatureEnd:e,end:o}}function Ao(e,t,n){return Math.max(t,Math.min(e,n))}var _i,
Cf,Nf,If,_f,pt,ir,Mi,ar,Pi=m(()=>{"use strict";Ue();H();He();k();Ii();_i=48,Cf=16,Nf=6,If={type:"type",record:"list",namespace:"top",holder:"top",suite:"local"},
_f={type:"members",list:"entries",top:"members",local:"landmarks"},pt=(e,t,n,r="")=>({kind:e,wants:t,depth:n,keyword:r}),ir=(e,t)=>t-e>120,Mi=({depth:e})=>e+(e<
1e3?1e3:1);ar=class{constructor(t,n){this.definitions=[];this.members=[];this.imports=[];this.nesting=0;this.accessors=0;this.layout=t,this.grammar=n,this.walk(
1,t.source.count,t.text.length,pt("top","members",0))}walk(t,n,r,o){if(this.nesting>=_i)return;this.nesting++;let{layout:s,grammar:i}=this,a=0,c=0;for(let l=t;l<=
n;l++){if(s.kinds[l]===Gt&&o.kind!=="local"&&this.addDirective(l,o),s.kinds[l]!==q||s.from[l]>=r)continue;let d=this.headEnd(l,n,o),f=i.opensBlock?.(s,l,d)?s.blockEnd(
d,s.indents[l],n):d,h=Eo(s,l,s.from[l],Math.min(r,s.to[d]||r));if(h.length>0){let g={layout:s,scope:o,tokens:h,line:l,end:d},R=i.read(g);if(R.role==="annotation")
a||=l,f=d;else{f=Ao(R.end??f,l,n);let b=o.wants==="rows"&&f===l&&++c>Nf;this.add(g,R,a||l,f,b),a=0}}l=f}this.nesting--}headEnd(t,n,r){let{layout:o,grammar:s}=this,
i=o.reach(t,n);for(;s.continues;){let a=o.nextCode(i+1,n);if(a>n||Wt(o.firstChar(a))||!s.continues(o,t,i,a,r))break;i=o.reach(a,n)}return i}addDirective(t,{depth:n}){
let r=Ni(this.layout,t,n);r&&this[r.list].push(r.entry)}add(t,n,r,o,s){let{scope:i}=t,{role:a,name:c="",opener:l}=n,d=Ao(n.line??0,t.line,o),u=l?this.signatureEnd(
l):t.end,f={name:c,depth:i.depth,start:r,line:d,signatureEnd:Ao(u,d,o),end:o};if(a==="import")i.kind!=="local"&&this.imports.push(f);else if(a==="member"||a==="\
statement"||a==="annotation")!s&&this.isWanted(t,a,o)&&this.addMember(f),this.explore(t,a,o);else if(a==="accessor")this.accessors++;else if(a==="holder"){let h=this.
definitions.length+this.accessors;l?.group?this.enter(t,n,o,pt("top",i.wants,i.depth,n.keyword)):this.explore(t,a,o),this.definitions.length+this.accessors>h?this.
definitions.push($i(d,f)):(n.keyword||this.isWanted(t,"member",o))&&this.addMember(f)}else{this.definitions.push(f);let{alias:h}=n;if(h&&this.definitions.push(Q(
h.text,i.depth,h.line,o)),a!=="function"){let g=If[a];this.enter(t,n,o,pt(g,_f[g],i.depth+1))}else ir(u,o)&&this.enter(t,n,o,pt("local","landmarks",Mi(i)))}}signatureEnd({
at:t,line:n}){return t===this.layout.from[n]&&n>1?this.layout.previousCode(n):n}isWanted({scope:t,line:n},r,o){return t.wants==="entries"||t.wants==="rows"?!0:r===
"member"&&t.wants==="members"||o-n>=Cf}addMember(t){let{line:n}=t;for(;n<=t.end&&!(this.layout.kinds[n]===q&&this.layout.hasWords(n));)n++;n<=t.end&&this.members.
push($i(n,t))}enter({end:t},{opener:n},r,o){let s=(n?.line??t)+1;n?.group&&this.walkGroup(n.group,o),r>t?this.walk(t+1,r,this.layout.text.length,o):n&&!n.group&&
n.text!=="{"&&s<=r&&this.walk(s,r,this.layout.text.length,o)}explore(t,n,r){if(r!==t.line){for(let{group:o}of t.tokens)o&&o.line<=r&&this.exploreGroup(t,n,o);if(r>
t.end){let o=this.scopeWithin(n==="member"?"closure":"block",t.scope,ir(t.end,r));o&&this.walk(t.end+1,r,this.layout.text.length,o)}}}exploreGroup(t,n,r){let o=this.
grammar.contents?.(t,r,n)??this.plainContents(r,n),s=o&&this.scopeWithin(o,t.scope,ir(r.line,r.endLine));s&&this.walkGroup(r,s,i=>this.exploreGroup(t,n,i))}plainContents(t,n){
let r=this.layout.text.charCodeAt(t.open)===123;return n!=="member"&&(r||t.inner)?r?"block":"data":ir(t.line,t.endLine)?"data":void 0}scopeWithin(t,n,r){switch(t){case"\
block":return pt(n.kind==="top"||n.kind==="type"?n.kind:"local","landmarks",n.depth);case"module":return pt("top",r?"members":"landmarks",n.depth);case"closure":
return r?pt("local","landmarks",Mi(n)):void 0;case"data":return pt("data",r?"rows":"landmarks",n.depth+1)}}walkGroup(t,n,r=o=>this.walkGroup(o,n)){if(this.nesting>=
_i)return;this.nesting++;let o=t.line;for(let s=t.inner;s&&s.open<t.close;)r(s),o=s.endLine,s=o>s.line?this.layout.groups[o]:void 0;this.nesting--,this.walk(o+1,
t.endLine,t.close,n)}}});function Mf(e,{line:t,signatureEnd:n}){let r=[],o=e.nextCode(t+1,n);for(;o<n;o=e.nextCode(e.reach(o,n)+1,n))Wt(e.firstChar(o))||r.push(o);return r}function $f(e,t,n){
let{count:r}=e.source,o=e.indents[t.line],{end:s}=t;for(;;){let i=e.nextCode(s+1,r),a=n&&i<=r&&e.indents[i]===o&&O(n,e.text,e.from[i]);if(!a)return s;if(!a[1])return i;
s=e.blockEnd(i,o,r)}}function I(e){let t;return n=>{t??=e();let r=t,o=Kt(n,r.syntax),{definitions:s,members:i,imports:a}=new ar(o,r);return{definitions:s,members:i,
imports:a,isCode:c=>o.kinds[c]===q,docOf:c=>Ti(o,c,r.docs),endOf:c=>$f(o,c,r.closing),parametersOf:c=>Mf(o,c)}}}var ee=m(()=>{"use strict";Ue();sr();k();Ci();Pi()});function Ee(e){return $(e,(t,n)=>t.lineEnd(n))}function K(e,t,n){let r=e.text.indexOf(n,t);return r<0?e.unclosed():r+n.length}function wn(e,t){return $(e,(n,r)=>K(
n,r+e.length,t))}function z(e,t,n,r){let{text:o}=e,{multiline:s,raw:i,hole:a}=r,c=n.charCodeAt(0),l=a?a.charCodeAt(0):-1;for(let d=t;d<o.length;d++){let u=o.charCodeAt(
d);if(!(u!==c&&u!==l&&u!==92&&u!==10)){if(u===c&&(n.length===1||o.startsWith(n,d)))return d+n.length;if(u===l&&a&&o.startsWith(a,d))a.length===1&&o.charCodeAt(d+
1)===l?d++:d=e.groupEnd(d+a.length-1)-1;else if(u===92&&!i)d+=o.startsWith(`\r
`,d+1)?2:1;else if(u===10&&!s)return d}}return s?e.unclosed():o.length}function A(e,t={}){return E(e,(n,r)=>z(n,r+e.length,e,t))}function cr(e,t,n){let r=z(e,t+
3,'"""',{multiline:!0,raw:!0,hole:n});for(;e.text[r]==='"';)r++;return r}function ht(e,t){let n=t;for(;n>0&&U(e.charCodeAt(n-1));)n--;return e.slice(n,t)}function Ne(e,t){
let n=t-1;for(;n>=0&&e.charCodeAt(n)!==10&&e.charCodeAt(n)<=32;)n--;return n<0||e.charCodeAt(n)===10}function Tt(e,t,n,r){let{text:o}=e;for(let s=o.indexOf(n,t);s>=
0;s=o.indexOf(n,s+n.length)){let i=s+n.length;if((r?i===o.length||`\r
`.includes(o[i]):!U(o.charCodeAt(i)))&&Ne(o,s))return i}return e.unclosed()}function zt(e){return E("<<",(t,n)=>{e.lastIndex=n;let r=e.exec(t.text)?.findLast(Boolean);
return r?(t.heredocs.push(o=>Tt(t,o,r,!0)),e.lastIndex):x})}function lr(e,t){let{text:n}=e,r=!1,o=t+1;for(;o<n.length&&n[o]!==`
`;o++){let s=n[o];if(s==="\\")o++;else if(s==="["||s==="]")r=s==="[";else if(s==="/"&&!r)return o+1}return e.giveUp(t,o)}var E,$,Se,ze,Di,me,gt,j=m(()=>{"use st\
rict";k();fe();E=(e,t)=>({open:e,kind:"text",end:t}),$=(e,t)=>({open:e,kind:"comment",end:t});Se=[Ee("//"),wn("/*","*/")],ze=[Ee("//"),$("/*",(e,t)=>{let n=/\/\*|\*\//g;
n.lastIndex=t;let r=0;for(let o=n.exec(e.text);o;o=n.exec(e.text))if(r+=o[0]==="/*"?1:-1,r===0)return n.lastIndex;return e.unclosed()})];Di=/'(?:[^\\\n]|\\[^\n][^'\n]{0,10})'/uy,
me=E("'",({text:e},t)=>e.charCodeAt(t+2)===39&&e.charCodeAt(t+1)!==92?t+3:y(Di,e,t)?Di.lastIndex:x);gt=E("\\",({text:e},t)=>{let n=e[t+1]==="\r"?t+2:t+1;return Math.
min(e.length,e[n]===`
`?n+1:t+2)})});function Df(e,t){let n=t;for(;;){let r=e.lineEnd(n),o=e.text.slice(n,r),s=o.lastIndexOf("/*");if(s>=0&&!o.includes("*/",s)&&!/"|\/\//.test(o))n=K(e,n+s+2,"*/");else if(r<
e.text.length&&o.trimEnd().endsWith("\\"))n=r+1;else return r}}function ko(e,t,n){let r=/\n[ \t]*#[ \t]*(if|el|endif)/g;r.lastIndex=t;let o=0;for(let s=r.exec(e.
text);s;s=r.exec(e.text))if(s[1]==="if")o++;else if(s[1]==="endif"?o--===0:n&&o===0)return s.index;return e.giveUp(t,e.text.length),t}var Pf,Yt,dr=m(()=>{"use s\
trict";k();fe();j();Pf=/#[ \t]*(if(?:n?def)?|el(?:se|if(?:n?def)?|seif)|end(?:if|region)|define|undef|include\w*|import|pragma|region|error|warning|line|nullable)\b[ \t]*((?:0|false)[ \t]*(?=\r?\n|\/))?/y;
Yt={open:"#",kind:"directive",end(e,t){let n=Ne(e.text,t)&&O(Pf,e.text,t);if(!n)return x;let[,r,o]=n,s=Df(e,t);if(r.startsWith("if"))return e.branches.push(e.depth),
o?ko(e,s,!0):s;r==="endif"&&e.branches.pop();let i=r.startsWith("el")?e.depth-(e.branches.at(-1)??e.depth):0;if(i===0)return s;let a=e.text.slice(s,ko(e,s,!0));
e.giveUp(0,a.length);let c=i===a.split(/[{(]/).length-a.split(/[})]/).length;return i<0||!c?ko(e,s,!1):(e.depth-=i,s)}}});function Fi(e,t,n){return y(Uf,e.text,e.from[n])?!0:e.firstChar(t)!==64||!y(Wf,e.text,e.from[t])?!1:e.firstChar(n)!==123&&!"<:".includes(e.text[e.from[n]])}function Gf({
layout:e,end:t}){let{count:n}=e.source,r=t;for(let o=e.nextCode(t+1,n);o<=n;o=e.nextCode(r+1,n)){if(y(Bf,e.text,e.from[o]))return e.code(o)==="@end"?o:r;r=e.reach(
o,n)}return r}function Bi(e){let{tokens:t,scope:n}=e;if(n.kind==="local"||n.kind==="data")return;let r=()=>C(t,"{");if(t[0].text==="-"||t[0].text==="+")return N(
"function",v(t,p(t,1)==="("?2:1),t[r()]);if(t[0].text==="@")switch(p(t,1)){case"interface":case"implementation":case"protocol":return t[t.length-1].text===";"?V:
{...N("type",v(t,2),t[r()]),end:Gf(e)};case"import":case"class":return V;case"end":return w;default:return N("member",t.findLast(o=>o.isWord)??t[0])}}var Bf,Wf,
Uf,Wi=m(()=>{"use strict";Z();H();k();Bf=/@(?:end|interface|implementation|protocol)\b/y,Wf=/@(?:end|interface|implementation|protocol|optional|required|p(?:ublic|rivate|rotected|ackage))\b/y,
Uf=/[-+] *\(|@(?:end|interface|implementation|protocol|property|class)\b/y});function Yf(e,t,n,r,o){if(!Ge(e,t,n,r,o)||Fi(e,t,r))return!1;let{text:s,from:i,indents:a}=e,c=e.lastChar(n);return c===58?!y(Gi,s,i[t]):y(Gi,s,i[r])?!1:c!==41||
e.firstChar(r)===123||a[r]>a[t]?!0:!U(e.firstChar(r))||!jt(O(Hf,s,i[t])?.[1]??"")}function qf(){let e=Ht({types:{class:"type",struct:"type",union:"type",enum:"r\
ecord",namespace:"namespace"},imports:"using import",isC:!0});return{syntax:{literals:[...Se,zf,me,Yt]},continues:Yf,read:t=>Bi(t)??e(t),docs:"any"}}var Ui,Gi,Hf,
Kf,zf,vo,ji,Hi,Ki,zi=m(()=>{"use strict";tr();je();ee();dr();j();k();Wi();Ui=/R"([^\s()\\"]{0,16})\(/y,Gi=/(?:public|private|protected|signals|Q_[A-Z]+)(?: +\w+)? *:(?!:)/y,
Hf=/(\w+) *\(/y,Kf={},zf=E('"',(e,t)=>{let n=e.text[t-1]==="R"&&O(Ui,e.text,t-1);return n?K(e,Ui.lastIndex,`)${n[1]}"`):z(e,t+1,'"',Kf)});vo=I(qf),ji={name:"c",
suffixes:"c h",outline:vo},Hi={name:"cpp",suffixes:"cc cpp cxx c++ hh hpp hxx h++ ipp inl tcc cu cuh ino",outline:vo},Ki={name:"objc",suffixes:"m mm",outline:vo}});var Vf,Yi,qi=m(()=>{"use strict";tr();je();ee();dr();j();Vf=E('"',(e,t)=>{let{text:n}=e,r=/[$@]*$/.exec(n.slice(Math.max(0,t-2),t))?.[0]??"",o=r.includes("@"),s=t;
for(;n[s]==='"';)s++;if(s-t>=3&&!o)return K(e,s,n.slice(t,s));let i={multiline:o,raw:o,hole:r.includes("$")?"{":void 0},a=z(e,t+1,'"',i);for(;o&&n[a]==='"';)a=z(
e,a+1,'"',i);return a}),Yi={name:"csharp",suffixes:"cs csx",outline:I(()=>({syntax:{literals:[...Se,Vf,me,Yt]},continues:Ge,read:Ht({types:{class:"type",struct:"\
type",interface:"type",record:"type",enum:"record",namespace:"namespace"},imports:"using global"}),docs:"lines"}))}});function Xf(e,t,n){let r=e.lastChar(n);return r!==59&&r!==125}function Qf({layout:e,tokens:t,line:n,scope:r}){let o=t.find(l=>l.text==="{"),s=e.text.slice(t[0].
at,Math.min(o?.at??e.to[n],t[0].at+200)).trim(),i=t[0].text==="@"&&p(t,2)!==":";if(/^(\$|--)/.test(s)||!i&&s.startsWith("@"))return{role:"member",name:s.split("\
:")[0]};if(!o&&!(i&&r.depth===0&&r.kind==="top"))return{role:"statement"};let a=Zf.exec(s)?.[1];if(a)return{role:"function",name:a,opener:o};let c=s.replace(/,?\s*\n.*/s,
"");return i&&t.some(l=>l.text==="{"&&l!==o)?{role:"holder",name:c}:{role:i||s.startsWith(":root")?"type":"function",name:c,opener:o}}var Vi,Jf,Zf,Ji,Zi,Xi,Qi=m(
()=>{"use strict";ee();fe();j();H();k();Vi=/(?<=url)\([^"'()\n]*\)/iy,Jf=E("(",({text:e},t)=>y(Vi,e,t)?Vi.lastIndex:x),Zf=/^@(?:mixin|function|keyframes)\s+([\w-]+)/;
Ji=(...e)=>({syntax:{literals:[wn("/*","*/"),Jf,gt,...e]},continues:Xf,read:Qf,docs:"any"}),Zi={name:"css",suffixes:"css pcss",outline:I(()=>Ji(A('"'),A("'")))},
Xi={name:"scss",suffixes:"scss less",outline:I(()=>Ji(Ee("//"),A('"',{hole:"#{"}),A("'",{hole:"#{"}),E("#{",(e,t)=>e.groupEnd(t+1))))}});function ur(e,{at:t}){return O(em,e,t)?.[2]}function To(e){return Ro.has(e)}function ta(e){return ea.has(e)}function na({layout:e,tokens:t,line:n,end:r}){let o=t[t.
length-1],s=o.text==="{"||o.text==="do"||o.text==="|"&&e.code(r).includes(" do "),i=p(t,1)==="."?2:0,a=p(t,i),c=o.text==="{"?o:v(t,i+1).group?.inner&&t[i];if(a===
'"'&&o.group&&/^(should|must|can|when|in|-|\{)$/.test(p(t,1)))return{role:p(t,t.length-2)==="in"||t.length===2?"function":"suite",name:ur(e.text,t[0]),opener:c};
if(!Ro.has(a)&&!ea.has(a))return;let l=ur(e.text,v(t,i+1));if(!(s?p(t,i+1)==="=":l===void 0||r===n))return{role:Ro.has(a)?"suite":"function",name:l??p(t,i+1),opener:c}}
var Ro,ea,em,Co=m(()=>{"use strict";H();k();Z();Ro=G("describe fdescribe xdescribe context suite feature shared_examples shared_examples_for shared_context RSpe\
c"),ea=G("it fit xit test specify scenario should bench property Run"),em=/\(?\s*(["'`])((?:\\.|(?!\1)[^\\\n]){0,200})/y});function nm(e,t){return e[t].text==="@"?p(e,t+1)==="["?t+2:kt(e,t):e[t].text==="#"&&p(e,t+1)==="["?t+2:t}function rm(e,t){let n=F(e,t+1);p(e,n)==="&"&&v(e,n+1).
isWord&&n++;let r=p(e,n);for(;;){let o=F(e,n+1),s=p(e,o);if(s!=="."&&s!=="::"&&s!=="\\"||!v(e,o+1).isWord)return{name:r,index:n};n=o+1,r+=`.${e[n].text}`}}function om(e,t,n){
for(let r=t;r<e.length;r=Math.max(r+1,F(e,r))){let{text:o}=e[r];if(o==="{")return e[r];if(o==="="&&n){let s=e[C(e,"{",r)];return s?.line===e[r].line?s:e[r]}}}function re(e){
let t=new Map(tm.flatMap(i=>e[i]?.split(" ").map(a=>[a,i])??[])),n=G(e.modifiers??"-"),r=G(e.nameless??"-");function o(i){let a=0;for(;a<i.length;){let c=nm(i,a);
if(c===a){let{text:l}=i[a];if(!n.has(l))break;c=a+1,'(["'.includes(p(i,c)||" ")&&v(i,c+1).isWord&&c++;let d=p(i,c),u=p(i,c+1)==="("&&!r.has(d);if(t.has(l)&&(u||
!(t.has(d)||n.has(d))))break}a=c}return a}function s(i,a){let{tokens:c,scope:l}=i,d=l.keyword||p(c,a),u=t.get(d);if(u===void 0)return a<c.length||c[0].isWord?na(
i)??w:ot;if(u==="import")return V;let{name:f,index:h}=r.has(d)?{name:d,index:a}:rm(c,l.keyword?-1:a);if(f===""||h===a+1&&u!=="function"&&"=.,:".includes(f))return w;
let g=om(c,h+1,u==="function"&&e.expressionBodies===!0);return{role:u==="type"&&p(c,a-1)==="enum"?"record":u,name:f,line:c[h].line,opener:g}}return i=>{let a=o(
i.tokens),c=s(i,a);return e.refine?e.refine(i,a,c):c}}function ra({tokens:e},t){let n=v(e,t),r=p(e,t+1),o=r==="="||r===":"&&t+2<e.length||r===","&&C(e,"=")>0;return n.
isWord&&o?{role:"member",name:n.text,line:n.line}:w}function fr({tokens:e,scope:t},n){if(n.role!=="member"||!n.opener?.group||t.kind==="local")return n;let r=e[C(
e,"=")];return r&&r.at<n.opener.at?n:{...n,role:"function"}}var tm,it=m(()=>{"use strict";H();Z();Co();tm=["function","type","record","namespace","member","impo\
rt"]});function im({tokens:e,layout:t}){let[,n,r]=e;if(n.isWord)return N("function",n,No(e));if(!r?.isWord||!"([".includes(p(e,3)||" "))return{role:"statement"};let o=sm.
exec(t.text.slice(n.at,Math.min(n.end,n.at+200)))?.[1];return{...N("function",r,No(e)),name:`${o}.${r.text}`}}function am(e,t,n){let{tokens:r,scope:o}=e,[s]=r;if(o.
kind==="list"||o.kind==="type"){let a=o.kind==="type"&&p(r,1)==="(";return N(a?"function":"member",s)}if(!o.keyword&&v(r,1).group&&/^(import|const|var|type)$/.test(
s.text))return{role:"holder",opener:r[1],keyword:s.text};if(s.text==="func"&&r.length>1)return im(e);if(n.role==="record")return C(r,"interface")>0?{...n,role:"\
type"}:n;let i=C(r,"=")+1;return i===0||p(r,i)!=="func"||r.at(-1)?.text==="("?n:{role:"function",name:n.name??s.text,opener:No(r)}}var sm,No,cm,oa,sa=m(()=>{"us\
e strict";Z();it();ee();j();H();sm=/(\w+)(?:\[.*\])?\s*\)$/,No=e=>e.find(({text:t},n)=>t==="{"&&!/^(struct|interface)$/.test(p(e,n-1)));cm=(e,t,n,r)=>e.indents[r]>
e.indents[t]&&"+|&=.,".includes(e.text[e.to[n]-1]),oa={name:"go",suffixes:"go",outline:I(()=>({syntax:{literals:[...Se,A('"'),A("`",{multiline:!0,raw:!0}),me]},
continues:cm,read:re({function:"func",record:"type",member:"const var",import:"import package",refine:am}),docs:"any"}))}});function xm({layout:e,line:t,scope:n},r){if(!/\(\{?$/.test(r))return!/[(,] *(?:\(.*\)|function.*) *(?:async *)?(?:\{|=>)/.test(r);let{count:o}=e.source,s=e.nextCode(
e.blockEnd(t,e.indents[t],o)+1,o);return s<=o&&(/^\}?\).*(?:\{|=>|:)/.test(e.code(s).slice(0,pr))||n.kind==="type")}function Em(e){let{layout:t,line:n,scope:r}=e,
o=t.text.slice(t.from[n],Math.min(t.to[n],t.from[n]+pr)),s=h=>h.exec(o)?.slice(1).find(Boolean),i=s(dm);if(i)return{role:"type",name:i};let a=s(ia)??(aa.test(o)||
!o.match(/[({]|=>/)?void 0:s(um));if(a&&(ia.test(o)||xm(e,o)))return{role:"function",name:a};if(r.kind==="local")return w;let c=!aa.test(o)&&(r.kind==="type"&&s(
fm)||s(mm));if(c)return{role:"function",name:c};if(pm.test(o))return V;if(hm.test(o))return{role:"member"};let l=t.source.starts[n+1],d=t.indents[n]===0&&(o[0]===
"["||t.text[l]==="	")&&s(gm);if(d)return{role:"function",name:d};let u=s(ym),f=t.blockEnd(n,t.indents[n],t.source.count)-n;return u&&(/^(script|style|template)$/.
test(u)?t.indents[n]===0:f>120)?{role:"namespace",name:u}:f>0&&/^[\w$]+: *\{$|^export default /.test(o)?{role:"holder"}:w}function Sm(e,t,n,r){if(e.code(r)==="{")
return t===n;let o=e.text.slice(e.from[t],Math.min(e.to[t],e.from[t]+pr));return/\(\{?$/.test(o)&&n-t<40&&!y(bm,e.text,e.from[n])&&e.indents[r]>e.indents[t]&&e.
code(n).length<pr&&/[,({]$/.test(e.code(n))&&(n===t||e.indents[r]===e.indents[n])}var pr,lm,la,dm,ia,um,fm,mm,aa,pm,hm,gm,ym,bm,mr,ca,wm,da,ua=m(()=>{"use stric\
t";Z();ee();fe();j();He();k();pr=240,lm="(?:(?:export|default|local|pub|public|private|protected|static|abstract|final|sealed|base|async|override|inline|my|our)\
 )*",la=e=>new RegExp(`^${lm}(?:${e})`),dm=la('(?:class|module|defmodule|defprotocol|defimpl|interface|struct|enum|mixin|extension|trait|namespace|contract|serv\
ice|message|describe) ("[^"]*"|[A-Z_][\\w.:]*)'),ia=la(`\\(?(?:def|defp|defn-?|defun|defmacrop?|defguardp?|defdelegate|function|func|fun|fn|sub|proc|procedure|rp\
c|typedef|test) +("[^"]*"|[\\w.:?!-]+)(?: *(?:[(<[{,:=]|do\\b|when\\b|[A-Z]|$))|([\\w.:[\\]"'$]+) *[=:] *(?:async )?(?:function\\b|sub\\b|\\([^()]*\\) *=>)|(?:const|let|\
var) +([\\w$]+).*= *(?:\\w+\\()?(?:async )?(?:function\\b|\\([^()]*\\)[^=]*=>|\\w+ =>)|(?:resource|data|module|variable|output) (".*") \\{`),um=/^(?:[\w<>?,.[\]* ]+ )?(?:get (\w+) *(?:\{|=>|async)|([\w.:$-]+)(?:<[^()]*>)? *\((?:.*\) *(?:async\*? *|: [^=]*)?(?:\{|=>)|\{?$))/,
fm=/^(?:[\w<>?,.[\] ]+ ([\w.]+)|([A-Z][\w.]*))\(.*\)(?: *:.*|;)?$|^[\w<>?,.[\] ]+ get (\w+);$/,mm=/^(?:[\w<>?,.[\] ]+ ([\w.]+)\(|([A-Z][\w.]*)\((?=.*\bthis\.))[^()]*,$/,
aa=/^(?:if|else|elsif|elseif|elif|for|foreach|while|until|unless|switch|case|catch|try|do|return|await|throw|new|assert)\b/,pm=/^(?:import|use|require|alias|include|package|source|part|open) .*[^.]$|^(?:local|const) .*= *require\b/,
hm=/^(?:(?:const|final|static|late|local|my|our|export|let|var) [^=(]*[=;]|@(?!doc|moduledoc|impl)\w+ |[A-Z_]+ *[:?+]?=|[A-Z][\w<>?, ]* \w+;|defstruct )/,gm=/^([\w%$][^\s:=]*):(?!=)(?: |$)|^\[([\w .:"-]+)\]$/,
ym=/^<([A-Za-z][\w.:-]*)/,bm=/[)\]}]/y;mr=(e,t)=>$(e,(n,r)=>Ne(n.text,r)?t?K(n,r+e.length,t):n.lineEnd(r):x),ca=/@\w*doc (?:~[sS])?"""/y,wm=/=(?:pod|head\d|over|item|begin|encoding)\b/y,
da={name:"other",outline:I(()=>({syntax:{literals:[mr("--[[","]]"),mr("/*","*/"),mr("<!--","-->"),...["//","#","--",";;","% "].map(e=>mr(e)),...['"""',"'''"].map(
e=>E(e,(t,n)=>K(t,n+3,e))),E("[[",(e,t)=>/^\[\[\r?\n/.test(e.text.substr(t,4))?K(e,t,"]]"):x),$("=",(e,t)=>e.text[t-1]===`
`&&y(wm,e.text,t)?Tt(e,t,"=cut",!1):x),$("@",(e,t)=>y(ca,e.text,t)?K(e,ca.lastIndex,'"""'):x),zt(/<<[-~]?["']?([A-Z_]{2,})\b/y)],brackets:""},continues:Sm,opensBlock:()=>!0,
closing:/([)\]}].*[{(]\r?$|(?:rescue|after|else)\b)|end\w*\b|[)\]}]|<\//my,read:Em,docs:"any"}))}});var fa,ma=m(()=>{"use strict";tr();je();ee();j();fa={name:"java",suffixes:"java",outline:I(()=>({syntax:{literals:[...Se,A('"""',{multiline:!0}),A('"'),me]},continues:Ge,
read:Ht({types:{class:"type",interface:"type",record:"type",enum:"record"},imports:"import package"}),docs:"lines"}))}});function Ie(e,t){for(let n=t+1;n<e.length;n=Math.max(n+1,F(e,n))){let{text:r}=e[n];if(r==="{"&&!Am.has(e[n-1].text))return e[n];if(r===";")break}}function ga(e,t){
let n=t+1;if(p(e,n)===":"&&e[t].text==="(")for(;n<e.length&&e[n].text!=="=>"&&e[n].text!==",";)n=Math.max(n+1,F(e,n));if(p(e,n)!=="=>")return;let r=v(e,n+1);return(r.
isWord||r.text==="("?ga(e,n+1):void 0)??(r.text==="{"?r:e[n])}function An(e,t,n,r=0){let o=F(t,p(t,n)==="async"&&p(t,n+1)!=="=>"?n+1:n),s=v(t,o);if(s.text==="fu\
nction"){let a=Ie(t,o);return a&&pa(t,t.indexOf(a)+1)?void 0:a}if(!s.isWord&&s.text!=="(")return;let i=ga(t,o);return i||s.isWord||r>=ha||pa(t,o+1)?i:An(e,vt(e,
s),0,r+1)}function pa(e,t){return p(e,t)==="("||p(e,t)==="."}function hr(e,t,n,r=0){let o=-1;for(let i=n;i<t.length;i=Math.max(i+1,F(t,i))){let{text:a}=t[i];if(a===
","||a===";"||a==="as")break;a==="("&&i>n&&(o=i)}if(o<0||r>=ha)return;let s=vt(e,t[o]);for(let i=0;i<s.length;i++){if(i>0&&s[i-1].text!==",")continue;let a=An(e,
s,i)??hr(e,s,i,r+1);if(a)return a}}var ha,Am,ya=m(()=>{"use strict";H();ha=4,Am=new Set([":","|","&","=>","?","is","keyof","extends","readonly"])});function Io(e,t){let n=t;for(;p(e,n)==="@";)n=kt(e,n);return n}function Ln(e,t,n,r,o){let{layout:s,tokens:i}=e;if(p(i,r)==="class")return{role:"type",name:t,line:n,
opener:Ie(i,r)};let a=An(s,i,r)??(o&&v(i,r).isWord&&p(i,r)!=="function"?hr(s,i,r):void 0);return a?{role:"function",name:t,line:n,opener:a}:p(i,r)==="require"?V:
{role:e.end>e.line?"holder":"member",name:t,line:n}}function Rm(e,t){let{tokens:n,layout:r,scope:o}=e,s=v(n,t),i=t+1;for(;i<n.length&&n[i].text!=="="&&n[i].text!==
",";)i=Math.max(i+1,F(n,i));let a=i;for(;a<n.length&&!(n[a].text===","&&n[a].end===r.to[n[a].line]);)a=Math.max(a+1,F(n,a));let c=v(n,a).line,l=c>0&&c<e.end?{...e,
tokens:n.slice(0,a),end:c}:e,d=o.kind!=="local"||/^(use\w*(Callback|Event)|debounce|throttle|React|memo)$/.test(p(n,i+1)),u=Ln(l,s.isWord?s.text:"",s.line,i+1,d&&
s.isWord);return l===e?u:{...u,end:c}}function Tm(e,t){let{tokens:n}=e,r="",o=e.line,s=-1,i="";for(let c=t;c<n.length;c++){let{text:l,isWord:d}=n[c];if(l==="=")
r||=i,o=v(n,c-1).line,s=c+1,i="";else if(l==="."||l==="#"||l==="["||d&&!v(n,c-1).isWord)d&&l!=="prototype"&&(i+=i?`.${l}`:l);else break}if(s<0)return;let a=Ln(e,
r,o,s,!1);return a.role==="member"&&r.startsWith("this.")?w:a}function Cm({layout:e,tokens:t,scope:n},r){let o=t.findLastIndex(d=>d.text==="("),s=o>r?ur(e.text,
t[o]):void 0,i=To(t[r].text)||ta(t[r].text);if(o<=r||!i&&(s===void 0||n.kind==="data"||!t[o].group))return w;let a=hr(e,t,o-1);if(!a)return w;let c=t.some(d=>To(
d.text)),l=s===void 0?t[o].line:v(vt(e,t[o]),0).line;return{role:c?"suite":"function",name:s,line:l,opener:a}}function Nm(e,t){let n=C(e,"=",F(e,t+2)),r=e.slice(
n).find(o=>o.group&&o.text==="{");return N("record",e[t+1],r?.line===v(e,n).line?r:e[n])}function Im(e){let{tokens:t,layout:n}=e,r=Io(t,0);if(r>=t.length)return ot;
for(;Lm.has(p(t,r));)r=Io(t,r+1);let o=p(t,r),s=v(t,r+1),i=t[0].text==="export";if(i&&p(t,r-1)!=="default"&&(o==="{"||o==="*"||s.text==="{")&&!/^(const|let|var)$/.
test(o))return V;switch(o){case"import":return s.text==="("||s.text==="."?w:V;case"function":{let a=v(t,s.text==="*"?r+2:r+1);return N("function",a.isWord?a:t[r],
Ie(t,r))}case"class":return N("type",s.isWord&&s.text!=="extends"?s:t[r],Ie(t,r));case"const":case"let":case"var":return s.text!=="enum"?s.text?Rm(e,r+1):w:N("r\
ecord",v(t,r+2),Ie(t,r));case"global":if(s.text==="{")return N("namespace",t[r],s)}if(s.isWord||s.text==='"'){if(o==="type")return Nm(t,r);if(o==="interface")return N(
"type",s,Ie(t,r));if(o==="enum")return N("record",s,Ie(t,r));if(o==="namespace"||o==="module")return N("namespace",s,Ie(t,r))}if(i)return Ln(e,"default",e.line,
r,!0);if(xa.has(o)||o==="")return w;if(o==="require")return V;if(o==="return"&&e.scope.kind==="top"){let a=An(n,t,r+1);if(a)return N("function",v(t,r+2),a)}return Tm(
e,r)??Cm(e,r)}function _m(e){let{tokens:t,scope:n,layout:r}=e,o=Io(t,0);if(o>=t.length)return ot;for(;Om.has(p(t,o))&&!"(<:=?;,!".includes(p(t,o+1));)o++;for(;p(
t,o)==="*"||p(t,o)==="#";)o++;let s=v(t,o),i=s.isWord?s.text:r.text.slice(s.at+1,s.end-1),a=p(t,o+1)==="?"||p(t,o+1)==="!"?o+2:o+1,c=p(t,a),l=s.line||e.line;if(n.
kind==="data"){if(c===":")return ba(e,Ln(e,i,l,a+1,!1));let u=(c==="("||c==="<")&&i!=="function"?Ie(t,o):void 0;return u&&(s.isWord||s.text==='"'||s.text==="[")&&
C(t,"=>")<0?ba(e,{role:"function",name:i,line:l,opener:u}):w}if(s.text==="{")return w;if(c==="("||c==="<")return{role:"function",name:i,line:l,opener:Ie(t,o)};let d=C(
t,"=",a);return d<0?{role:"member",name:i,line:l}:Ln(e,i,l,d+1,!0)}function ba({scope:e,layout:t,tokens:n},r){return r.role==="function"&&e.depth>=1e3&&y(km,t.text,
n[0].at)?{role:"accessor"}:r}function Ea(e){let{kind:t}=e.scope;return t==="list"?N("member",e.tokens[0]):t==="type"||t==="data"?_m(e):Im(e)}function Mm({text:e,
cursor:t},n){let r=t.before(n.open);return"(,=:[?|&.".includes(e[r-1])||/\b(return|default|yield)$/.test(e.slice(Math.max(0,r-8),r))}function Sa({layout:e,tokens:t,
scope:n},r,o){if(e.text.charCodeAt(r.open)!==123)return"data";let s=t[0].text;return n.kind==="data"&&s==="{"?"data":t.some(c=>c.group===r)&&o==="statement"&&n.
kind!=="data"&&xa.has(s)?"block":Mm(e,r)?"data":("(!;".includes(s)||s==="define"||y(vm,e.text,r.close))&&n.kind!=="local"&&n.depth<1e3&&(n.kind!=="data"||s!=="(")?
"module":"closure"}var Lm,Om,xa,km,vm,wa=m(()=>{"use strict";H();He();k();Z();ya();Co();Lm=G("export default declare abstract async"),Om=G("public private prote\
cted static readonly override abstract declare async get set accessor"),xa=G("if else for while do switch try catch finally with case default {"),km=/(?:get|set|value)(?: *: *(?:function)?)? *\(\w*\)/y,
vm=/\}\s*\)?\s*(?:\(|\.(?:call|apply)\()/y});function $m(e,t){let{text:n}=e,r=0;for(let o=t+1;o<n.length;o++){let s=n.charCodeAt(o);if(s<=32||U(s))continue;let i=n[o];if(i===">"&&n[o-1]!=="="&&r--===0)return o+
1;if(i==="<")r++;else if(i==="{")o=e.groupEnd(o)-1;else if(i==='"'||i==="'")o=Math.max(o,n.indexOf(i,o+1));else if(i==="/"&&(n[o+1]==="/"||n[o+1]==="*"))o=Math.
max(o,e.literalEnd(o)-1);else if(r===0&&!"-.:=/>".includes(i))return-o}return-n.length}function Aa(e,t){let{text:n,damaged:r}=e,o=0,s=t;for(;s>=0&&s<n.length&&n[s]!==
"}"&&n[s]!==">";)if(n[s]==="{")s=e.groupEnd(s);else if(n[s]==="<"){let i=n[s+1]==="/";if(s=$m(e,s),s>0&&n[s-2]!=="/"&&o++,s>0&&i&&(o-=n[s-2]==="/"?1:2),s>0&&o===
0)return s}else s++;return e.damaged=r,e.giveUp(t,Math.abs(s)),x}var La=m(()=>{"use strict";fe();k()});function Oa(e,t){let{text:n}=e,r=e.before(t);if(r===0)return!0;if(U(n.charCodeAt(r-1))){let s=ht(n,r);return Pm.test(s)&&n[r-s.length-1]!=="."}let o=n[r-1];return o===
")"?n[t]==="/"&&n[t+1]!==" "&&Dm.test(n.slice(Math.max(0,r-120),r)):o==="+"||o==="-"?n[r-2]!==o:o==="!"?!/[\w)\]]/.test(n[r-2]??"")||n.endsWith("return!",r):!"]\
\"'`<".includes(o)}var Pm,Dm,Fm,Bm,Wm,Um,ka,va,Ra,Ta,Ca,Na=m(()=>{"use strict";je();ee();wa();fe();j();k();La();Pm=/^(return|typeof|case|default|in|of|do|else|void|delete|throw|yield|await|instanceof)$/,
Dm=/\b(?:if|while|for) *\((?:[^()\n]|\([^()\n]*\))*\)$/;Fm=$("#!",(e,t)=>t===0?e.lineEnd(t):x),Bm=E("/",(e,t)=>Oa(e,t)?lr(e,t):x),Wm=/<[A-Za-z_$>]/y,Um=E("<",(e,t)=>y(
Wm,e.text,t)&&Oa(e,t)?Aa(e,t):x),ka=(...e)=>({syntax:{literals:[...Se,Fm,A('"'),A("'"),A("`",{multiline:!0,hole:"${"}),Bm,...e]},continues:mt,read:Ea,contents:Sa,
docs:"lines"}),va=I(()=>ka(Um)),Ra={name:"javascript",suffixes:"js mjs cjs jsx",interpreters:"node nodejs bun",outline:va},Ta={name:"tsx",suffixes:"tsx",outline:va},
Ca={name:"typescript",suffixes:"ts mts cts",interpreters:"deno tsx ts-node",outline:I(()=>ka())}});function gr(e,t,n){let r=[],o=[];function s(c){let l=new Set(t(c[0]).map(({name:u})=>u));return c.filter(u=>{let f=t(u).map(({name:g})=>g),h=f.filter(g=>l.has(g)).
length;return h*2<l.size+f.length-h}).length*2>c.length?c:[]}function i(c,l,d){let u=c.filter(({name:R})=>R===void 0),f=c.filter(({name:R})=>R!==void 0);for(let{
name:R="",line:b,end:S}of f)d?r.push(Q(R,l&&1e3+l,b,S)):o.push(Q(R,l,b,S));if(u.length===0)return f;let h=u.filter(({line:R,end:b})=>b>R),g=h.length<=Ia?h:s(h);
for(let{line:R,end:b}of new Set([u[0],...g]))(l===0?r:o).push(Q("",l,R,b));return[...f,...h.length<=Ia?h.filter((R,b)=>b===0||_o(R)):[h[0]]]}let a=i(e,0,!0);for(let c=1;c<
jm&&a.length>0;c++){let l=o.length>Gm;a=a.flatMap(d=>d.end>d.line&&(_o(d)||!l)?i(t(d),c,_o(d)):[])}return{definitions:r,members:o,imports:[],isCode:n}}var Gm,jm,
Ia,_o,Mo=m(()=>{"use strict";He();Gm=2e3,jm=24,Ia=12,_o=({line:e,end:t})=>t-e>120});function Ma({text:e,from:t},n){let r=O(Km,e,t[n]);return r?r[1]??r[2]??r[3]:void 0}function _a(e,t){let n=t;for(;n?.inner;)n=n.inner;if(!n)return[];let{endLine:r}=n,
o=e.text.charCodeAt(n.open)===123,s=[];for(let i=e.nextCode(n.line+1,r);i<=r&&!(i===r&&Wt(e.firstChar(i)));){let a=e.reach(i,r),c=o?Ma(e,i):void 0,l=i;for(;!o&&
l<a&&!e.hasWords(l);)l++;(!o||c!==void 0)&&s.push({name:c,line:l,end:a,group:i<a?e.groups[i]:void 0}),i=e.nextCode(a+1,r)}return s}var Hm,Km,$a,Pa=m(()=>{"use s\
trict";Mo();Ue();sr();j();k();Hm={literals:[...Se,A('"'),A("'")]},Km=/[,{\s]{0,9}(?:"((?:[^"\\\n]|\\.){0,500})"|'([^'\n]{0,500})'|([\w$]{1,500}))\s*:/y;$a={name:"\
json",suffixes:"json jsonc json5 geojson webmanifest har",fileNames:"composer.lock pipfile.lock flake.lock deno.lock bun.lock package.resolved .eslintrc .babelr\
c",outline(e){let t=Kt(e,Hm),n=t.nextCode(1,e.count),r=_a(t,t.groups[n]),o=r.length>0?Ma(t,n):void 0;return o!==void 0&&r.unshift({name:o,line:n,end:n,group:void 0}),
gr(r,({group:s})=>_a(t,s),s=>t.kinds[s]===q)}}});function zm(e,t,n){let{tokens:r,layout:o}=e,s=p(r,t);return s==="object"&&p(r,t-1)==="companion"&&!r[t+1]?.isWord?{...N("type",r[t],r[C(r,"{",t)]),name:"Compani\
on"}:n.name==='"'?{...n,name:o.text.slice(r[t+1].at+1,r[t+1].end-1)}:s==="init"?{role:"member"}:C(r,"by")<0?fr(e,n):n}var Da,Fa=m(()=>{"use strict";je();Z();it();
ee();j();H();Da={name:"kotlin",suffixes:"kt kts",interpreters:"kotlin",outline:I(()=>({syntax:{literals:[...ze,E('"""',(e,t)=>cr(e,t,e.text[t-1]==="$"?void 0:"$\
{")),A('"',{hole:"${"}),A("`",{raw:!0}),me]},continues:mt,read:re({function:"fun constructor typealias",type:"class interface object",member:"val var",import:"i\
mport package",modifiers:"public private protected internal open final abstract sealed override data enum annotation inner value inline companion const lateinit\
 suspend operator infix tailrec external expect actual fun",nameless:"constructor",expressionBodies:!0,refine:zm}),docs:"lines"}))}});function $o(e,t,n){let r=t;for(;r<e.count&&!n(e.line(r));)r++;return r}function tp(e,t){let n=e.starts[t],r=t===1&&O(Zm,e.text,0)?.[1];if(r&&e.text.includes(`
${r}`))return $o(e,2,d=>d.startsWith(r));let o=O(Jm,e.text,n);if(o)return $o(e,t,d=>d.toLowerCase().includes(o[1]?`</${o[1].toLowerCase()}>`:"-->"));let[,s,i]=O(
Vm,e.text,n)??[];if(!i)return;let a=d=>{let u=d.length-d.trimStart().length;return u<s.length+4&&d.startsWith(i,u)&&/^(`+|~+)$/.test(d.trim())},c=d=>s.length>3&&
/^\S/.test(d),l=$o(e,t+1,d=>a(d)||c(d));return l<=e.count&&!a(e.line(l))&&c(e.line(l))?l-1:l}function np(e){let{text:t,starts:n,count:r}=e,o=[],s=new Set,i=0;for(let a=1;a<=
r;a++){let c=n[a],l=tp(e,a),d=O(Ym,t,c),u=O(qm,t,c);d?o.push(Q(e.line(a).slice(d[0].length).trim(),d[1].length,a)):u&&i>0&&o.push(Q(e.line(i).trim(),u[1]?1:2,i)),
l||d||u||y(Xm,t,c)?i=0:y(Qm,t,c)?i=-1:i===0&&!y(ep,t,c)&&(i=a),i===a&&s.add(a),a=l??a}return{definitions:rp(o,r),members:[],imports:[],isCode:a=>s.has(a)}}function rp(e,t){
let n=new Array(7).fill(t);return e.toReversed().map(o=>{let s={...o,end:n[o.depth]};return n.fill(o.line-1,o.depth),s}).reverse()}var Ym,qm,Vm,Jm,Zm,Xm,Qm,ep,Ba,
Wa=m(()=>{"use strict";He();k();Ym=/ {0,3}(#{1,6})(?=\s|$)/y,qm=/ {0,3}(?:(=+)|-+)[ \t]*(?:\r?\n|$)/y,Vm=/([ \t]*(?:[-*+] +|\d+[.)] +)?)(`{3,}(?![^\n]*`)|~{3,})/y,
Jm=/ {0,3}<(?:!--|(pre|script|style|textarea)\b)/iy,Zm=/(---|\+\+\+)[ \t]*\r?\n(?![ \t]*\r?\n)/y,Xm=/[ \t]*(?:\r?\n|$)/y,Qm=/ {0,3}(?:[-*+][ \t]|\d+[.)][ \t]|[>|]|<\/?(?:div|p|table|details|h\d)\b|\*\*\*+\s*$|___)/my,
ep=/ {4}|\t/y;Ba={name:"markdown",suffixes:"md markdown mdx mdown",outline:np}});function ja({text:e},t){let n=e.indexOf("<?",t);return n<0?e.length:n+(e.slice(n,n+5).toLowerCase()==="<?php"?5:2)}function Ha({text:e},t){return y(Ga,e,t)?Ga.lastIndex:
x}function sp({tokens:e,scope:t},n,r){if(r.role==="function"&&r.name==="(")return w;if(p(e,n)==="case"&&t.kind!=="list")return w;if(r.role!=="statement")return r;
if(p(e,n)==="define")return{role:"member"};let o=e.find(s=>s.text.startsWith("$"));return o&&t.kind==="type"?N("member",o):r}var Ua,Ga,op,ip,Ka,za=m(()=>{"use s\
trict";je();Z();it();ee();fe();j();H();k();Ua=/<<<[ \t]*["']?(\w+)["']?(?=\r?\n)/y,Ga=/[^\n]*?(?=\?>|\n|$)/y,op=/(?:function|class|final|abstract) /y;ip=(e,t,n,r,o)=>Ge(
e,t,n,r,o)&&(!y(op,e.text,e.from[r])||e.lastChar(n)!==58&&r===n+1),Ka={name:"php",suffixes:"php phtml",interpreters:"php",outline:I(()=>({syntax:{literals:[$("/\
/",Ha),$("#",(e,t)=>e.text[t+1]==="["?x:Ha(e,t)),wn("/*","*/"),$("?>",ja),E("<<<",(e,t)=>{let n=O(Ua,e.text,t)?.[1];return n?Tt(e,Ua.lastIndex,n,!1):x}),$("<",(e,t)=>e.
before(t)===0?ja(e,t):x),A("'",{multiline:!0}),A('"',{multiline:!0}),A("`",{multiline:!0})]},continues:ip,read:re({function:"function",type:"class interface tra\
it",record:"enum",namespace:"namespace",member:"const case",import:"use require require_once include include_once",modifiers:"public private protected static ab\
stract final readonly var",refine:sp}),docs:"lines"}))}});var Ya,ap,qa,Va=m(()=>{"use strict";He();k();Ya={name:"text",suffixes:"txt text csv tsv psv dat jsonl ndjson diff patch rst svg map sum",fileNames:"license lice\
nce copying notice authors contributors readme changelog changes news",outline:()=>({definitions:[],members:[],imports:[],isCode:()=>!1})},ap=/([A-Z][A-Z ]+)\r?$| {4}([\w.-]+) \(/my,
qa={name:"gemfile-lock",fileNames:"gemfile.lock",outline({text:e,starts:t,count:n}){let r=[];for(let o=1;o<=n;o++){let s=O(ap,e,t[o]);s&&r.push(Q(s[1]??s[2],s[1]?
0:1,o))}return{definitions:r,members:[],imports:[],isCode:()=>!1}}}});function lp(e){let t={multiline:e.length>1},n={...t,hole:"{"};return E(e,(r,o)=>{let s=o+e.length,i=z(r,s,e,t),a=ht(r.text,o);if(a===""||!/^r?[ft]r?$/i.test(a))
return i;let c=r.text.slice(s,i).replace(/\{\{|\}\}/g,"");return c.split("{").length>c.split("}").length?z(r,s,e,n):i})}function dp(e,t,n){let{tokens:r}=e;return r[0].
text==="@"?ot:n.role==="function"&&p(r,t)==="type"&&!r[t+1].isWord?w:n.role!=="statement"?{...n,opener:void 0}:p(r,1)==="__name__"?{role:"member"}:cp.has(r[0].text)?
w:ra(e,0)}var cp,Ja,Za=m(()=>{"use strict";Z();it();ee();j();H();k();cp=G("else try finally except lambda");Ja={name:"python",suffixes:"py pyi pyw bzl star",fileNames:"\
sconstruct sconscript build.bazel",interpreters:"python pypy uv",outline:I(()=>({syntax:{literals:[Ee("#"),...['"""',"'''",'"',"'"].map(lp),gt]},opensBlock:(e,t,n)=>e.
lastChar(n)===58,read:re({function:"def type",type:"class",import:"import from",modifiers:"async",refine:dp}),docs:"docstring"}))}});function yr(e,t){let{text:n}=e;if(Ne(n,t))return!0;let r=e.before(t);if(!U(n.charCodeAt(r-1)))return!`)]}"'.$`.includes(n[r-1])&&!(n[r-1]===":"&&r===t);let o=ht(
n,r);return fp.test(o)||o!=="def"&&r<t&&!" =".includes(n[t+1])}var Po,up,Xa,fp,mp,Qa,ec=m(()=>{"use strict";fe();j();k();Po={multiline:!0,hole:"#{"},up=/%([qQwWiIrsx]?)([^\w\s])/y,
Xa=/\?(?:\\.|[^\w\s])(?!\w)/y,fp=/^(if|elsif|unless|when|while|until|and|or|not|return|then|in)$/;mp=E("%",(e,t)=>{let n=O(up,e.text,t);if(!n||!yr(e,t))return x;
let[{length:r},,o]=n,s=")]}>"["([{<".indexOf(o)]??o,i=1;for(let a=t+r;a<e.text.length;a++){let c=e.text[a];if(c==="\\")a++;else{if(c===s&&--i===0)return a+1;c===
o&&i++}}return e.giveUp(t,e.text.length)}),Qa=[Ee("#"),$("=begin",(e,t)=>Ne(e.text,t)?Tt(e,t,"=end",!1):x),$("__END__",({text:e},t)=>Ne(e,t)?e.length:x),E("$",({
text:e},t)=>"\"'`/\\".includes(e[t+1]??" ")?t+2:x),A('"',Po),A("'",{multiline:!0}),E("`",(e,t)=>yr(e,t)?z(e,t+1,"`",Po):x),E("/",(e,t)=>yr(e,t)?z(e,t+1,"/",Po):
x),E("?",(e,t)=>y(Xa,e.text,t)&&yr(e,t)?Xa.lastIndex:x),mp,zt(/<<(?:[-~]?(?:"([^"\n]+)"|'([^'\n]+)'|`(\w+)`)|[-~](\w+)|(?<![\w)\]]<<)([A-Z_]\w*))/y),gt]});function gp({tokens:e,layout:t,scope:n},r,o){let s=e[0].text;if(o.role==="function")return{role:"function",name:O(pp,t.text,e[r].at)?.[1]??o.name,line:o.line};if(o.
role!=="statement")return p(e,r+1)===":"?w:{...o,opener:void 0};if(n.kind==="local"||n.kind==="data")return w;let i=C(e,"{"),a=C(e,"do")>0||i>0&&p(e,i-1)!=="=";
return a&&hp.test(s)?{role:s==="namespace"?"namespace":"function",name:p(e,2)}:p(e,1)==="="?{role:a?"holder":"member",name:s}:n.kind==="type"&&e[0].isWord&&!/^(end|if|unless|els\w+|begin|rescue|ensure|case|when)$/.
test(s)?{role:a?"holder":"member",name:s}:w}var pp,hp,yp,tc,nc=m(()=>{"use strict";Z();it();ee();H();k();ec();pp=/def\s+((?:\w+\.)?[^\s(;]+)/y,hp=/^(task|namespace|define_method|define_singleton_method)$/;
yp=(e,t)=>!/^(private|protected|public)$/.test(e.code(t)),tc={name:"ruby",suffixes:"rb rake gemspec ru podspec jbuilder rbi",fileNames:"gemfile rakefile podfile\
 fastfile vagrantfile guardfile brewfile capfile",interpreters:"ruby jruby",outline:I(()=>({syntax:{literals:Qa},continues:(e,t,n,r,o)=>e.lastChar(n)===44&&o.kind!==
"data",opensBlock:yp,closing:/(?:end|(rescue|else|ensure|private|protected|public))\b/y,read:re({function:"def",type:"class module",import:"require require_rela\
tive gem",modifiers:"private protected public private_class_method module_function memoize ruby2_keywords helper_method",refine:gp}),docs:"lines"}))}});function Ep(e,t){let n=e[t];for(let r=F(e,t+1);r<e.length;r=F(e,r+1)){let o=e[r];if(o.text==="{"||o.text==="where")break;(o.isWord||o.text==="("||o.text==="[")&&
(n=o)}return n}function Sp({tokens:e,scope:t},n,r){let o=p(e,n);if(o==="impl")return N("type",Ep(e,n),e[C(e,"{",n)]);if(o==="macro_rules")return N("function",v(
e,n+2),e[n+3]);if(o==="#")return V;if(r.role!=="statement"||t.kind==="list"||t.kind==="data")return r;let s=t.kind!=="local"&&C(e,"!",n)>0,i=e.findLast((a,c)=>a.
group&&c>=n);return o==="{"&&n>0?{role:"holder",opener:i}:s?{role:"holder",name:o,line:e[n]?.line,opener:i}:r}var bp,xp,rc,oc=m(()=>{"use strict";je();Z();it();
ee();j();H();bp={multiline:!0},xp=E('"',(e,t)=>{let n=t;for(;e.text[n-1]==="#";)n--;return/^[bc]?r$/.test(ht(e.text,n))?K(e,t+1,`"${"#".repeat(t-n)}`):z(e,t+1,'\
"',bp)});rc={name:"rust",suffixes:"rs",outline:I(()=>({syntax:{literals:[...ze,xp,me]},continues:Ge,read:re({function:"fn type macro",type:"trait",record:"struc\
t enum union",namespace:"mod",member:"const static",import:"use crate",modifiers:"pub async unsafe safe extern const default auto",refine:Sp}),docs:"marked"}))}});function ac(e,t,n){let r=e.text.slice(Math.max(e.from[n],e.to[n]-5),e.to[n]);return/(?:[\w)\]"] ?:|[^=!<>]=|=>| with)$/.test(r)||y(Ap,e.text,e.from[t])}function Lp(e,t,n,r){
return e.firstChar(r)!==123&&ac(e,t,n)?!1:mt(e,t,n,r)&&!y(wp,e.text,e.from[r])}function Op({tokens:e,scope:t},n,r){let o=p(e,n);if(o==="case"&&t.kind!=="list")return w;
if(o==="given"){let i=e[C(e,"{",n)];return{role:C(e,"=")<0?"type":"function",name:p(e,n+1),opener:i}}let s=p(e,C(e,"=")+1)==="new"&&e[e.length-1].text==="{";return r.
role==="member"&&s?{...r,role:"holder",opener:e[e.length-1]}:o==="package"?"{:".includes(e[e.length-1].text)?r:{role:"import"}:o==="extension"&&!"([".includes(p(
e,n+1)||" ")?w:r}var ic,wp,Ap,sc,cc,lc=m(()=>{"use strict";je();Z();it();ee();j();H();k();ic="private protected override final sealed abstract implicit lazy cas\
e inline transparent opaque open infix package",wp=new RegExp(`(?:${ic.replaceAll(" ","|")}|def|val|var|type|class|trait|object)[ [](?!val )`,"y"),Ap=/extension *[([]/y,
sc=(e,t)=>U(e.charCodeAt(t-1))?"${":void 0;cc={name:"scala",suffixes:"scala sc sbt",interpreters:"scala scala-cli",outline:I(()=>({syntax:{literals:[...ze,E('""\
"',(e,t)=>cr(e,t,sc(e.text,t))),E('"',(e,t)=>z(e,t+1,'"',{hole:sc(e.text,t)})),A("`",{raw:!0}),me]},continues:Lp,opensBlock:ac,closing:/end\b/y,read:re({function:"\
def type",type:"class trait object extension",record:"enum",namespace:"package",member:"val var case",import:"import export",modifiers:ic,nameless:"extension",expressionBodies:!0,
refine:Op}),docs:"lines"}))}});function dc(e,t,n,r){let{text:o}=e,s=0;for(let i=t+1;i<o.length;i++){let a=o[i];if(a===n&&(n==="("||s===0))s++;else{if(a===r&&--s===0)return i+1;a===`
`&&e.heredocs.length>0?i=e.heredocsEnd(i):(n==="("?"\\\"'`$#<":'\\"$').includes(a)?i=Math.max(i,e.literalEnd(i)-1):a==="'"&&o[i+2]==="'"&&(i+=2)}}return e.unclosed()}
function Cp({layout:e,line:t,tokens:n}){let{text:r,from:o}=e,s=O(uc,r,o[t])??O(vp,r,o[t]);if(s){let a=n[C(n,"{")];return{role:"function",name:s[1]??s[2],opener:a??
n[n.length-1]}}let i=e.indents[t]===0&&O(kp,r,o[t]);return i?{role:"member",name:i[1]??i[2]}:y(Rp,r,o[t])?V:w}var uc,kp,vp,Rp,br,Tp,Np,Do,fc=m(()=>{"use strict";
Z();ee();fe();j();H();k();uc=/function[ \t]+([^\s(){}]+)|([^\s()={}$"'<>|&;]+)[ \t]*\([ \t]*\)/y,kp=/(?:(?:export|readonly|declare|typeset)(?: +-\w+)* +)?(\w+)=|alias +([\w.-]+)=/y,
vp=/(?:@test|test_expect_\w+|Describe|It) +(?:\w+ +)?["']([^"'\n]*)/y,Rp=/(?:source|\.) /y,br=/\(\((?:[^()\n]|\([^()\n]{0,200}\)){0,400}\)\)/y;Tp=E('"',(e,t)=>{
let{text:n}=e;for(let r=t+1;r<n.length;r++){let o=n[r];if(o==='"')return r+1;o==="\\"?r++:(o==="`"||o==="$"&&n[r+1]!=="'")&&(r=Math.max(r,e.literalEnd(r)-1))}return e.
unclosed()});Np=(e,t)=>y(uc,e.text,e.from[t]),Do={name:"shell",suffixes:"sh bash zsh ksh bats",fileNames:".bashrc .bash_profile .bash_aliases .profile .zshrc .z\
profile .zshenv pkgbuild",interpreters:"sh bash zsh ksh dash ash bats",outline:I(()=>({syntax:{literals:[$("#",(e,t)=>t===0||/[\s;&]/.test(e.text[t-1])?e.lineEnd(
t):x),E("$((",({text:e},t)=>y(br,e,t+1)?br.lastIndex:x),E("((",({text:e},t)=>y(br,e,t)?br.lastIndex:x),E("$(",(e,t)=>dc(e,t,"(",")")),E("${",(e,t)=>dc(e,t,"{","\
}")),E("$'",(e,t)=>z(e,t+2,"'",{multiline:!0})),Tp,A("'",{multiline:!0,raw:!0}),A("`",{multiline:!0}),E("<<<",(e,t)=>t+3),zt(/<<-?[ \t]*(?:"([^"\n]+)"|'([^'\n]+)'|\\?([^\s;&|<>()"'$]+))/y),
gt],brackets:"{}"},continues:(e,t,n,r)=>t===n&&"{(".includes(e.text[e.from[r]])&&Np(e,t)&&!e.code(t).endsWith("}"),opensBlock:()=>!0,closing:/\)/y,read:Cp,docs:"\
any"}))}});function jp(e,t,n,r,{kind:o}){let{text:s,from:i,indents:a}=e,c=a[r]>a[t];if(o==="list")return e.lastChar(n)!==44&&c;let l=()=>y(Dp,s,i[t]);return e.lastChar(n)!==
59?!y(Pp,s,i[r])||c&&l():(c?a[n]>a[t]:y(Bp,s,i[r]))&&l()}function Hp({tokens:e,layout:t,scope:n}){let r=u=>p(e,u).toLowerCase();if(n.kind!=="top")return w;if(r(
0)==="alter")return r(1)==="table"?{role:"member"}:w;if(r(0)!=="create")return w;let o=1;for(;Ip.has(r(o));)o++;r(o+1)==="="&&(o=Math.max(o,e.findIndex(({text:u})=>/^(view|function|procedure|trigger|event)$/i.
test(u))));let s=o+1;for(;_p.has(r(s));)s++;let{at:i,line:a}=v(e,s),c=a?O(Fp,t.text,i)?.[0].replace(/["`[\]]/g,""):"",l=e.find(({group:u})=>u);if(l&&/^(table|type)$/.
test(r(o)))return{role:"record",name:c,line:a,opener:l};let d=e.find(({text:u},f)=>f>s&&Mp.has(u.toLowerCase()));return{role:"function",name:c,line:a,opener:d}}
var Ip,_p,Mp,$p,Pp,Dp,Fp,Bp,Wp,Up,Gp,mc,pc=m(()=>{"use strict";Z();ee();fe();j();H();k();Ip=G("or replace alter unique temp temporary unlogged materialized recu\
rsive constraint default foreign event trusted procedural global local virtual clustered nonclustered"),_p=G("if not exists concurrently class family body"),Mp=
G("as is begin return select"),$p=/\$(?:[A-Za-z_]\w*)?\$/y,Pp=/(?:create\s|alter\s+table|drop\s|go\s*$|delimiter\s|\/\s*$)/imy,Dp=/create\b[^\n(;]{0,100}\b(?:function|proc(?:edure)?|trigger|package)\b/iy,
Fp=/[^\s(;]{1,200}/y,Bp=/(?:begin|declare|end\b(?!\s*(?:if|loop|while|case)))/iy,Wp=E("'",(e,t)=>{let{text:n}=e,r=/^\We$/i.test(n.slice(Math.max(0,t-2),t));for(let o=t+
1;o<n.length;o++)if(n[o]==="\\"&&(r||n[o+1]==="\\"||/^'(?:\w|'[,)])/.test(n.substr(o+1,3))))o++;else if(n[o]==="'"&&n[++o]!=="'")return o;return e.unclosed()}),
Up=E("$",(e,t)=>{let n=O($p,e.text,t)?.[0],r=U(e.text.charCodeAt(t-1))||/(delimiter|end|;)\s*$/i.test(e.text.slice(Math.max(0,t-12),t));return n&&!r?K(e,t+n.length,
n):x}),Gp=$(";",(e,t)=>e.text.endsWith("FROM stdin",t)?K(e,t,`
\\.`):x);mc={name:"sql",suffixes:"sql psql pgsql ddl",outline:I(()=>({syntax:{literals:[Ee("--"),ze[1],...["\\","# "].map(e=>$(e,(t,n)=>Ne(t.text,n)?t.lineEnd(n):
x)),Wp,A('"',{raw:!0}),A("`",{raw:!0}),Up,Gp],brackets:"()"},continues:jp,read:Hp,docs:"any"}))}});function Yp(e,t,n){return p(e.tokens,t)==="case"&&e.scope.kind==="local"?w:fr(e,n)}var hc,Kp,zp,gc,yc=m(()=>{"use strict";je();Z();it();ee();fe();dr();j();H();k();
hc=/(#{1,20})("""(?=\s)|"|\/)/y,Kp=E("#",(e,t)=>{let n=O(hc,e.text,t);return n?K(e,hc.lastIndex,n[2]+n[1]):x}),zp=E("/",(e,t)=>"=(,:".includes(e.text[e.before(t)-
1])&&!" ),".includes(e.text[t+1])?lr(e,t):x);gc={name:"swift",suffixes:"swift",interpreters:"swift",outline:I(()=>({syntax:{literals:[...ze,A('"""',{multiline:!0,
hole:"\\("}),A('"',{hole:"\\("}),Kp,zp,Yt]},continues:mt,read:re({function:"func init deinit subscript typealias associatedtype macro",type:"class struct enum p\
rotocol extension actor",member:"let var case",import:"import",modifiers:"public private fileprivate internal open package final static class override required \
convenience mutating nonmutating lazy weak unowned dynamic optional indirect nonisolated isolated distributed prefix postfix infix consuming borrowing __consumi\
ng",nameless:"init deinit subscript",refine:Yp}),docs:"lines"}))}});function Jp(e){let{count:t}=e.source,n=[{line:0,end:0,keys:[]}];for(let r=e.nextCode(1,t);r<=t;){let o=e.reach(r,t),s=e.firstChar(r)!==91&&O(bc,e.text,e.from[r]);
s===!1&&n.push({line:r,end:o,keys:[]});let i=n[n.length-1];s&&i.keys.push(Q(s[1],1,r,o)),i.end=o,r=e.nextCode(o+1,t)}return n}function Zp(e){let t=[],n=[],r=new Set;
for(let{line:o,end:s,keys:i}of Jp(e)){let a=o>0?e.code(o):"",c=a.replace(/^\[+\s*|\s*\]+$/g,""),l=a.startsWith("[["),d=r.has(c),u=c.includes(".")&&r.has(c.split(
".")[0]),f=l?i.find(h=>h.name==="name"):void 0;(l||u)&&r.add(c),f&&t.push(Q(O(bc,e.text,e.from[f.line])?.[2]??c,0,f.line,s)),o>0&&!(d&&f?.line===o+1)&&t.push(Q(
c,+u,o,s));for(let h of i)!l&&!u&&s-o>120?t.push({...h,depth:1e3}):(!d||l&&h.name==="version")&&n.push(h)}return{definitions:t,members:n,imports:[],isCode:o=>e.
kinds[o]===q}}var Vp,bc,xc,Ec=m(()=>{"use strict";Ue();sr();j();He();k();Vp={literals:[Ee("#"),A('"""',{multiline:!0}),A("'''",{multiline:!0,raw:!0}),A('"'),A("\
'",{raw:!0})]},bc=/([^=\n]{1,200}?)[ \t]*=[ \t]*(?:["']([^"'\n]{0,200}))?/y;xc={name:"toml",suffixes:"toml",fileNames:"cargo.lock uv.lock poetry.lock pdm.lock g\
opkg.lock pipfile",outline:e=>Zp(Kt(e,Vp))}});function Sc(e){let{text:t,starts:n,count:r}=e,o=new Int32Array(r+2).fill(-1);for(let s=1;s<=r;s++){let i=0;for(let a=n[s];a<n[s+1]-1&&o[s]<0;a++)t.charCodeAt(a)>
32&&(o[s]=i),i++}return o}var wc=m(()=>{"use strict";k()});var xr,Ac,Fo,Xp,Bo,Lc,Oc=m(()=>{"use strict";Mo();wc();k();xr=/("[^\n]{0,999}?"|'[^\n]{0,999}?'|[^\s#"'[{][^\n]{0,999}?)[ \t]{0,40}:(?=\s|$)/y,Ac=/(?:[ \t]+[&!]\S*){0,2}[ \t]*(?:#|\r?\n|$)/y,
Fo=/-(?: +|(?=\s|$))/y,Xp=/(?:---|\.\.\.)(?:\s|$)|%/y,Bo=class{constructor(t){this.source=t,this.indents=Sc(t);for(let n=1;n<=t.count;n++)t.text[t.starts[n]+this.
indents[n]]==="#"&&(this.indents[n]=-1)}isKey(t){return this.indents[t]>=0&&y(xr,this.source.text,this.source.starts[t]+this.indents[t])}nodes(t,n,r){let o=[];for(let s=t;s<=
n;s++){let i=(s===t?r:void 0)??this.indents[s];if(i<0||i===0&&y(Xp,this.source.text,this.source.starts[s]))continue;let a=this.nodeAt(s,i,n);a&&o.push(a),s=a?.end??
s}return o}nodeAt(t,n,r){let{text:o,starts:s}=this.source,i=s[t]+n;if(y(Fo,o,i)){let d=Fo.lastIndex,u=this.blockEnd(t,n,r,!1);if(y(Ac,o,i+1))return{name:void 0,
line:Math.min(t+1,u),end:u,inside:{line:t+1}};let f=y(xr,o,d)?{line:t,column:d-s[t]}:void 0;return{name:void 0,line:t,end:u,inside:f}}let a=O(xr,o,i);if(!a)return;
let c=y(Ac,o,xr.lastIndex),l=this.blockEnd(t,n,r,c);return{name:a[1].replace(/^["']|["']$/g,""),line:t,end:l,inside:c?{line:t+1}:void 0}}blockEnd(t,n,r,o){let{text:s,
starts:i}=this.source,a=t;for(let c=t+1;c<=r;c++){let l=this.indents[c];if(!(l<0)){if(l<n||l===n&&!(o&&y(Fo,s,i[c]+l)))break;a=c}}return a}},Lc={name:"yaml",suffixes:"\
yaml yml",fileNames:"yarn.lock pubspec.lock podfile.lock .clang-format citation.cff",outline(e){let t=new Bo(e),n=({inside:r,end:o})=>r?t.nodes(r.line,o,r.column):
[];return gr(t.nodes(1,e.count),n,r=>t.isKey(r))}}});function Wo(e,t){return t&&!t.includes(" ")?Qp.find(n=>` ${n[e]??""} `.includes(` ${t} `)):void 0}function qt(e,t){return Wo("fileNames",gn(e).toLowerCase())??Wo(
"suffixes",We(e))??Wo("interpreters",eh.exec(t.slice(0,200))?.[1])??(We(e)===""&&th.test(t)?Do:da)}var Qp,eh,th,Er=m(()=>{"use strict";rt();zi();qi();Qi();sa();
ua();ma();Na();Pa();Fa();Wa();za();Va();Za();nc();oc();lc();fc();pc();yc();Ec();Oc();Qp=[Ca,Ta,Ra,Ja,oa,rc,fa,Da,gc,cc,Yi,ji,Hi,Ki,tc,Ka,Zi,Xi,Do,mc,Ba,Lc,xc,$a,
qa,Ya],eh=/^#!\s*\S*\/(?:env\s+(?:-\S+\s+|\w+=\S*\s+)*)?([a-z-]+)/,th=/^(?:function )?[\w:.-]{1,80} ?\(\)\s{0,9}\{/m});function nh(e){let t=new Map;for(let{depth:n,line:r}of e){let o=t.get(n);o===void 0?t.set(n,[r]):o[o.length-1]!==r&&o.push(r)}return[...t].sort(([n],[r])=>n-r).
map(([,n])=>n)}function kc(e,t,n){let r=e.limit;e.limit=n;let o=t.length<=n.maxLines&&e.show(t);return e.limit=r,o}function rh(e,t){let n=e.limit.maxLines-e.lines,
r=1-Math.min(1,n/t.length),o=Math.max(Math.min(8,Math.ceil(n/3)),Math.ceil(n*.2*r),1),s=t[t.length-1]-t[0]+1,i=Array.from({length:o},()=>[]);for(let a of t)i[Math.
floor((a-t[0])*o/s)].push(a);o>1&&i[o-1].reverse();for(let a=0;i.length>0;a++)i=i.filter(c=>a<c.length&&e.show([c[a]]))}function vc(e,t,n){let{maxLines:r,maxBytes:o}=e.
limit;if(kc(e,n,e.limit))return!0;let s={maxLines:r*(1-.1),maxBytes:o*(1-.1)},i={maxLines:r-2,maxBytes:o-140},a=nh(t).find((u,f)=>!kc(e,u,f?s:i))??[],{count:c}=e.
source;e.needsMarker=(u,f)=>e.definitionsIn(u,f)>0||(u===1||f===c)&&!e.isFiller(u,f);let l=(u,f)=>u===1||f===c?1/0:e.definitionsIn(u,f),d=e.gaps().filter(({from:u,
to:f})=>e.needsMarker(u,f));for(let u of d.sort((f,h)=>l(h.from,h.to)-l(f.from,f.to)))e.mark(u);return a.length>0&&rh(e,a),!1}var Rc=m(()=>{"use strict"});function kn(e,t){let n=0,r=e.length;for(;n<r;){let o=n+r>>1;e[o]<t?n=o+1:r=o}return n}var Uo,On,oh,Sr,Go=m(()=>{"use strict";k();nt();mn();Uo=1,On=2,oh=/^\s*(?:@?end|fi|done|esac|<\/\w+>|\/\/\/ <\/?\w+>)\W*$/;
Sr=class{constructor(t,n,r){this.bytes=0;this.lines=0;this.needsMarker=()=>!1;this.source=t,this.definitions=n,this.limit=r,this.width=be(t.count),this.flags=new Uint8Array(
t.count+2),this.shown=[0,t.count+1]}has(t){return this.flags[t]===Uo}definitionsIn(t,n){return kn(this.definitions,n+1)-kn(this.definitions,t)}bytesOf(t){return di(
this.source,t,this.width)}isFiller(t,n){let{source:r}=this;for(let o=t;o<=n;o++){let s=r.starts[o],i=r.end(o);for(;s<i&&!U(r.text.charCodeAt(s));)s++;if(s<i&&(i-
s>20||!oh.test(r.line(o))))return!1}return!0}gaps(){let{shown:t}=this,n=[];for(let r=1;r<t.length;r++)t[r]>t[r-1]+1&&n.push({from:t[r-1]+1,to:t[r]-1});return n}show(t){
let{bytes:n,lines:r}=this;this.split(t,!1);let o=this.lines<=Math.max(r,this.limit.maxLines)&&this.bytes<=Math.max(n,this.limit.maxBytes);return o?this.split(t,
!0):this.restore(n,r),o}mark({from:t,to:n}){if(this.flags[t]===On)return!0;let r=this.bytes+this.markerBytes(t,n);return r>this.limit.maxBytes||this.lines>=this.
limit.maxLines?!1:(this.flags[t]=On,this.restore(r,this.lines+1),!0)}render(){let{shown:t,source:n,width:r}=this,o=[];for(let s=1;s<t.length;s++){let i=t[s-1]+1,
a=t[s];this.flags[i]===On&&o.push(Ft(i,a-1,this.definitionsIn(i,a-1),r)),a<=n.count&&o.push(fn(a,n.line(a),r))}return o.join(`
`)}restore(t,n){this.bytes=t,this.lines=n}markerBytes(t,n){return Vn(t,n,this.definitionsIn(t,n),this.width)}split(t,n){let{shown:r,flags:o}=this;for(let s=0;s<
t.length;){if(o[t[s]]===Uo){s++;continue}let i=kn(r,t[s]),a=r[i-1]+1,c=r[i]-1;for(n?o[a]=0:o[a]===On&&this.restore(this.bytes-this.markerBytes(a,c),this.lines-1);s<
t.length&&t[s]<=c;a=t[s++]+1)this.leaveGap(a,t[s]-1,n),n?(o[t[s]]=Uo,r.splice(i++,0,t[s])):this.restore(this.bytes+this.bytesOf(t[s]),this.lines+1);this.leaveGap(
a,c,n)}}leaveGap(t,n,r){t>n||!this.needsMarker(t,n)||(r?this.flags[t]=On:this.restore(this.bytes+this.markerBytes(t,n),this.lines+1))}}});function yt(e,t){let n=0;return()=>n<e.length?t(e[n++]):void 0}function Ic(e,t,n){return new jo(e,t,n).selection}var sh,Tc,ih,ah,Cc,ch,lh,dh,Nc,jo,_c=m(()=>{"us\
e strict";k();nt();Rc();He();Go();sh=10,Tc=.15,ih=2e3,ah=300,Cc=12,ch=4,lh=/^\W*(?:<\/?\w+>\W*$|eslint-|biome-ignore|prettier-|@ts-|noinspection|NOLINT|type: ignore|pylint|rubocop|swiftlint|stylelint|shellcheck|\$FlowFixMe|[ru]["']+$)/,
dh=(e,t)=>e.line-t.line,Nc=(e,t)=>e.depth-t.depth||e.line-t.line,jo=class{constructor(t,n,r){this.source=t,this.outline=n,this.inSignature=new Uint8Array(t.count+
2);let o=n.definitions.toSorted(dh),s=[];for(let{line:l}of o)l!==s[s.length-1]&&s.push(l);this.selection=new Sr(t,s,r),vc(this.selection,o,s);let i=o.filter(({line:l})=>this.
selection.has(l));if(i.length===0&&n.members.length+n.imports.length===0||!this.markLongGaps(i))return;let a=t.printedLength(r.maxBytes/Tc)*Tc,c=i.length>0&&this.
hugeGap()?ah:0;this.selection.limit={...r,maxBytes:Math.min(r.maxBytes,Math.max(ih,a)-c)},this.showDetail(i.sort(Nc)),this.selection.limit=r,i.length>0&&this.showSignposts()}markLongGaps(t){
let{selection:n,inSignature:r}=this;for(let{line:s,signatureEnd:i}of t)i>s&&r.fill(1,s+1,i+1);let o=n.needsMarker;return n.needsMarker=(s,i)=>i-s+1>=sh||r[s]===
1||o(s,i),this.markGaps()}markGaps(t=this.selection.needsMarker){let{selection:n,inSignature:r}=this,o=n.gaps().filter(({from:s,to:i})=>t(s,i));return o.sort((s,i)=>r[i.
from]-r[s.from]||i.to-i.from-(s.to-s.from)),o.every(s=>n.mark(s))}showDetail(t){let{selection:n,outline:r}=this;this.showSignatures(t);let o=r.members.toSorted(
Nc),s=[...t,...o];this.inEvenShares([yt(o,c=>[...this.decoratorsOf(c),c.line]),yt(s,c=>this.proseOf(c).slice(0,1)),yt(r.imports,({line:c,end:l})=>l>c&&this.hasWords(
l)?[c,l]:[c])]);let i=n.needsMarker,a=(c,l)=>i(c,l)||!n.isFiller(c,l);this.markGaps(a)&&(n.needsMarker=a,this.inEvenShares([yt(s,c=>this.proseOf(c)),yt(r.imports,
({line:c,end:l})=>n.has(c)?Be(c+1,l):[])]))}showSignatures(t){let n=[],r=[];for(let s of t){let{start:i,line:a,signatureEnd:c}=s;a-i>Cc?n.push([i]):i<a&&n.push(
this.decoratorsOf(s)),c-a>Cc?r.push(s):c>a&&n.push(Be(a+1,c))}this.inEvenShares([yt(n.sort((s,i)=>s.length-i.length),s=>s)]);let o=new Map(r.toReversed().map(s=>[
s.name,s]));for(let s of[!0,!1]){let a=r.filter(c=>o.get(c.name)===c===s).map(c=>yt(this.outline.parametersOf?.(c)??[],l=>[l]));this.inEvenShares(a,1)}this.inEvenShares(
[yt(r,({line:s,signatureEnd:i})=>Be(s+1,i))])}hugeGap(){return this.selection.gaps().find(({from:t,to:n})=>n-t>Math.max(120,this.source.count/2))}showSignposts(){
let{selection:t,source:n,outline:r}=this,o=this.hugeGap();for(let s=1;o&&s<4;s++){let i=o.from+Math.floor((o.to-o.from)*(s-.25)/4),a=i+Math.min(120,o.to-o.from>>
3),c=Be(i,a).filter(u=>r.isCode(u)&&this.hasWords(u)),l=u=>n.line(u).search(/\w/),d=c.sort((u,f)=>l(u)-l(f))[0];d&&t.show([d])}}inEvenShares(t,n=ch){let{selection:r}=this,
o=t.map(s=>({next:s,spent:0,misses:0}));for(;o.length>0;){let s=o[0],i=s.next(),a=r.bytes;i?.length&&(s.misses=r.show(i)?0:s.misses+1),s.spent+=r.bytes-a,i===void 0||
s.misses>=n?o.shift():o.length>1&&s.spent>o[1].spent&&o.sort((c,l)=>c.spent-l.spent)}}decoratorsOf({start:t,line:n}){return Be(t,n-1).filter(r=>this.outline.isCode(
r))}hasWords(t){return Zn(this.source.text,this.source.starts[t],this.source.end(t))}proseOf(t){return(this.selection.has(t.line)&&this.outline.docOf?.(t)||[]).
filter(r=>this.hasWords(r)&&!lh.test(this.source.line(r)))}}});var Mc={};ke(Mc,{skeletonOf:()=>uh});function uh(e,t,n){let r=qt(e,t.text),o=Ic(t,r.outline(t),n),s=o.definitionsIn(1,t.count),i=t.count,a=0;for(let{from:c,to:l}of o.
gaps())i-=l-c+1,a+=o.definitionsIn(c,l);return{language:r.name,text:o.render(),shown:i,definitions:s,omitted:a}}var $c=m(()=>{"use strict";Er();_c()});function Ct(e,t){let n=new Map;for(let r of e){let o=t(r);n.set(o,(n.get(o)??0)+1)}return n}function Ye(e,t){let n=new Map;for(let r of e){let o=t(r),s=n.get(o);
s?s.push(r):n.set(o,[r])}return[...n.values()]}function bt(e){let t=[];for(let n of e)n.forEach((r,o)=>{t[o]??=[],t[o].push(r)});return t.flat()}var vn=m(()=>{"\
use strict"});function _e(e,t=""){return new RegExp(e.map(({source:n})=>n).join("|"),t)}function Vt(e){return new RegExp(`^(?:${_e(e).source})`)}var wr=m(()=>{"use strict"});function Ar(e){let t=Pc.exec(e)??(Dc.test(e)?Pc.exec(e.replace(Dc,"")):null);return t?t.input.slice(t[0].length):e}var Pc,Dc,Ho=m(()=>{"use strict";wr();Pc=Vt([
/\[?(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d[\d.,:+Z-]*\]?(?: |$)/,/[A-Z][a-z]{2} [ \d]\d \d\d:\d\d:\d\d \S+ \S+:(?: |$)/,/(?:#\d+ \d+\.\d+|\[\d+\]|\d+:|==\d+==)(?: |$)/,
/[a-z][\w.-]* +\|(?: |$)/,/(?!\S*(?:err|fa[it]|warn|crit|emerg|alert|pass))(?:\[[a-z][\w:-]*\]|[\w@/-]+:[a-z][\w:-]*:)(?: |$)/,/[\w@-]+\/[\w/-]+ [a-z][\w:-]*:(?: |$)/]),
Dc=/^[^\t]+\t[^\t]+\t/});function Nt(e,t){return Math.imul(e^t,2654435761)^e>>>15}function gh(e,t,n){let r=e.indexOf(n>255?"\u2019":e[t],t+1);return r<0||n===39?r:n===34&&(e.charCodeAt(
t-2)===58||e.startsWith(":",r+1))?-1:r}function yh(e,t,n,r,o){let s=r|o;return s&Zt?(s&~Xt)===(Jt|Zt)&&r!==Zt&&n>3&&n<8:!(s&Wc)&&!(o&Jt&&s&Rn)?n<6||(s&Xt)!==0:(s&
Jt)!==0&&(e.endsWith("Error",t)||e.endsWith("Exception",t))}function bh(e,t){return e===ph&&t<=3||e===hh&&t===2}function Lr(e){let t=Gc,n=e.length,r=0;for(;r<n&&
t[e.charCodeAt(r)]===zo;)r++;let o=1,s=r+1,i=0,a=0,c=0,l=!1,d=!0;for(;r<n;){let u=r,f=e.charCodeAt(r++),h=t[f];if(h===zo)continue;let g=f,R=f;if(h&Fc){let b=0;for(;r<
n;r++){let S=e.charCodeAt(r),P=t[S];if(!(P&Fc)||S===46&&(r+1===n||e.charCodeAt(r+1)===32))break;b|=P,g=Math.imul(g,31)+S|0}(h|b)&(Rn|Jt|Zt)?yh(e,r,r-u,h,b)?(R=!l&&
b===(Jt|Xt)?g:Ko,l=!0):(b===Zt&&bh(f,r-u)&&(i=Nt(i,o)),g=Bc,R=Ko):g=f}else if(h===Uc&&d&&u>1&&e.charCodeAt(u-1)===32){let b=gh(e,u,f);d=b>0,d&&([r,g,R]=[b+1,Bc,
Ko])}g!==a&&(o=Nt(o,g)),R!==c&&(s=Nt(s,R)),a=g,c=R}return{shape:o,silhouette:s,statuses:i}}var Rn,Jt,Zt,Wc,mh,Xt,Fc,zo,Uc,Gc,Bc,Ko,ph,hh,Yo=m(()=>{"use strict";
k();Rn=1,Jt=2,Zt=4,Wc=8,mh=16,Xt=32,Fc=63,zo=64,Uc=128,Gc=new Uint8Array(65536).fill(Rn|Xt,216).fill(0,8192,11264);for(let[e,t]of[["abcdef",Rn],["ghijklmnopqrst\
uvwxyz",Rn|Xt],["ABCDEFGHIJKLMNOPQRSTUVWXYZ",Jt|Xt],["0123456789",Zt],["_./\\@$",Wc],["-",mh],[" 	",zo],["'\"`\u2018",Uc]])for(let n of e)Gc[n.charCodeAt(0)]=t;
Bc=-1,Ko=-2,ph=53,hh=54});function Vo(e){return e.includes("\x1B")?e.replace(xh,""):e}function jc(e){return e.trimEnd().lastIndexOf("\r")+1}function Hc(e){let t=e.indexOf("\r");if(t<0)return e;
if(t===e.length-1)return e.slice(0,t);let n=jc(e),r=e.indexOf("\r",n);return e.slice(n,r<0?e.length:r)}function Jo(e,t){let n=Vo(e===""||e.endsWith(`
`)?e:`${e}
`);for(let r=0,o=n.indexOf(`
`);o>=0;r=o+1,o=n.indexOf(`
`,r))t(Hc(n.slice(r,o)))}function Eh(e){return e.startsWith("\uFEFF")?e.slice(1):e}function Sh(e,t){return e.length<=t?e:e.slice(0,(e.charCodeAt(t)&64512)===56320?
t-1:t)}function kr(e){return` ${e}`.slice(1)}function qo(e){let t=kr(Sh(e,2e3));return{start:t,cut:e.length-t.length}}var xh,Or,vr=m(()=>{"use strict";xh=/\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[ -/]*[0-~])?/g;
Or=class{constructor(t){this.started=!1;this.pending="";this.visit=t}write(t){let n=this.started?t:Eh(t);this.started||=t!=="";let[r,o]=[n.indexOf(`
`),n.lastIndexOf(`
`)];r>=0&&(this.finish(this.pending+n.slice(0,r)),Jo(n.slice(r+1,o+1),s=>this.show(s))),this.pending+=n.slice(o+1),this.pending.length>64e3&&this.shed()}end(){let t=this.
pending!==""||this.overflow!==void 0;return t&&this.finish(this.pending),t}show(t){if(t.length<=2e3)this.visit(t,0);else{let{start:n,cut:r}=qo(t);this.visit(n,r)}}finish(t){
let{start:n,cut:r}=this.continuedBy(t);this.pending="",this.overflow=void 0,this.visit(n,r)}shed(){let t=this.pending.slice(-2e3),n=t.includes("\x1B")?t.slice(t.
lastIndexOf("\x1B")):"",r=this.pending.slice(0,this.pending.length-n.length),o=Vo(r);this.overflow=this.continuedBy(o),this.pending=(o.includes("\r",o.trimEnd().
length)?"\r":"")+kr(n)}continuedBy(t){let n=Vo(t),r=Hc(n);if(!this.overflow||jc(n)>0)return qo(r);let{start:o,cut:s}=this.overflow;return s>0?{start:o,cut:s+r.length}:
qo(o+r)}}});function Zc(e){let t=Vc.test(e),n=vh.test(e)||Rh.test(e);return t||Oh.test(e)?!n&&qc.test(e)&&!kh.test(e)?"tally":"title":n?Nh.test(e)?"warning":"error":Th.test(
e)&&!Jc.test(e)?"error":void 0}function Zo(e){if(!e)return"blank";if(Yc.test(e)||wh.test(e)&&!Vc.test(e)&&!Kc.test(e))return"pass";if(Ah.test(e))return"source";
let t=Zc(e);return t!=="title"&&!Kc.test(e)&&Lh.test(e)?"frame":t||(qc.test(e)?"tally":Jc.test(e)?"warning":zc.test(e)&&zc.test(e.replace(Ih,""))?"doubt":"plain")}
function we(e){return e==="title"||e==="error"}function Xc(e){if(Yc.test(e)||!Ch.test(e))return!1;let t=Ar(e).trim();return Zc(t)!==void 0&&we(Zo(t))}var Yc,wh,
Ah,Lh,qc,Vc,Oh,kh,Kc,vh,Rh,Th,Ch,Nh,Jc,zc,Ih,Tn=m(()=>{"use strict";Ho();wr();Yc=Vt([/[^\w"'+<>]{0,12}(?:[\u2713\u2714\u221a\u2705\u2193\u25cb\ufe63]|(?:ok|OK|PASS(?:ED)?|Passed|RUN|CONT|PAUSE|SKIP(?:PED)?|XFAIL)(?:$|[\s\]]))/,
/\(pass\)|# Subtest|--- (?:PASS|SKIP)|(?:PASS|SKIP|XFAIL): |(?:not ok|[\u2716\u26a0]) .*# (?:TODO|SKIP)|# +Failed \(TODO\)/]),wh=_e([/(?:(?:\.\.|\s\s) ?(?:ok|OK|Passed)|\s(?:\[OK\]|PASS(?:ED)?:?|SKIPPED|XFAIL|STARTED|[\u2713\u2714]))(?: +[[(]?[\d .]+\w*%?[\])]?)?$/,
/\.\.\. ?(?:ignored|skipped|expected failure)|\s(?:SKIPPED|XFAIL) \(|\(PENDING\b|\] PASSED |"(?:pass|passed)"[,}]/]),Ah=/^(?:[>\u276f] *)?\d* *[|\u2502\u2503\u2595](?: |$)|^[\^~]+$/,
Lh=_e([/^(?:\w+ (?:error|ERR!|verbose stack) +|\[ERROR\]\s+|# +)?at \S.*(?::\d|\)$|line \d)/,/^File ".*", line \d+|^(?:at|by) 0x|\(node:[\w/]+:\d/,/^(?:#\d* +|from |\u276f |\u203a |--> |\d+: +)\S.*[:(]\d/,
/^(?:\S+ ){0,2}[^\s:]{0,300}\.[a-z]\w*:\d+(?::\d+)?[)\]]?(?::in [`'][^:]*'|: in \w+| \+0x\w+|:)?$/]),qc=_e([/(?:^|[\s(,])[1-9]\d* (?:\w+ )?(?:failed|failing|failures?|errors?|errored|problems?|offenses?|issues?)\b(?!:)/,
/\b(?:fail(?:ed|ures?)?|errors)"?(?:: *|=|\s+)[1-9]\d*(?:$|[,.)}]|\s+\D)/],"i"),Vc=Vt([/[^\w"']{0,12}[\u2717\u2718\u2715\u2716\u00d7\u274c\u25cf\u2a2f] *\S|not ok\b|\(fail\)|\d+\) \S|Failed \S+ \[/,
/_{2,} .+ _{2,}$|-{4} .+ -{4}$|Traceback \(|(?:Failure|Error):$/]),Oh=/\bFAIL(?:ED|URE)?\b|\*\*\* ?[A-Z[]|\.\.\. ERROR$|":"fail(?:ed)?"| [\u2717\u2718] /,kh=/^not ok|^\d+\)/,
Kc=/^(?:\S*(?:Error|Exception):|Error |error:|ERROR|FAIL)/,vh=Vt([/(?:npm )?(?:error|Error|ERR|Failed|Fatal)\b |\d+:\d+ +(?:error|\u2716) |<(?:failure|error)\b|E {2,}\S/,
/Caused by|Exception in |[A-Z]{1,4}\d{3,4}:? \S/]),Rh=_e([/\b(?:ERROR|ERR!|FATAL|CRITICAL|SEVERE|PANIC|SIG(?:SEGV|ABRT|KILL|BUS|ILL|FPE))(?!\w)/,/(?:^|[\s[(])(?:[Ee]rror|[Ff]atal|[Pp]anic|Failure|Exception)(?: ?\[[\w/-]+\]| [A-Z]+\d+| \([\w-]+\))?(?:[:\]]|\):)/,
/\w(?:Error|Exception|Failure)(?::| \[| \{|$)|: Failure$|\bpanicked at|Unhandled|Uncaught/,/[Aa]ssertion\b.{0,200} failed|Segmentation fault|core dumped|undefined (?:reference|symbol)|command not found/,
/(?:level|severity|lvl)"?[:=] ?"?(?:error|fatal|crit|panic|[56]0\b)|\[(?:crit|emerg|alert)\]/,/(?:status\w*"?[:=] ?|HTTP\/[\d.]+"? |\b(?:GET|POST|PUT|PATCH|DELETE) \S+ (?:\S+ )?)5\d\d\b(?! ?ms)/]),
Th=/^[^\s:]+\.\w+(?::\d+:\d+:?|\(\d+,\d+\):) +(?!note|required|in )\S/,Ch=/[Ee]rr|ERR|[Ff]a[it]|FA[IT]|[Pp]anic|xception|not [of]|[\u2717\u2718\u2715\u2716\u00d7\u274c\u25cf\u2a2f]|\d\)|\.\w+:\d|__ |-- |\*\*\*|Caus|Trace|Un[hc]|undef|fault|dumped|CRIT|SEVERE|PANIC|SIG|crit|emerg|alert|E {2}|[A-Z]\d{3}|\b(?:5\d\d?|60)\b/,
Nh=/^\W?(?:\S+ )?(?:WARN|warning\b)/,Jc=/\bWARN|(?:^|[\s[="])[Ww]arn(?:ing)?\b|\wWarning:|level"?: ?40\b|\bdeprecated\b|\u26a0/,zc=_e([/\b(?:err(?:or)?|fail(?:s|ed|ure|ing)?|fatal|panic|exception|crash(?:ed)?|abort(?:ed|ing)?|killed|denied)\b/,
/\b(?:refused|timed out|cannot|can't|could not|couldn't|unable to|not found|no such|out of memory|mismatch)\b/,/\b(?:unexpected|undefined|unresolved|deadlock|conflict|rejected|exceeded|violat\w+|want(?:ed)?|expected)\b/,
/\bexit(?:ed)?(?: with)?(?: code| status)?[ :=]+[1-9]|\binvalid\b|^[^\s:]+\.\w+:\d+: /],"i"),Ih=/\b(?:0|no) (?:error|fail\w+)|\b(?:err(?:or)?|fail(?:ed)?)"?[:= ]+(?:0\b|null|nil|false)/gi});function Qc(e){return _h.test(e)}function Xo(e){return Mh.test(e)}function el(e){return $h.test(e)}function tl(e){return/\b(?:pass|succe|ok\b|0 (?:fail|error))/i.
test(e)}function xt(e){return/[\p{L}\d]/u.test(e)}function Qo(e){return/^([-=_*~\u2500\u2501\u2550])\1{9,}$/.test(e)}function nl(e){return/^(?:\w+:? )?\S{0,300}[\w-]\.[a-z]\w*:?$/.
test(e)}function rl(e){return/^[a-z][a-z ]* (?:FAIL(?:ED)? [a-z ]+|[A-Z]\w+(?:Error|Exception))$/.test(e)}function ol(e){return(e.match(/[\w-]{6,}/g)??[]).filter(
t=>/\d.*\d/.test(t))}function es(e){let t=e.replace(/\b(?:FAIL(?:ED)?|ERROR)\b:?|^\d+\)|\(?[\d.]{1,12} ?m?s\)?$/g,"");return/[\p{L}\d](?:.*[\p{L}\d])?/u.exec(t)?.[0]??
""}var _h,Mh,$h,Cn=m(()=>{"use strict";wr();_h=_e([/node_modules|\bnode:|\(<anonymous>\)|\(native\)|(?:site|dist)-packages|<frozen |<internal:|\/lib\/python\d/,
/\/usr\/(?:local\/)?(?:lib|share|include|go)|\/(?:gems|vendor|rustc|\.cargo|pkg\/mod)\/|\/src\/(?:runtime|testing)\//,/^(?:at )?(?:javax?|jdk|sun|kotlin|scala|System|Microsoft|org\.(?:junit|apache|springframework|gradle))\./,
/\b__libc_|\(internal\/|\bext:/]);Mh=_e([/^(?:[#\u2502] +)?(?:[-+>](?![-+>])|=> |E {2})|[!=]==? |\^ \w|-- \w/,/\b(?:expect(?:ed)?|actual|received|got|want(?:ed)?|left|right|but was|which is|found|required|assert\w*)\b/],
"i");$h=_e([/\d (?:\w+ )?(?:pass(?:ed|ing)|succe\w+|tests?|examples?|specs?|runs|assertions|checks|warnings?)\b/,/\b(?:tests?|pass(?:ed)?|result|total)(?: run)?\b[:=\s]\s*(?:\d|ok|pass)|\bsuccess|\ball .* passed|^ok$/],
"i")});function Dh({number:e,text:t,cut:n},r){let o=Ar(t.slice(0,2e3)),s=o.trim(),i=Zo(s),{shape:a,silhouette:c}=Lr(o);return{number:e,text:t,cut:n,index:r,words:s,indent:o.
slice(0,o.length-o.trimStart().length).replaceAll("	","        ").length,shape:Nt(a,i.charCodeAt(0)),silhouette:c,tone:i,occurrences:0,listed:!1,routine:!1,foreign:i===
"frame"&&Qc(s),heading:void 0}}function qe(e,t,n){let r=e[t.index+n];return r?.number===t.number+n?r:void 0}function Fh(e){let t=new Uint8Array(e.length),n=-1/0;
for(let{tone:r,index:o}of e)we(r)&&t.fill(1,Math.max(0,o-ts.before),o),(we(r)||r==="frame"&&o-n<=ts.after)&&(n=o),r==="pass"&&(n=-1/0),o-n<=ts.after&&(t[o]=1);return e.
filter(({index:r})=>!t[r])}function Bh(e){let t=Ct(e,({shape:i})=>i),n=Fh(e),r=Ct(n,({shape:i})=>i),o=Ct(n,({silhouette:i})=>i),s=Ct(new Map(n.map(i=>[i.shape,i])).
values(),({silhouette:i})=>i);for(let i of e){let a=s.get(i.silhouette)??0,c=r.get(i.shape)??0;i.occurrences=t.get(i.shape)??0,i.listed=a>=sl.shapes&&(o.get(i.silhouette)??
0)<=a*sl.repeats,i.routine=i.listed||c>Ve&&c*2>i.occurrences,i.listed&&rl(i.words)&&(i.tone="plain")}}function Wh(e){for(let t of e.filter(({foreign:n})=>n)){let[
n,r]=[qe(e,t,-1),qe(e,t,1)];r&&r.indent>t.indent&&!we(r.tone)?r.foreign||=r.tone!=="frame":n&&n.indent<t.indent&&/^[\d:\s]*\S+$|\)$/.test(n.words)&&(n.foreign||=
n.tone==="plain"&&e[t.index+1]?.indent<=n.indent+1)}}function Uh(e){let t=[],n,r;for(let o of e){let s=qe(e,o,-1);if(s||([t,n]=[[],void 0]),!!xt(o.words)){for(;(t.
at(-1)?.indent??-1)>=o.indent;)t.pop();r&&o.number-r.number>Ph&&(r=void 0),o.heading=(/^(?:line )?\d+[: ]/i.test(o.words)?n:void 0)??t.at(-1)??r,t.push(o),nl(o.
words)&&(n=o),s&&Qo(s.words)&&Qo(e[o.index+1]?.words??"")&&(r=o)}}}function il(e){let t=e.map(Dh);return Bh(t),Wh(t),Uh(t),t}var Ve,sl,ts,Ph,In=m(()=>{"use stri\
ct";vn();Ho();Yo();vr();Tn();Cn();Ve=3,sl={shapes:12,repeats:8},ts={before:2,after:12},Ph=12});function al({occurrences:e,listed:t}){return e<=Ve&&!t}function Hh(e){let t=e.filter(({tone:n})=>n==="tally").reverse();return Ye(t,({shape:n})=>n).map(([n])=>n)}
function Kh(e,t){let n=o=>t.includes(o)&&tl(o.words),r=e.slice(0,ns).find(o=>n(o)||we(o.tone));return e[0]?.tone==="pass"||r!==void 0&&!we(r.tone)}function zh({
tone:e,words:t}){return e==="tally"||e==="title"&&!t.startsWith("Traceback")}function cl(e){let t=e.slice(-Gh).filter(({words:i})=>xt(i)).reverse(),n=Hh(e).slice(
0,Ve),r=n.flatMap(({index:i})=>e.slice(Math.max(0,i-2),i+2)),o=[...t,...r].filter((i,a)=>el(i.words)&&(al(i)||a<ns&&i.tone!=="pass")),s=t.slice(0,ns).filter(i=>al(
i)&&!["frame","pass","error"].includes(i.tone));return{verdict:[...n.slice(0,2),...o.slice(0,2),...t.slice(0,1)],remarks:[...new Set([...n,...o,...s])].slice(0,
jh),green:Kh(t,o)&&!e.some(zh)}}var Gh,ns,jh,ll=m(()=>{"use strict";vn();In();Tn();Cn();Gh=40,ns=8,jh=12});function qh(e,t,n){return e.tone==="pass"||e.tone==="title"?!0:e.tone==="error"?n&&!/^E {2}/.test(e.words):e.tone===t.tone&&e.silhouette===t.silhouette?!0:e.tone===
"warning"&&e.indent<=t.indent&&(e.routine||!we(t.tone))}function Vh(e,t){let n=[],r=t.tone!=="title",o=0;for(let s=qe(e,t,1);s;s=qe(e,s,1)){if(s.tone==="blank")
continue;if(qh(s,t,r||o>1))break;r||=s.tone==="error";let i=s.indent>t.indent||s.tone==="frame"||s.tone==="source";if(!s.routine||s.tone==="error")o=0;else if(!i&&
++o>ul)break;(i||o===0)&&n.push(s)}return n}function Jh(e,t,n){let r=[],o=0;for(let s=qe(e,t,-1);s&&!(we(s.tone)||t.index-s.index>fl);s=qe(e,s,-1)){if(s.tone===
"blank")continue;if(!(s.routine||s.tone==="pass"||n.has(s)&&s.occurrences>Ve))r.push(s);else if(++o>ul)break}return r}function Zh(e,t,n){let r=[];for(let i=qe(e,
t,-1);i;i=qe(e,i,-1)){if(i.tone==="blank")return r;if(n.has(i)||i.tone==="pass"||i.tone==="warning"||r.push(i)>Rr)break}let[o,s]=r;return!o||o.listed&&s?.silhouette===
o.silhouette&&t.tone==="title"?[]:[o]}function Xh(e){let t=e.filter(({tone:r})=>r==="frame");return Array.from({length:ml},(r,o)=>[t[o],t.at(-1-o)]).flat().filter(
r=>r!==void 0)}function Qh(e){let t=n=>!!n&&/(?::|was|\|-)$/.test(n.words)&&Xo(n.words);return e.filter((n,r)=>n.tone!=="frame"&&(Xo(n.words)||t(e[r-1])))}function Tr({
words:e,foreign:t}){return!t&&xt(e)}function eg(e,t,n,r){let o=t.filter(Tr),s=n.filter(Tr),i=o.find(({tone:b})=>b==="error"),a=o.filter(({tone:b})=>b!=="frame"&&
b!=="source"),c=a.filter(b=>b!==i&&!b.routine),[l,...d]=Xh(o),u=Qh(o),{heading:f}=e,h=[l,f?.tone==="pass"?void 0:f,...u.slice(0,2),...c.slice(0,Rr),...c.filter(
({index:b})=>i&&b>i.index).slice(0,Rr),...s.slice(0,Rr),...d,...u.slice(2,Yh),...r.filter(Tr)],g=new Set(h.filter(b=>b!==void 0)),R=o.filter(({routine:b,tone:S,
index:P})=>!b||S==="frame"||P<=e.index+fl);return{headline:e,cause:i,account:a,evidence:[...g],detail:[...new Set([...c,...s,...R])].filter(b=>!g.has(b)),libraryFrames:t.
filter(({foreign:b,tone:S})=>b&&S==="frame").slice(0,ml)}}function dl(e,t,n){let r=[];for(let o of e){if(n.has(o)||!t(o))continue;let s=Vh(e,o);r.push(eg(o,s,Jh(
e,o,n),Zh(e,o,n)));for(let i of[o,...s])n.add(i)}return r}function tg(e){return e.tone==="warning"||e.tone==="tally"?!0:e.tone==="pass"||e.listed?!1:e.tone==="d\
oubt"||e.occurrences<=Ve&&Tr(e)}function pl(e){let t=new Set;return{failures:dl(e,({tone:r})=>we(r),t),suspects:dl(e,tg,t)}}var ul,fl,Rr,ml,Yh,hl=m(()=>{"use st\
rict";In();Tn();Cn();ul=2,fl=12,Rr=3,ml=2,Yh=24});function Cr({headline:e,cause:t,account:n}){return e.tone==="title"?t??n.find(({routine:r})=>!r)??e:e}function yl(e){return Cr(e).words.replace(/[\w./\\-]+/g,t=>/[\d./\\]/.
test(t)?"":t)}function gl(e,t){if(e.length===1)return[e];let n=new Map(e.map(s=>[s,[...new Set(t(s))]])),r=Ct([...n.values()].flat(),s=>s),o=s=>(r.get(s)??0)>=e.
length*rg;return Ye(e,s=>n.get(s)?.filter(o).join()??"")}function sg({account:e}){return e.slice(0,og).map(({shape:t})=>t)}function ig([e]){return yl(e).match(new RegExp(
"\\p{L}+","gu"))??[]}function ag(e){let[t,...n]=Ye(e,yl);return bt([t,...n.sort((r,o)=>r.length-o.length)])}function cg(e){let t=e.filter(([n])=>Cr(n).tone==="t\
itle").length;return e.length>ng||t>_n?[bt(e)]:e}function rs(e){let t=Ye(e,r=>Cr(r).shape).flatMap(r=>gl(r,sg)).map(ag),n=Ye(t,([r])=>Cr(r).silhouette).flatMap(
r=>gl(r,ig));return bt(n.map(cg))}var _n,ng,rg,og,bl=m(()=>{"use strict";vn();_n=40,ng=120,rg=.25,og=12});function Je(e,...t){return{lines:t.flat(),within:e}}function gg(e){let t=(n,r,o)=>Math.min(Math.max(e*n,r),o);return{needed:t(.4,8e3,1/0),useful:t(.1,3500,16e3),
spare:t(.07,2e3,6e3)}}function It(e){return e.map(([t])=>t)}function Qt(e){return e.map(({headline:t})=>t)}function os(e){return e.flatMap(({cause:t})=>t??[])}function at(e,t,n=1/0){
return bt(e.map(r=>r[t].slice(0,n)))}function ss(e){let t=({headline:r,account:o})=>[r.heading,r,...o.slice(0,Nr)].map(s=>s?.words).join(`
`),n=r=>It(Ye(r.slice(0,r.length>_n?lg:_n),t)).slice(1);return bt(e.map(n))}function yg(e,t){let r=[...new Set(e.slice(0,fg).flatMap(({headline:o})=>ol(o.words).
slice(0,xl)))].map(o=>t.filter(({words:s,tone:i})=>i!=="pass"&&s.includes(o)));return bt(r.filter(({length:o})=>o<=xl))}function bg(e){let t=n=>n.length>Ve?2:+(n[0].
headline.tone==="plain");return It(rs(e).sort((n,r)=>t(n)-t(r)||r[0].headline.index-n[0].headline.index))}function xg(e){let t=e.filter(({words:r,tone:o})=>xt(r)&&
o!=="pass");return Ye(t,r=>r.listed&&r.tone==="plain"?r.silhouette:r.shape).sort((r,o)=>r.length-o.length).map(([r])=>r)}function Eg(e){let t=e.slice(0,mg).filter(
({headline:o})=>o.tone==="title"),n=t.filter(({cause:o})=>o).map(({headline:o})=>es(o.words)),r=o=>n.some(s=>Math.min(s.length,o.length)>=pg&&(s.includes(o)||o.
includes(s)));return new Set(t.filter(({headline:o,account:s})=>s.length===0&&r(es(o.words))))}function Sg(e,t){let n=t.findIndex(({tone:o})=>o==="pass"),r=t.findLastIndex(
({tone:o})=>o==="pass");return e.every(o=>o.some(({headline:s})=>s.index>n&&s.index<r))}function wg(e,{verdict:t,remarks:n}){let r=e.toSorted((s,i)=>s.length-i.
length).slice(0,hg),o=e.length<=Ve?It(r.filter(({length:s})=>s===1)):[];return[Je(1/0,t,Qt(It(r))),Je(El.useful,n,os(o),at(o,"evidence"))]}function Ag(e,{verdict:t,
remarks:n},r){let o=Eg(e.flatMap(c=>c.slice(0,_n))),[s,i]=[It(e),ss(e)].map(c=>c.filter(l=>!o.has(l))),a=[...It(e),...ss(e)].filter(c=>o.has(c));return[Je(1/0,t.
slice(0,1),Qt(s),os(s),t),Je(r,Qt(i),os(i),at([...s,...i],"evidence")),Je(r,n,Qt(a))]}function Sl(e,t){let{failures:n,suspects:r}=pl(e),o=rs(n),s=cl(e);if(s.green&&
Sg(o,e))return wg(o,s);let i=n.length>0||r.some(({headline:{tone:h}})=>h==="doubt")||e.some(({tone:h})=>h==="tally"),{needed:a,useful:c,spare:l}=i?gg(t):El,d=It(
o),u=bg(r),f=u.slice(0,ug);return[...Ag(o,s,a),Je(c,Qt(f),at(d,"detail",Nr),yg(d,e)),Je(c,at(f,"evidence"),at(ss(o),"detail",Nr)),Je(c,at(d,"detail",dg),at(f,"d\
etail",Nr)),Je(l,Qt(u),at(u,"evidence"),at(d,"libraryFrames")),Je(l,i&&n.length===0?xg(e):[])]}var lg,Nr,dg,ug,fg,xl,mg,pg,hg,El,wl=m(()=>{"use strict";ll();vn();
hl();bl();In();Cn();lg=3,Nr=25,dg=80,ug=8,fg=10,xl=6,mg=1e3,pg=8,hg=4,El={needed:2500,useful:1500,spare:0}});function as(e,t){let{lineCount:n,characters:r}=e;if(n===0)return[];let o=new is(t,n);n<=Lg&&r<=Og&&o.add(e.lines,1/0);for(let{lines:s,within:i}of Sl(il(e.lines),
r))for(let a of s)o.hides(a.number)&&o.add([a],i);return o.closeGaps(e.lines),o.inOrder()}var Lg,Og,is,Al=m(()=>{"use strict";In();wl();Lg=80,Og=8e3,is=class{constructor(t,n){
this.chosen=new Map;this.lines=1;this.budget=t,this.lineCount=n,this.bytes=t.markerBytes}add(t,n){let r=+this.hides(t[0].number-1)+ +this.hides(t[0].number+t.length)-
1,o=this.lines+t.length+r,s=t.reduce((i,a)=>i+this.budget.bytesOf(a),this.bytes+r*this.budget.markerBytes);if(!(o>this.budget.lines||s>Math.min(n,this.budget.bytes))){
for(let i of t)this.chosen.set(i.number,i);this.lines=o,this.bytes=s}}closeGaps(t){for(let n of t){let{number:r}=n;this.hides(r)&&!this.hides(r-1)&&!this.hides(
r+1)&&this.add([n],this.bytes)}}hides(t){return t>=1&&t<=this.lineCount&&!this.chosen.has(t)}inOrder(){return[...this.chosen.values()].sort((t,n)=>t.number-n.number)}}});var Ll,kg,cs,vg,Ir,Rg,Ol,kl,Tg,Cg,Ng,Mn,$n,vl=m(()=>{"use strict";Yo();vr();Tn();Ll=100,kg=15e5,cs=25e5,vg=5e5,Ir=512,Rg={before:30,after:120},Ol={before:3,after:12},
kl=50,Tg=400,Cg=20,Ng=30,Mn=class{constructor(){this.slots=new Int32Array(1<<17)}add(t){let n=t>>>16<<1;return this.slots[n+1]=this.count(t)+1,this.slots[n]=t,this.
slots[n+1]}count(t){let n=t>>>16<<1;return this.slots[n]===t?this.slots[n+1]:0}},$n=class{constructor(){this.held=[];this.recent=[];this.looks=new Mn;this.heldFailures=
new Map;this.newFailures=new Mn;this.oddities=new Mn;this.start={room:kg};this.forFailures={room:cs};this.forRepeats={room:cs};this.forOddities={room:vg};this.payer=
this.start;this.holdUntil=0;this.lineCount=0;this.characters=0}add(t,n){let r=++this.lineCount;this.characters+=t.length+n+1,this.recent[r%Ir]={number:r,text:t,
cut:n},this.judge(t.length>2e3?t.slice(0,2e3):t),this.start.room>0?this.hold(r,this.start):r<=this.holdUntil&&this.hold(r,this.payer)}excerpt(){let{lineCount:t,
characters:n}=this,r=Math.max(1,t-Ir+1),o=this.held.filter(({number:s})=>s<r);for(let s=r;s<=t;s++)o.push(this.recent[s%Ir]);return{lines:o,lineCount:t,characters:n}}judge(t){
let{shape:n,silhouette:r,statuses:o}=Lr(t),s=Nt(n,o),i=this.looks.add(s);i>kl||this.newFailures.count(r)>=Tg||(Xc(t)?this.holdFailure(s,r):i===1&&this.forOddities.
room>0&&this.oddities.add(r)<=Ng&&this.open(Ol,this.forOddities))}holdFailure(t,n){let r=this.heldFailures.get(t)??0,o=r===0?this.forFailures:this.forRepeats;if(r>=
kl||o.room<=0)return;this.heldFailures.set(t,r+1);let s=r===0?this.newFailures.add(n):r;this.open(s<=Cg&&o.room>cs/3?Rg:Ol,o),o.room-=Ll}open({before:t,after:n},r){
let o=Math.max(this.lineCount-t,(this.held.at(-1)?.number??0)+1);for(let s=o;s<this.lineCount;s++)this.hold(s,r);this.lineCount+n<=this.holdUntil||(this.holdUntil=
this.lineCount+n,this.payer=r)}hold(t,n){let{text:r,cut:o}=this.recent[t%Ir];this.held.push({number:t,text:kr(r),cut:o}),n.room-=Math.min(r.length,2e3)+Ll}}});function Tl(e,t){let n=new $n;return Jo(e,r=>n.add(r,0)),as(n.excerpt(),t)}function Rl({text:e,cut:t}){return t?`${e} \u22EF +${t} chars
`:`${e}
`}function ls(e){return e?`\u22EF ${e} line${e===1?"":"s"}
`:""}var _r,ds=m(()=>{"use strict";un();Al();vl();vr();_r=class{constructor(){this.sieve=new $n;this.unfinished=!1}async read(t){let n=new Or((r,o)=>this.sieve.
add(r,o));for await(let r of t)n.write(r);this.unfinished=n.end()}render(t,n=1/0){let r=this.sieve.excerpt(),o=Fe(ls(r.lineCount)),s=as(r,{lines:t,bytes:n,markerBytes:o,
bytesOf:l=>Fe(Rl(l))}),i="",a=0;for(let l of s)i+=ls(l.number-a-1)+Rl(l),a=l.number;return s.length===r.lineCount&&s.every(({cut:l})=>l===0)&&this.unfinished?i.
slice(0,-1):i+ls(r.lineCount-a)}}});var Cl={};ke(Cl,{foldedLog:()=>Ig});function Ig({text:e,count:t},n){let r=be(t),o=Tl(e,{lines:n.maxLines,bytes:n.maxBytes,markerBytes:Vn(t,2*t,0,r),bytesOf:({number:c,
text:l})=>Fe(fn(c,l,r))+1}),s=(c,l)=>c>l?[]:[Ft(c,l,0,r)],i=o.flatMap(({number:c,text:l},d)=>[...s((o[d-1]?.number??0)+1,c-1),fn(c,l,r)]),a=o.at(-1);return{text:a?
[...i,...s(a.number+1,t)].join(`
`):"",shown:o.length}}var Nl=m(()=>{"use strict";ds();un();nt();mn()});async function Mr(e,t,n){if(We(e)!==en)return(await Promise.resolve().then(()=>($c(),Mc))).skeletonOf(e,t,n);let{foldedLog:r}=await Promise.resolve().then(()=>(Nl(),Cl));
return{language:en,...r(t,n),definitions:0,omitted:0}}var en,$r=m(()=>{"use strict";rt();en="log"});function oe(e){return String(Math.round(e)).replace(/\B(?=(\d{3})+$)/g,",")}function _(e,t){return`${oe(e)} ${t}${e===1?"":"s"}`}function Ze(e,t=0){return`${Number(
(e*100).toFixed(t)).toFixed(t)}%`}function J(e){let t=/[\x00-\x1f\x7f-\x9f\u2028\u2029]/g;return e.replace(t,n=>`\\u${n.charCodeAt(0).toString(16).padStart(4,"0")}`)}
function Pr(e){return new Date(e).toISOString().slice(0,10)}var pe=m(()=>{"use strict"});function Il(e,t,{text:n,omitted:r,language:o}){let s=o===en?"its failures and rare lines, less colour codes,":"exact lines",i=r>0?` ${_(r,"definition")} did not\
 fit.`:"";return`This is the skeleton of ${J(e)} (${_(t,"line")}), not a failure: ${s} with their real numbers, the rest left out.${i} Read the ranges you need \
with offset and limit; several fit in one turn. Read with offset: 1 gets any file in full, or page by page if it is past Read's cap.

${n}`}function _l(e,t){return`This Write was held, once: you have seen only the skeleton of ${J(e)}, so replacing the file would lose the ${_(t,"line")} that it\
 hid, bodies included. Use Edit, or Read the whole file first with offset: 1. If you do mean to replace it all, repeat the Write.`}function Ml(e,t){return`This \
change was held: it would put the skeleton's marker "${t}" into ${J(e)}. A marker stands for text that you were not shown, which would be lost. Read those lines\
, then use Edit with the real text.`}var us=m(()=>{"use strict";$r();pe()});function tn({XDG_CACHE_HOME:e,HOME:t,USERPROFILE:n}){let r=t||n,o=e!==void 0&&/^(?:[A-Za-z]:)?[\\/]/.test(e);if(!o&&!r)throw new Error("neither HOME nor XDG_CAC\
HE_HOME is set");let s=`${o?e:`${r}/.cache`}/context-broker`;return{ledger:`${s}/ledger.jsonl`,ledgerParts:`${s}/ledger.d`,state:`${s}/state`}}function $l(e){let t=2166136261,
n=2654435769;for(let r=0;r<e.length;r++)t=Math.imul(t^e.charCodeAt(r),16777619),n=Math.imul(n^e.charCodeAt(r),1540483477)^t>>>15;return[t,n].map(r=>(r>>>0).toString(
16).padStart(8,"0")).join("")}function fs(e,t){return`${$l(e)}-${$l(t)}.jsonl`}var nn=m(()=>{"use strict"});function Dl(e){return e.replace(/\*\*\/|\*\*|\{[^{}]*\}|\[!?[\w-]+\]|[^\w/]/g,t=>t.length>1&&t[0]==="{"?`(?:${t.slice(1,-1).split(",").map(Dl).join("|")})`:t.length>
1&&t[0]==="["?t.replace("!","^").replace(/\w-\w/g,n=>n[0]>n[2]?"":n):_g[t]??`\\${t}`)}function Fl(e,t){let n=Dl(Pl(t).replace(/^(?:[.~]?\/)+|\/+$/g,""));return new RegExp(
`(?:^|/)${n}(?:/|$)`,"is").test(Pl(e))}var _g,Pl,Bl=m(()=>{"use strict";_g={"**/":"(?:.*/)?","**":".*","*":"[^/]*","?":"[^/]"};Pl=e=>e.normalize().replaceAll("\\",
"/")});function Pg(e){return/^(?:md|mdx|markdown)$/.test(We(e))&&($g.test(gn(e))||hn(e.toLowerCase()).includes(".claude"))}function rn(e,t){if(t.disabled)return{pass:"\
CB_DISABLE is set"};let n=t.pass.find(r=>Fl(e,r));return n?{pass:`it matches ${n} in CB_PASS`}:Mg.test(We(e))?{pass:"it is an image, a PDF or a notebook"}:Pg(e)?
{pass:"it instructs the agent"}:void 0}function ms(e,t){let n=ho(e);return n?{pass:`it ${n}`}:e.size<=t.minLines?Wl(t):rn(e.realPath,t)}async function ps(e,t,n){
if(t.count<=n.minLines)return Wl(n);let r=await Mr(e,t,n);if(r.language===en?r.shown===0:r.definitions===r.omitted)return{pass:"it has no definition to show"};let s=Il(
e,t.count,r),i=2*Fe(s);return t.printedLength(i)<i?{pass:"its skeleton would save less than half"}:{text:s,skeleton:r,source:t}}async function hs(e,t,n,r){let o=await Lt(
e,n);return typeof o=="string"?{pass:`it ${o}`}:ps(t,o,r)}async function Dr(e,t,n){let r=await e.stat(t),o=rn(t,n)??ms(r,n)??await hs(e,t,r,n);return"pass"in o?
o:{...o,...r}}var Mg,$g,Wl,Pn=m(()=>{"use strict";$r();un();pe();rt();Jn();Bl();us();Mg=/^(?:png|jpe?g|gif|webp|pdf|ipynb)$/,$g=/^(?:claude(?:\.local)?|agents|skill)\.md$/i;
Wl=({minLines:e})=>({pass:`it has ${_(e,"line")} or fewer (CB_MIN_LINES)`})});async function gs(e,t,n){let{host:r,call:o,facts:s,era:i}=e,a={v:1,agent:o.agent,call:o.id,by:r.nonce,act:t,...i,served:n},c=await r.append(fs(o.session,s.realPath),
a),[l,...d]=c.filter(f=>f.call===o.id&&f.agent===o.agent);if(!l)throw new Error("the event was not stored");let u=l.by===r.nonce&&!d.some(f=>f.by===r.nonce);return{
memory:go(c,o.agent,o.id,i.era),isFirst:u}}function Ul({host:e,call:t,facts:n},r,o){let{session:s,agent:i}=t,a={at:e.now(),servedAt:r.at,session:s,agent:i,path:n.
realPath,refused:r.refused},c=async()=>{let l=await e.project();return{v:1,...await o(),...a,project:l}};return e.record(c).catch(()=>{})}function Dg({input:e}){
return Object.keys(e).filter(n=>n!=="file_path"&&e[n]!==void 0).length===0?"plain":Number(e.offset??1)<=1&&e.limit==null?"whole":"range"}async function Gl(e,t,n){
let{served:r,outcome:o}=t;if(!r)return;let{offset:s,limit:i,allow_large:a}=e.call.input,c=Math.max(1,Number(s)||1),l=c+(Number(i)||1/0)-1;await Ul(e,r,async()=>{
let d=r.refused?void 0:await Lt(e.host,e.facts),u=typeof d=="object"?ve(d,c,l,a?1/0:dn):0,f=n?Math.max(u,r.baseline):u;return{kind:n?"whole":"range",tokens:f,baseline:0,
after:o}})}function Fg({text:e,skeleton:t,source:n},{host:r,facts:o}){let s=o.size>wt,i=s?0:ve(n);return{at:r.now(),baseline:i,refused:s,hidden:n.count-t.shown,
markers:e.match(mo)??[]}}async function Bg(e){let{host:t,path:n,facts:r}=e,o=await hs(t,n,r,t.settings);if("pass"in o||!await t.mayRead(n,r.realPath))return e.memory.
served?jl(e,"whole"):ct;let s=Fg(o,e),{memory:i,isFirst:a}=await gs(e,"plain",s);return pn(i,"plain")==="pass"?(a&&await Gl(e,i,!0),ct):(a&&await Ul(e,s,async()=>({
kind:"skeleton",tokens:De(o.text),baseline:s.baseline})),{kind:"answer",text:o.text,shown:o.skeleton.shown,lines:o.source.count})}async function jl(e,t){let n=e.
facts.size>wt&&!e.call.input.allow_large,r=t==="range"||n?"range":"whole";if(!e.memory.served&&(r==="range"||e.memory.has==="whole"))return ct;let{memory:o,isFirst:s}=await gs(
e,r);return s&&await Gl(e,o,r==="whole"),ct}async function Wg({host:e,facts:t,events:n},r){let o=new Set(n.flatMap(a=>a.served?.markers??[])),s=r.match(mo)?.filter(
a=>o.has(a))??[],i=s.length>0?await Lt(e,t):"";return s.find(a=>typeof i=="string"||!i.text.includes(a))}async function Ug(e,t){let n=await Wg(e,t);if(n)return{
kind:"hold",text:Ml(e.path,n)};if(e.call.tool!=="Write"||!e.memory.served)return ct;let{memory:r}=await gs(e,"write");return pn(r,"write")==="pass"?ct:{kind:"ho\
ld",text:_l(e.path,e.memory.served.hidden)}}async function Gg(e,t){let{tool:n,input:r}=t,o=r.file_path,s=String((n==="Write"?r.content:r.new_string)??"");if(!(n===
"Read"||n==="Write"||n==="Edit"&&s.includes("\u22EF"))||typeof o!="string"||rn(o,e.settings))return ct;let a=await e.stat(o);if(ms(a,e.settings))return ct;let c=await e.
events(fs(t.session,a.realPath)),l=await e.era(t,c.findLast(({agent:f})=>f===t.agent)),d={host:e,call:t,path:o,facts:a,events:c,era:l,memory:go(c,t.agent,t.id,l.
era)};if(n!=="Read")return Ug(d,s);let u=Dg(t);return pn(d.memory,u)==="skeleton"?Bg(d):jl(d,u)}function Hl(e,t){return Gg(e,t).catch(()=>ct)}var ct,Kl=m(()=>{"\
use strict";At();Pt();mn();Jn();yo();us();nn();Pn();ct={kind:"pass"}});function Fr(e,t,n,r){let o=s=>/^\d{1,15}$/.test(s)&&Number(s)>=n?Number(s):void 0;return{variable:e,meaning:r,initial:t,expects:`a whole number from ${n} up`,parse:o}}
function jg(e){return/^(1|true)$/i.test(e)?!0:/^(0|false)$/i.test(e)?!1:void 0}function Hg(e){return(e.match(/(?:\{[^{}]*\}|[^,])+/g)??[]).map(t=>t.trim()).filter(
Boolean)}function Et(e){let t=[];function n({variable:o,initial:s,expects:i,parse:a}){let c=e[o]?.trim(),l=c?a(c):s;return l===void 0&&t.push(`${o}=${JSON.stringify(
c)} is not ${i}; using ${+s}`),l??s}return{settings:{minLines:n(Xe.minLines),maxLines:n(Xe.maxLines),maxBytes:n(Xe.maxBytes),foldCap:n(Xe.foldCap),pass:n(Xe.pass),
disabled:n(Xe.disabled)},problems:t}}var Xe,on=m(()=>{"use strict";Xe={minLines:Fr("CB_MIN_LINES",350,0,"Files of this many lines or fewer pass."),maxLines:Fr("\
CB_MAX_SKEL_LINES",220,1,"The most lines in a skeleton."),maxBytes:Fr("CB_MAX_SKEL_BYTES",1e4,1,"The most bytes in a skeleton."),foldCap:Fr("CB_FOLD_CAP",300,1,
"The most lines that fold prints."),pass:{variable:"CB_PASS",meaning:"Comma-separated globs of files that always pass.",initial:[],expects:"globs",parse:Hg},disabled:{
variable:"CB_DISABLE",meaning:"1 lets every Read, Write and Edit pass.",initial:!1,expects:"1 or 0",parse:jg}}});function Br(e,t,n){let r=Kn(e,Pe.O_RDONLY|Pe.O_NONBLOCK);try{let o=Buffer.allocUnsafe(n);return o.subarray(0,zn(r,o,0,n,t))}finally{jn(r)}}async function*Dn(e){
let{size:t}=he(e);for(let n=0;n<t;n+=zl)yield Br(e,n,Math.min(zl,t-n))}var Ae,zl,St=m(()=>{"use strict";te();Ae={async stat(e){let t=he(e);return t.isFile()?{realPath:tt.
native(e),kind:"file",size:t.size}:{realPath:e,kind:t.isDirectory()?"directory":"other",size:0}},read:async(e,t)=>Br(e,0,t)},zl=1024*1024});function ys(e){let t=e.startsWith(Yl)&&e.endsWith(ql)?e.slice(Yl.length,-ql.length):"";return/^(?:"[^"`]*"|'[^']*'|[^\s;|&]+)$/.test(t)?t.replace(/^["']|["']$/g,
""):void 0}function Fn(e=""){return ys(e)!==void 0||Kg.test(e.trim())}var Kg,Yl,ql,bs=m(()=>{"use strict";Kg=/^(?:node +)?(?:"[^"`]*\/|'[^']*\/|[^\s"'`;|&]*\/)?cb(?:\.mjs)?["']? +hook$/,
Yl='[ -n "$CB_IN_PROCESS" ] || { export NODE_EXTRA_CA_CERTS=; root=',ql='; node "$root/dist/cb.mjs" hook; rest=$(cat); [ -z "$rest" ] || printf %s "$rest" | nod\
e "$root/dist/fallback/hook/main.mjs"; } 2>/dev/null; exit 0'});function qg(e,t){let n=hn(Vl(t));return Vl(e).replace(/\{.*\}/s,"*").replace(/^[^/]*:|:\*$/g,"*").split("/").every(o=>{let s=o.trim().split(Yg);return/^(?:~|\.{0,2}|[a-z])$/.
test(o.trim())?!0:n.some(i=>s.length===1?i===s[0]:s.every(a=>i.includes(a)))})}function Vg(e,t){let[,n=e,r=""]=zg.exec(e)??[];return(/^read\b/i.test(n)||n.includes(
"*")&&n.split("*").every(s=>"Read".includes(s)))&&t.some(s=>qg(r,s))}function Jg(e=""){if(e.split(/[|,\s]+/).includes("Read")||e==="*")return!0;try{return new RegExp(
e).test("Read")}catch{return!0}}function Wr({hooks:e}){return(e?.PreToolUse??[]).flatMap(t=>Jg(t.matcher)?t.hooks??[]:[])}function Jl(e,t){let{ask:n=[],deny:r=[]}=e.
permissions??{},o=[n,r].flat().find(s=>Vg(s,t));return o?`the rule ${o} could match it`:Wr(e).every(({command:s})=>Fn(s))?void 0:"another PreToolUse hook watche\
s Read"}var zg,Yg,Vl,xs=m(()=>{"use strict";rt();bs();zg=/^\s*([^(]*?)\s*(?:\((.*)\))?\s*$/s,Yg=/\[.*\]|\{.*\}|[!@+?*]\(.*\)|[*?\\!]/s,Vl=e=>e.normalize().toLowerCase()});function Ss(e){return[...new Set(e)].filter(W).map(t=>{try{return{path:t,settings:JSON.parse(new TextDecoder().decode($t(t)).trim()||"{}")??{}}}catch{throw new Error(
`${t} cannot be read as JSON`)}})}function Gr(e){let t=Zg[process.platform]??"/etc/claude-code",n=T(t,"managed-settings.d");return Ss([T(Bn(),"settings.json"),...Es(
e),T(Bn(),"remote-settings.json"),T(t,"managed-settings.json"),...(W(n)?ut(n):[]).filter(r=>r.endsWith(".json")).map(r=>T(n,r))])}function Zl(e){return Ss(ws(e).
map(t=>Es(t)[1]))}function ws(e){return e===ue(e)?[]:[ue(e),...ws(ue(e))]}function Xl(e){let t=[e,...ws(e)].find(o=>W(T(o,".git"))),[n]=Ss([T(process.env.CLAUDE_CONFIG_DIR||
Ur(),".claude.json")]);return n?.settings.projects?.[(t??e).replaceAll("\\","/")]?.hasTrustDialogAccepted?[]:Es(e).slice(0,t?2:1).filter(o=>o!==T(Bn(),"settings\
.json"))}var Zg,Ur,Bn,Es,jr=m(()=>{"use strict";te();ne();Zg={darwin:"/Library/Application Support/ClaudeCode",win32:"C:\\Program Files\\ClaudeCode"},Ur=()=>process.
env.HOME||process.env.USERPROFILE||"",Bn=()=>process.env.CLAUDE_CONFIG_DIR||T(Ur(),".claude"),Es=e=>["settings.json","settings.local.json"].map(t=>T(e,".claude",
t))});function Xg(e,t){let n=Xl(t);return e.flatMap(({path:r,settings:o})=>n.includes(r)?[]:o.permissions?.additionalDirectories??[]).map(r=>ge(t,r.replace(/^~(?=[\\/]|$)/,
Ur))).filter(W)}function Ql(e,t,n){let r=e.map(s=>tt.native(s)),o=(s,i)=>i.some(a=>Bt(s,a));return o(n,r)&&o(t,[...e,...r])}function Hr(e,t,n){let r=Gr(n),o=ge(
e);if(!(Ql([n],o,t)||Ql([n,...Xg(r,n)],o,t)))return"it is outside the project and its additional directories";for(let i of[...r,...Zl(n)]){let a=Jl(i.settings,[
e,o,t]);if(a)return`${a} (${i.path})`}}var As=m(()=>{"use strict";te();ne();xs();rt();jr()});function Ls(e,t){ni(ue(e),{recursive:!0,mode:448});let n=Kn(e,"a+",384);try{let{size:r}=ti(n),o=new Uint8Array([10]);r>0&&zn(n,o,0,1,r-1),qn(n,`${o[0]===10?"":`\

`}${JSON.stringify(t)}
`)}finally{jn(n)}}function Os(e){return W(e)?pi($t(e,"utf8")):[]}function ed(e,t){let n=t.split("-")[0],r=ut(e).filter(o=>o!==t);if(!r.some(o=>o.startsWith(n)))
for(let o of r)try{he(T(e,o)).mtimeMs<Date.now()-2592e6&&ri(T(e,o))}catch{}}var td=m(()=>{"use strict";te();ne();yo();nn();k()});function od(e,t){return t?`${e.replace(/\.jsonl$/,"")}/subagents/agent-${t}.jsonl`:e}function sd(e,t){let n=he(e,{throwIfNoEntry:!1})?.size??0,r=t?.era??0;for(let o=t?.
seen??n;o<n;o+=rd){let s=Math.max(0,o-nd.length+1);if(Br(e,s,Math.min(n,o+rd)-s).includes(nd))return{era:r+1,seen:n}}return{era:r,seen:n}}var nd,rd,id=m(()=>{"u\
se strict";te();St();nd='"subtype":"compact_boundary"',rd=4*1024*1024});var ad={};ke(ad,{run:()=>ks});function ey({cwd:e=".",transcript_path:t=""}){let n=ge(process.env.CLAUDE_PROJECT_DIR||e),r=tn(process.env);return{settings:Et(process.
env).settings,nonce:Math.random().toString(36).slice(2),now:Date.now,project:async()=>n,stat:o=>Ae.stat(ge(e,o)),read:Ae.read,mayRead:async(o,s)=>Hr(ge(e,o),s,n)===
void 0,era:async({agent:o},s)=>sd(od(t,o),s),events:async o=>Os(T(r.state,o)),async append(o,s){Ls(T(r.state,o),s);let i=Os(T(r.state,o));return i.length===1&&ed(
r.state,o),i},record:async o=>Ls(r.ledger,await o())}}async function ks(){try{let e=JSON.parse(new TextDecoder().decode($t(0)));if(process.env.CB_IN_PROCESS)return 0;
let t=ey(e),{tool_name:n,tool_use_id:r=t.nonce,session_id:o,agent_id:s=""}=e,i=await Hl(t,{tool:n,input:e.tool_input,id:r,session:o,agent:s});if(i.kind==="pass")
return 0;let a={hookEventName:"PreToolUse",permissionDecision:"deny",permissionDecisionReason:i.text},c=Buffer.from(`${JSON.stringify({hookSpecificOutput:a})}
`);for(let l=0;l<c.length;)l+=qn(1,c,l)}catch{}return 0}var vs=m(()=>{"use strict";te();ne();Kl();nn();on();St();As();td();id()});var ud=qu((uA,dd)=>{"use strict";function ty(e,t){var n=e;t.slice(0,-1).forEach(function(o){n=n[o]||{}});var r=t[t.length-1];return r in n}function cd(e){return typeof e==
"number"||/^0x[0-9a-f]+$/i.test(e)?!0:/^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(e[-+]?\d+)?$/.test(e)}function ld(e,t){return t==="constructor"&&typeof e[t]=="function"||t===
"__proto__"}dd.exports=function(e,t){t||(t={});var n={bools:{},strings:{},unknownFn:null};typeof t.unknown=="function"&&(n.unknownFn=t.unknown),typeof t.boolean==
"boolean"&&t.boolean?n.allBools=!0:[].concat(t.boolean).filter(Boolean).forEach(function(L){n.bools[L]=!0});var r={};function o(L){return r[L].some(function(D){
return n.bools[D]})}Object.keys(t.alias||{}).forEach(function(L){r[L]=[].concat(t.alias[L]),r[L].forEach(function(D){r[D]=[L].concat(r[L].filter(function(Oe){return D!==
Oe}))})}),[].concat(t.string).filter(Boolean).forEach(function(L){n.strings[L]=!0,r[L]&&[].concat(r[L]).forEach(function(D){n.strings[D]=!0})});var s=t.default||
{},i={_:[]};function a(L,D){return n.allBools&&/^--[^=]+$/.test(D)||n.strings[L]||n.bools[L]||r[L]}function c(L,D,Oe){for(var M=L,cn=0;cn<D.length-1;cn++){var $e=D[cn];
if(ld(M,$e))return;M[$e]===void 0&&(M[$e]={}),(M[$e]===Object.prototype||M[$e]===Number.prototype||M[$e]===String.prototype)&&(M[$e]={}),M[$e]===Array.prototype&&
(M[$e]=[]),M=M[$e]}var et=D[D.length-1];ld(M,et)||((M===Object.prototype||M===Number.prototype||M===String.prototype)&&(M={}),M===Array.prototype&&(M=[]),M[et]===
void 0||n.bools[et]||typeof M[et]=="boolean"?M[et]=Oe:Array.isArray(M[et])?M[et].push(Oe):M[et]=[M[et],Oe])}function l(L,D,Oe){if(!(Oe&&n.unknownFn&&!a(L,Oe)&&n.
unknownFn(Oe)===!1)){var M=!n.strings[L]&&cd(D)?Number(D):D;c(i,L.split("."),M),(r[L]||[]).forEach(function(cn){c(i,cn.split("."),M)})}}Object.keys(n.bools).forEach(
function(L){l(L,s[L]===void 0?!1:s[L])});var d=[];e.indexOf("--")!==-1&&(d=e.slice(e.indexOf("--")+1),e=e.slice(0,e.indexOf("--")));for(var u=0;u<e.length;u++){
var f=e[u],h,g;if(/^--.+=/.test(f)){var R=f.match(/^--([^=]+)=([\s\S]*)$/);h=R[1];var b=R[2];n.bools[h]&&(b=b!=="false"),l(h,b,f)}else if(/^--no-.+/.test(f))h=f.
match(/^--no-(.+)/)[1],l(h,!1,f);else if(/^--.+/.test(f))h=f.match(/^--(.+)/)[1],g=e[u+1],g!==void 0&&!/^(-|--)[^-]/.test(g)&&!n.bools[h]&&!n.allBools&&(!r[h]||
!o(h))?(l(h,g,f),u+=1):/^(true|false)$/.test(g)?(l(h,g==="true",f),u+=1):l(h,n.strings[h]?"":!0,f);else if(/^-[^-]+/.test(f)){for(var S=f.slice(1,-1).split(""),
P=!1,ae=0;ae<S.length;ae++){if(g=f.slice(ae+2),g==="-"){l(S[ae],g,f);continue}if(/[A-Za-z]/.test(S[ae])&&g[0]==="="){l(S[ae],g.slice(1),f),P=!0;break}if(/[A-Za-z]/.
test(S[ae])&&/-?\d+(\.\d*)?(e-?\d+)?$/.test(g)){l(S[ae],g,f),P=!0;break}if(S[ae+1]&&S[ae+1].match(/\W/)){l(S[ae],f.slice(ae+2),f),P=!0;break}else l(S[ae],n.strings[S[ae]]?
"":!0,f)}h=f.slice(-1)[0],!P&&h!=="-"&&(e[u+1]&&!/^(-|--)[^-]/.test(e[u+1])&&!n.bools[h]&&(!r[h]||!o(h))?(l(h,e[u+1],f),u+=1):e[u+1]&&/^(true|false)$/.test(e[u+
1])?(l(h,e[u+1]==="true",f),u+=1):l(h,n.strings[h]?"":!0,f))}else if((!n.unknownFn||n.unknownFn(f)!==!1)&&i._.push(n.strings._||!cd(f)?f:Number(f)),t.stopEarly){
i._.push.apply(i._,e.slice(u+1));break}}return Object.keys(s).forEach(function(L){ty(i,L.split("."))||(c(i,L.split("."),s[L]),(r[L]||[]).forEach(function(D){c(i,
D.split("."),s[L])}))}),t["--"]?i["--"]=d.slice():d.forEach(function(L){i._.push(L)}),i}});var md,fd=m(()=>{md={name:"context-broker",version:"0.1.0",description:"Answers Claude Code's big Reads with the file's skeleton, so that it reads only the rang\
es it needs.",keywords:["claude-code","plugin","tokens","outline","skeleton"],license:"MIT",type:"module",bin:{cb:"dist/cb.mjs"},files:[".claude-plugin/*.json",
"dist","docs","hooks"],engines:{node:">=20.16"},scripts:{build:"node esbuild.config.mjs",test:"c8 node --import tsx --test --test-reporter=spec test/*.test.ts",
"test:e2e":"node --import tsx --test --test-reporter=spec --test-concurrency=2 test/e2e/*.test.ts",check:"biome ci . && tsc && node esbuild.config.mjs --check",
fuzz:"tsx bench/fuzz.ts",format:"biome check --write .","bench:speed":"tsx bench/speed.ts","bench:quality":"tsx bench/quality.ts","bench:logs":"tsx bench/logs.t\
s"},c8:{include:["src"],reporter:["text-summary"]},devDependencies:{"@biomejs/biome":"2.6.11","@types/minimist":"1.2.5","@types/node":"20.19.43",c8:"12.0.0",esbuild:"\
0.28.2","fast-check":"4.11.1",minimist:"1.2.8",tsx:"4.23.16",typescript:"7.1.2"}}});var se,le,lt=m(()=>{"use strict";se=class extends Error{},le=class extends Error{}});function zr(e){!process.stderr.isTTY||Date.now()-Kr<100||(Kr=Date.now(),process.stderr.write(`\r\x1B[K${e}`))}function sn(){Kr>0&&process.stderr.write("\r\x1B[K"),
Kr=0}var Kr,Yr=m(()=>{"use strict";Kr=0});function B(e){process.stdout.write(`${e}
`)}function de(e){sn(),process.stderr.write(`cb: ${J(e)}
`)}function Wn(e,t){de(`skipped ${e}: ${ie(t)}`)}function ie(e){let{code:t="",message:n=String(e)}=e;return ry[t]??n}function an(e,t){return!process.stdout.isTTY||
process.env.NO_COLOR||process.env.TERM==="dumb"?t:`\x1B[${oy[e]}m${t}\x1B[0m`}var ry,oy,Le=m(()=>{"use strict";pe();Yr();ry={ENOENT:"no such file or folder",ENOTDIR:"\
no such file or folder",EACCES:"permission denied",EPERM:"permission denied",EISDIR:"is a directory",ELOOP:"is a loop of links",ENAMETOOLONG:"the name is too lo\
ng",ENOSPC:"the disk is full",EROFS:"the file system is read-only"};oy={bold:1,red:31,green:32,yellow:33}});async function dt(e,t){try{return await t()}catch(n){throw new se(`${e}: ${ie(n)}`)}}function qr(e){return dt(e,async()=>{let t=await Lt(Ae,await Ae.stat(e));if(typeof t==
"string")throw new se(t);return t})}var _t=m(()=>{"use strict";Jn();St();lt();Le()});var pd={};ke(pd,{run:()=>iy});async function iy({operands:e,flags:t,settings:n}){let r=0;for(let[o,s]of e.entries())try{let i=await qr(s),{language:a,text:c,definitions:l,
omitted:d}=await Mr(s,i,n);if(t.json){B(JSON.stringify({path:s,language:a,lines:i.count,definitions:l,omitted:d,text:c}));continue}e.length>1&&B(`${o>0?`
`:""}${an("bold",`==> ${J(s)} <==`)}`),c&&B(c),i.count===1&&i.line(1).includes("\r")?de(`${s}: ${sy}`):c||de(`${s}: has no definition to show`)}catch(i){de(ie(i)),
r=1}return r}var sy,hd=m(()=>{"use strict";$r();pe();_t();Le();sy="its lines end in CR alone, so Read counts them as one; save it with LF or CRLF"});function gd({definitions:e,members:t}){let n=[];return[...e,...t].sort((o,s)=>o.line-s.line||s.end-o.end).map(o=>{for(;n.length>0&&n[n.length-1].entry.end<o.line;)
n.pop();let s={entry:o,path:[...n.at(-1)?.path??[],...Vr(o.name)].slice(-8)};return o.end>o.line&&n.push(s),s})}function ay({entry:e,path:t},n){let r=Vr(n),o=r.
every((s,i)=>s===t[t.length-r.length+i]);return e.name===n||e.name!==""&&r.length>0&&o}function yd(e,t){let n=gd(e).flatMap(s=>ay(s,t)?s.entry:[]),r=new Set(e.definitions),
o=n.some(s=>r.has(s))?n.filter(s=>r.has(s)):n;return Ts(o.map(s=>Rs(e,s)))}function Rs(e,t){return{first:Math.min(t.start,e.docOf?.(t)[0]??t.start),last:e.endOf?.(
t)??t.end}}function Ts(e){let t=[];for(let n of e.toSorted((r,o)=>r.first-o.first)){let r=t.at(-1);!r||n.first>r.last+1?t.push(n):t[t.length-1]={first:r.first,last:Math.
max(r.last,n.last)}}return t}function cy(e,t){let n=Array.from({length:t.length+1},(r,o)=>o);for(let r=0;r<e.length;r++){let o=[r+1];for(let s=0;s<t.length;s++)
o.push(Math.min(o[s]+1,n[s+1]+1,n[s]+ +(e[r]!==t[s])));n=o}return n[t.length]}function bd(e,t){let n=Vr(t),r=(n.at(-1)??t).toLowerCase(),o=Math.max(2,r.length/3),
s=gd(e).flatMap(({entry:i,path:a})=>{let c=(Vr(i.name).at(-1)??"").toLowerCase(),l=Math.abs(c.length-r.length),d=l>o?l:cy(c,r);return c!==""&&(d<=o||c.includes(
r))?{distance:d,label:n.length>1?a.slice(-2).join("."):i.name}:[]});return[...new Set(s.sort((i,a)=>i.distance-a.distance).map(({label:i})=>i))].slice(0,8)}var Vr,
Cs=m(()=>{"use strict";Vr=e=>e.split(/::|[.#]/).filter(Boolean)});var Sd={};ke(Sd,{run:()=>uy});function Ed(e,t){if(!/^\d+$/.test(e)||Number(e)<1)throw new le(`${t} is a whole number from 1 up, not ${e}`);return Number(e)}function ly(e,t,n,r){
if(n>t.count)throw new se(`${e}: has ${_(t.count,"line")}, so no line ${n}`);return[{first:n,last:Math.min(t.count,n+r-1)}]}function dy(e,t,n){let r=qt(e,t.text).
outline(t),o=yd(r,n);if(o.length>0)return o;if(/^\d+$/.test(n))throw new le(`give a number of lines too: cb read FILE ${n} N`);let s=bd(r,n),i=s.length>0?`near \
it: ${s.join(", ")}`:"cb skeleton lists what it has";throw new se(`${e}: has no definition named ${n}; ${i}`)}async function uy({operands:[e,t,n]}){let r=n===void 0?
void 0:[Ed(t,"START"),Ed(n,"N")],o=await qr(e),s=r?ly(e,o,...r):dy(e,o,t),i=be(o.count);for(let[a,{first:c,last:l}]of s.entries()){a>0&&B(Ft(s[a-1].last+1,c-1,0,
i));for(let d=c;d<=l;d+=xd){let u=Math.min(xd,l-d+1);B(Array.from({length:u},(f,h)=>po(d+h,o.line(d+h),i)).join(`
`))}}return 0}var xd,wd=m(()=>{"use strict";Er();Cs();mn();pe();nt();lt();_t();Le();xd=1e4});var Ns,Ad,Ld,Is,Jr=m(()=>{Ns=e=>process.getBuiltinModule("node:child_process")[e],Ad=Ns("execFileSync"),Ld=Ns("spawn"),Is=Ns("spawnSync")});var fy,Od,kd=m(()=>{fy=e=>process.getBuiltinModule("node:events")[e],Od=fy("once")});var vd,Rd,Zr,Xr=m(()=>{vd=e=>process.getBuiltinModule("node:os")[e],Rd=vd("constants"),Zr=vd("tmpdir")});var my,_s,Td=m(()=>{my=e=>process.getBuiltinModule("node:fs/promises")[e],_s=my("open")});var py,Cd,Nd=m(()=>{py=e=>process.getBuiltinModule("node:timers/promises")[e],Cd=py("setTimeout")});async function*by(e,t){let n=new Uint8Array(gy),r=new TextDecoder;for(let o=-1,s=!1;o!==0&&!s;)s=t(),o=await e.read(n).then(({bytesRead:i})=>i,xy),o>0&&(yield r.
decode(n.subarray(0,o),{stream:!0}));yield r.decode(),await e.close()}function xy(e){if(e.code!=="EAGAIN")throw e;return Cd(yy,-1)}async function Id(){if(process.
platform==="win32")return;let e;try{e=Hn(T(Zr(),"cb-fold-"));let t=T(e,"output");Ad("mkfifo",[t],{stdio:"ignore"});let n=await _s(t,Pe.O_RDONLY|Pe.O_NONBLOCK),r=await _s(
t,Pe.O_WRONLY),o=1/0,s=()=>(o=Date.now()+hy,r.close());return{fd:r.fd,text:by(n,()=>Date.now()>o),end:s}}catch{return}finally{e&&Yn(e,{recursive:!0})}}var hy,gy,
yy,_d=m(()=>{"use strict";Jr();te();Td();Xr();ne();Nd();hy=1e3,gy=65536,yy=2});async function Sy(e){for(let r of Ey)process.on(r,()=>e.kill(r));let[t,n]=await Od(e,"exit");return t??128+Rd.signals[n]}function wy(e,t){let n=!e||["ENOENT","E\
NOTDIR"].includes(t.code??"");return de(`${e}: ${n?"command not found":ie(t)}`),n?127:126}async function Md([e,...t],n){let r=await Id(),o=r?.fd??"pipe",s=r?[n(
r.text)]:[];try{let i=Ld(e,t,{stdio:["inherit",o,o]});for(let a of[i.stdout,i.stderr])a&&s.push(n(a.setEncoding("utf8")));return await Sy(i)}catch(i){return wy(
e,i)}finally{await Promise.all([r?.end(),...s])}}var Ey,$d=m(()=>{"use strict";Jr();kd();Xr();Le();_d();Ey=["SIGINT","SIGTERM","SIGHUP","SIGQUIT"]});var Pd={};ke(Pd,{run:()=>ky});async function Oy(e,t="-"){try{return await e.read((t==="-"?process.stdin:ei(t,{highWaterMark:1<<18})).setEncoding("utf8")),0}catch(n){
throw new se(`${t==="-"?"standard input":t}: ${ie(n)}`)}}async function ky({operands:[e],rest:t,settings:n}){if(e!==void 0&&t.length>0)throw new le("give a file\
 or -- and a command, not both");let r=new _r,o=await(t.length>0?Md(t,s=>r.read(s)):Oy(r,e));return process.stdout.write(r.render(n.foldCap,o===0?Ly:Ay)),o}var Ay,
Ly,Dd=m(()=>{"use strict";te();ds();lt();$d();Le();Ay=9400,Ly=29e3});function Me(e,t=0){let n=(e[0]??[]).map((o,s)=>Math.max(...e.map(i=>i[s].length))),r=(o,s)=>s<t?o.padStart(n[s]):o.padEnd(n[s]);return e.map(o=>o.map(r).join(" \
 ").trimEnd())}function Qe(e,t){return t.length>0?["",e,...t.map(n=>`  ${n}`)]:[]}var Un=m(()=>{"use strict"});function Wd(e,t){return t.readTokens-t.skeletonTokens-(e.readTokens-e.skeletonTokens)}function Fd(e,t){return`${oe(e)} \u2192 ${oe(t)} tokens (${Ze(uo(e,t))} sa\
ved)`}function Bd({readTokens:e,skeletonTokens:t}){return[oe(e),"\u2192",oe(t),e>0?Ze(uo(e,t)):"-"]}function Ud(e,t,n){let{files:r,wholeFile:o,refused:s}=e,i=[`${_(
r,"file")} over ${_(t,"line")}`,Fd(e.readTokens,e.skeletonTokens),`scanned in ${Math.round(n)}ms`],a=e.biggest.map(l=>[...Bd(l),J(l.path)]),c=Object.entries(e.languages).
sort(([,l],[,d])=>Wd(l,d)).map(([l,d])=>[...Bd(d),l,_(d.files,"file")]);return[i.join(" \xB7 "),"Tokens are estimates, against what Read would return, and befor\
e any range is read.",`Against whole files: ${Fd(o.tokens,o.skeletonTokens)}.`,`${_(e.omittedDefinitions,"definition")} did not fit.`,...s>0?[`Neither gain nor \
loss: ${_(s,"file")} over 256 KB, which Read refuses.`]:[],...Qe("Biggest savings",Me(a,4)),...Qe("By language",Me(c,4))].join(`
`)}var vy,Qr,Gd=m(()=>{"use strict";Un();pe();At();Pt();vy=10,Qr=class{constructor(){this.files=0;this.readTokens=0;this.skeletonTokens=0;this.wholeFile={tokens:0,
skeletonTokens:0};this.refused=0;this.omittedDefinitions=0;this.biggest=[];this.languages={}}add(t,n,r,o,s){let i=ve(r,1,r.count,1/0),a=De(s),c=n>wt,l={path:t,readTokens:c?
0:Math.min(i,dn),skeletonTokens:c?0:a};this.languages[o.language]??={files:0,readTokens:0,skeletonTokens:0};for(let d of[this,this.languages[o.language]])d.files++,
d.readTokens+=l.readTokens,d.skeletonTokens+=l.skeletonTokens;this.wholeFile.tokens+=i,this.wholeFile.skeletonTokens+=a,this.omittedDefinitions+=o.omitted,c?this.
refused++:this.biggest=[...this.biggest,l].sort(Wd).slice(0,vy)}}});function*eo(e,t){let n=tt.native(e),r=new Set,o=[];function*s(i,a){r.add(a);try{for(let c of ut(i,{withFileTypes:!0})){let[l,d]=[i,a].map(u=>T(u,c.name));c.name===
".git"||r.has(d)||(c.isSymbolicLink()?o.push(l):c.isDirectory()?yield*s(l,d):c.isFile()&&(yield l))}}catch(c){t(i,c)}}yield*s(e,n);for(let i of o)try{let a=tt.native(
i);if(r.has(a)||r.has(ue(a))||Bt(n,a))continue;he(a).isDirectory()?yield*s(i,a):yield i,r.add(a)}catch(a){a.code!=="ELOOP"&&t(i,a)}}var Ms=m(()=>{"use strict";te();
ne();rt()});var jd={};ke(jd,{run:()=>Ry});async function Ry({operands:[e],flags:t,settings:n}){if(!(await dt(e,()=>he(e))).isDirectory())throw new se(`${e}: is not a folder`);
n.disabled&&de("CB_DISABLE is set, so every file passes");let r=Date.now(),o=new Qr,s={scanned:0,unreadable:0},i=(c,l)=>{s.unreadable++,Wn(c,l)};for(let c of eo(
ge(e),i)){zr(`${_(++s.scanned,"file")} scanned`);let l=await Dr(Ae,c,n).catch(d=>i(c,d));!l||"pass"in l||o.add(ii(e,c),l.size,l.source,l.skeleton,l.text)}sn();let a=Date.
now()-r;return t.json?B(JSON.stringify({...o,...s,milliseconds:a})):B(Ud(o,n.minLines,a)),0}var Hd=m(()=>{"use strict";te();ne();Pn();Gd();St();Ms();pe();lt();_t();
Le();Yr()});function Ty(e){if(e.length===1)return e[0];let t=new Uint8Array(e.reduce((r,{length:o})=>r+o,0)),n=0;for(let r of e)t.set(r,n),n+=r.length;return t}async function*to(e){
let t=r=>new TextDecoder().decode(Ty(r)).split(`
`).filter(o=>o.trim()!==""),n=[];for await(let r of e){let o=r.lastIndexOf(10)+1;o>0&&(yield t([...n,r.subarray(0,o)]),n=[]),n.push(r.subarray(o))}yield t(n)}var $s=m(
()=>{"use strict";k()});function Kd({name:e,input:t},n){return e==="Write"?[n.text]:(e==="MultiEdit"&&Array.isArray(t.edits)?t.edits:e==="Edit"?[t]:[]).map(o=>o?.old_string).filter(o=>typeof o==
"string"&&o!=="")}function zd(e,t,n){if(n.length===0)return 0;let r=qt(e,t.text).outline(t),o=t.starts.subarray(1,t.count+1),s=a=>{let c=kn(o,a+1),l=r.definitions.
findLast(({start:d,end:u})=>d<=c&&c<=u);return l?Rs(r,l):{first:c,last:c}},i=n.flatMap(a=>{let c=t.text.indexOf(a);if(c<0)return[];let[l,d]=[c+a.length-a.trimStart().
length,c+a.trimEnd().length-1].map(s);return{first:Math.min(l.first,d.first),last:Math.max(l.last,d.last)}});return Ts(i).reduce((a,{first:c,last:l})=>a+ve(t,c,
l),0)}var Ps=m(()=>{"use strict";Er();At();Cs();Go()});function Ny({type:e,subtype:t,message:n,uuid:r,...o}){let s=o.isSidechain?`agent ${o.agentId}`:"";if(t==="compact_boundary"||o.isCompactSummary)return{agent:s,kind:"\
compaction"};if(e==="user"){let l=Ds(n.content,"tool_result").filter(d=>!d.is_error);return{agent:s,kind:"results",results:l.map(d=>({id:`${d.tool_use_id}`,text:Cy(
d)}))}}if(e!=="assistant")return e==="system"?{agent:s,kind:"notice"}:void 0;let i=n.id??r,a={input:no(n.usage?.input_tokens),cacheWrite:no(n.usage?.cache_creation_input_tokens),
cacheRead:no(n.usage?.cache_read_input_tokens),output:no(n.usage?.output_tokens)},c=Ds(n.content,"tool_use").map(l=>({id:`${l.id}`,name:`${l.name}`,input:l.input??
{}}));return i===void 0?void 0:{agent:s,kind:"reply",id:i,usage:a,calls:c}}function Yd(e){try{return Ny(JSON.parse(e))}catch{return}}function qd(e){let t=[];for(let n of e.
split(`
`)){let[r,o]=Iy.exec(n)??[""];Number(o)===t.length+1&&t.push(n.slice(r.length))}return t}var no,Ds,Cy,Iy,Fs=m(()=>{"use strict";no=e=>typeof e=="number"&&e>0?e:
0,Ds=(e,t)=>typeof e=="string"?[]:(e??[]).filter(n=>n.type===t),Cy=({content:e})=>typeof e=="string"?e:Ds(e,"text").map(({text:t})=>t).join(`
`);Iy=/^ *(\d+)[\u2192\t]/});var ro,Vd=m(()=>{"use strict";nt();Ps();Fs();ro=class{constructor(t){this.turns=new Map;this.reads=[];this.calls=new Set;this.waiting=new Map;this.firstReads=new Map;
this.minLines=t}add(t){if(t.kind==="results")for(let{id:r,text:o}of t.results)this.addResult(r,o);if(t.kind!=="reply")return;let n=this.turns.get(t.id);(n?t.usage.
output>=n.output:Object.values(t.usage).some(Boolean))&&this.turns.set(t.id,t.usage);for(let r of t.calls)this.calls.has(r.id)||this.addCall(r)}addCall(t){let{file_path:n,
...r}=t.input;if(this.calls.add(t.id),typeof n!="string")return;t.name==="Read"&&Object.keys(r).length===0&&this.waiting.set(t.id,n);let o=this.firstReads.get(n);
o?.replaced.push(...Kd(t,o.source))}addResult(t,n){let r=this.waiting.get(t);if(r===void 0)return;this.waiting.delete(t);let o=qd(n);if(o.length<=this.minLines)
return;let s=new Dt(o.join(`
`)),i={id:t,path:r,source:s,turn:this.turns.size,isRepeat:this.firstReads.has(r),replaced:[]};this.reads.push(i),i.isRepeat||this.firstReads.set(r,i)}}});function Zd({input:e,cacheWrite:t,cacheRead:n,output:r}){return e*ye.input+t*ye.cacheWrite+n*ye.cacheRead+r*ye.output}function Ws({input:e,cacheWrite:t}){return t>=
e?ye.cacheWrite:ye.input}function Xd(e,t){return e.cacheRead>0&&e.cacheRead>=Bs(t)/2?ye.cacheRead:Ws(e)}function Us({carry:e,context:t,resendPrice:n},r,o){return e===
0?0:(t+r)*n+Jd*ye.output+(Jd+o)*e}var Jd,Bs,Qd=m(()=>{"use strict";At();Jd=100,Bs=({input:e,cacheWrite:t,cacheRead:n})=>e+t+n});var _y,oo,eu=m(()=>{"use strict";Pn();At();Pt();$s();Vd();Ps();Qd();Fs();_y=100,oo=class{constructor(t){this.counts={transcripts:0,cost:0,skippedRows:0};this.turns=
new Set;this.reads=new Map;this.settings={...t,disabled:!1}}async addTranscript(t){let n=new Map;this.counts.transcripts++;for await(let r of to(t)){let o=r.map(
Yd).filter(s=>s!==void 0);this.counts.skippedRows+=r.length-o.length;for(let s of o){let i=n.get(s.agent)??new ro(this.settings.minLines);n.set(s.agent,i),i.add(
s),s.kind==="compaction"&&n.delete(s.agent)&&await this.settle(i)}}for(let r of n.values())await this.settle(r)}findings(){let t=[...this.reads.values()].filter(
r=>r!==void 0),n=r=>{let o=t.reduce((s,i)=>s+(i.whole-i.skeleton)*i.carry-r(i),0);return this.counts.cost>0?o/this.counts.cost:0};return{...this.counts,turns:this.
turns.size,bigReads:this.reads.size,skeletons:t.length,best:n(()=>0),likely:n(r=>Us(r,r.skeleton,r.edited||r.sample)),worst:n(r=>Us(r,r.skeleton,r.whole))}}async settle({
turns:t,reads:n}){let r=[...t.values()],o=[...t.keys()].map(i=>!this.turns.has(i));for(let i of t.keys())this.turns.add(i);let s=new Float64Array(r.length+2);for(let i=r.
length-1;i>=0;i--)s[i]=s[i+1]+(o[i]?Xd(r[i],r[i-1]??r[i]):0),o[i]&&(this.counts.cost+=Zd(r[i]));for(let i of n){this.reads.has(i.id)||this.reads.set(i.id,await this.
serve(i,r[i.turn-1]));let a=this.reads.get(i.id),c=r[i.turn];!a||!c||(a.carry+=(o[i.turn]?Ws(c):0)+s[i.turn+1],a.resendPrice=c.cacheRead+c.cacheWrite>0?ye.cacheRead:
ye.input,a.edited=Math.max(a.edited,zd(i.path,i.source,i.replaced)))}}async serve({path:t,source:n,isRepeat:r},o){if(r)return;let s=rn(t,this.settings)??await ps(
t,n,this.settings);if("pass"in s)return;let i=ve(n),a=i*Math.min(1,_y/n.count),c=o?Bs(o)+o.output:0;return{whole:i,skeleton:De(s.text),sample:a,edited:0,carry:0,
context:c,resendPrice:0}}}});function tu(e,t){let{transcripts:n,turns:r,bigReads:o,skeletons:s,skippedRows:i}=e,a=[[Ze(e.best,1),"best","the skeleton was enough"],[Ze(e.likely,1),"likely","\
one more turn reads the definitions that were later edited, or 100 lines"],[Ze(e.worst,1),"worst","every file is read again whole"]],c=`${_(o,"plain Read")} ove\
r ${_(t,"line")}`;return[`${_(n,"transcript")} \xB7 ${_(r,"turn")} \xB7 ${c} \xB7 ${oe(s)} would get a skeleton`,...Qe("Share of the total cost saved (estimated\
; below zero is a loss)",Me(a,1)),...i>0?["",`Skipped: ${_(i,"row")}, broken or of a kind that holds no message.`]:[]].join(`
`)}var nu=m(()=>{"use strict";Un();pe()});var ru={};ke(ru,{run:()=>$y});async function My(e){let{kind:t}=await dt(e,()=>Ae.stat(e));if(t==="other")throw new se(`${e}: is neither a file nor a folder`);return t===
"file"?[e]:[...eo(e,Wn)].filter(n=>We(n)==="jsonl")}async function $y({operands:e,flags:t,settings:n}){let r=e[0]??T(Bn(),"projects"),o=await My(r);o.length===0&&
de(`${r}: holds no transcript (*.jsonl)`);let s=new oo(n);for(let[i,a]of o.entries())zr(`transcript ${i+1} of ${o.length}`),await s.addTranscript(Dn(a)).catch(c=>Wn(
a,c));return sn(),B(t.json?JSON.stringify(s.findings()):tu(s.findings(),n.minLines)),0}var ou=m(()=>{"use strict";ne();St();jr();Ms();eu();nu();rt();lt();_t();Le();
Yr()});function su(e){return Me(e.map(({savedTokens:t,reads:n,path:r})=>[oe(t),_(n,"skeleton"),J(r)]),1)}function Fy(e){let t=Math.max(1,...e.map(({savedTokens:r})=>Math.
abs(r))),n=r=>(r<0?"\u2591":"\u2588").repeat(Math.ceil(Math.abs(r)/t*Dy));return Me(e.map(({day:r,savedTokens:o})=>[Pr(r),oe(o),n(o)]),2)}function iu(e){let{reads:t,
savedTokens:n,baselineTokens:r,refused:o,skippedRows:s}=e,i=Ze(r&&Math.abs(n)/r),a=(d,u)=>[oe(d),Ze(d/t),u],c=[a(e.enough,"the skeleton was enough"),a(e.ranged,
"ranges were read"),a(e.whole,"the whole file was read after all")],l=[t===0&&"Nothing is recorded here yet. With the plugin installed, each big Read adds to th\
e ledger; `cb doctor` checks the install.",o>0&&`Counted as neither gain nor loss: ${_(o,"skeleton")} of files over 256 KB, which Read refuses.`,s>0&&`Skipped: ${_(
s,"unreadable row")}.`].filter(d=>d!==!1);return[`${_(t,"skeleton")} \xB7 ${oe(Math.abs(n))} tokens ${n<0?"lost":"saved"}, net (estimated; ${i} of what Read wou\
ld have returned)`,...Qe("What followed",t>0?Me(c,2):[]),...Qe("Best files",su(e.best)),...Qe("Worst files",su(e.worst)),...Qe("By day (UTC)",Fy(e.days.slice(-Py))),
...l.length>0?["",...l]:[]].join(`
`)}var Py,Dy,au=m(()=>{"use strict";Un();pe();Py=14,Dy=30});function cu({refused:e,after:t,baseline:n,tokens:r}){return e||t==="whole"?0:n-r}function lu(e){try{let t=JSON.parse(e),n=[t.tokens,t.baseline].every(Number.isFinite)&&
Math.max(Math.abs(t.at),Math.abs(t.servedAt))<Wy,r=typeof t.path=="string"&&typeof t.project=="string";return t.v===1&&By.includes(t.kind)&&n&&r?t:void 0}catch{
return}}var By,Wy,du=m(()=>{"use strict";By=["skeleton","range","whole"],Wy=8e15});var uu,fu,Gs,so,mu=m(()=>{"use strict";$s();rt();du();uu=864e5,fu=5,Gs=5e4,so=class{constructor(t={}){this.counts={reads:0,savedTokens:0,baselineTokens:0,refused:0,
skippedRows:0,lastAt:0};this.outcomes={skeleton:0,range:0,whole:0};this.files=new Map;this.days=new Map;this.filter=t}async addFile(t){let{since:n=-1/0,project:r}=this.
filter;for await(let o of to(t))for(let s of o.map(lu))s?s.servedAt>=n&&(r===void 0||Bt(s.project,r))&&this.add(s):this.counts.skippedRows++}stats(){let t=this.
ranked(),{skeleton:n,range:r,whole:o}=this.outcomes;return{...this.counts,enough:Math.max(0,n),ranged:Math.max(0,r),whole:o,best:t.slice(0,fu).filter(({savedTokens:s})=>s>
0),worst:t.slice(-fu).filter(({savedTokens:s})=>s<0).reverse(),days:[...this.days].sort(([s],[i])=>s-i).map(([s,i])=>({day:s,savedTokens:i}))}}add(t){let{counts:n,
outcomes:r}=this,o=cu(t),s=t.kind==="skeleton"?1:0;if(n.lastAt=Math.max(n.lastAt,t.at),n.reads+=s,n.savedTokens+=o,t.after!=="whole"&&(r[t.kind]++,t.after&&r[t.
after]--),t.refused){n.refused+=s;return}n.baselineTokens+=t.baseline;let i=Math.floor(t.servedAt/uu)*uu;this.days.set(i,(this.days.get(i)??0)+o);let a=this.files.
get(t.path)??this.track(t.path);a.reads+=s,a.savedTokens+=o}track(t){if(this.files.size>=Gs){let r=this.ranked().toSpliced(Gs/4,Gs/2);this.files=new Map(r.map(o=>[
o.path,o]))}let n={path:t,reads:0,savedTokens:0};return this.files.set(t,n),n}ranked(){return[...this.files.values()].sort((t,n)=>n.savedTokens-t.savedTokens)}}});async function io({ledger:e,ledgerParts:t},n){let r=(W(t)?ut(t):[]).filter(s=>s.endsWith(".jsonl")),o=new so(n);W(e)&&await o.addFile(Dn(e));for(let s of r)await o.
addFile(Dn(T(t,s)));return o.stats()}var js=m(()=>{"use strict";te();ne();mu();St()});var pu={};ke(pu,{run:()=>Hy});function Gy(e){let[,t,n]=/^(\d+)([hdw])$/.exec(e.toLowerCase())??[];if(n)return Date.now()-Number(t)*Uy[n]*36e5;let r=/^\d{4}-\d\d-\d\d/.
test(e)?Date.parse(e):NaN;if(Number.isNaN(r))throw new le(`--since takes a date (2026-01-31) or a span (12h, 7d, 2w), not ${e}`);return r}async function Hy({flags:{
since:e,project:t,json:n}}){let r={since:typeof e=="string"?Gy(e):void 0,project:typeof t=="string"?jy(t):void 0},o=tn(process.env),s=await dt(o.ledger,()=>io(o,
r)),i=s.days.map(({day:a,savedTokens:c})=>({day:Pr(a),savedTokens:c}));return B(n?JSON.stringify({...s,days:i}):iu(s)),0}var Uy,jy,hu=m(()=>{"use strict";te();ne();
nn();au();js();pe();lt();_t();Le();Uy={h:1,d:24,w:168};jy=e=>W(e)?tt.native(e):ge(e)});var Ky,gu,yu=m(()=>{Ky=e=>process.getBuiltinModule("node:url")[e],gu=Ky("fileURLToPath")});async function bu(e,t,n){let r=await dt(e,()=>Dr(Ae,ge(e),n));if("pass"in r)return J(`A Read of ${e} passes: ${r.pass}.`);let{source:o,skeleton:s,realPath:i,size:a}=r,
c=a>wt?"a refusal (over 256 KB)":oe(ve(o)),l=Hr(e,i,t);return[`A first plain Read of ${e} gets its skeleton: it has ${_(o.count,"line")}, over ${n.minLines} (CB\
_MIN_LINES).`,`As ${s.language}: ${_(s.shown,"line")} shown, about ${oe(De(r.text))} tokens in place of ${c}.`,...l?[`Where the command hook serves, and not the\
 module, it passes: ${l}.`]:[]].map(J).join(`
`)}var xu=m(()=>{"use strict";ne();Pn();At();Pt();St();As();pe();_t()});function Hs(e){return/^[\w@%+:,./-]+$/.test(e)?e:new RegExp("\\p{Cc}","u").test(e)?`$'${e.replace(/['\\]/g,"\\$&").replaceAll(`
`,"\\n").replace(new RegExp("\\p{Cc}","gu"),n=>encodeURIComponent(n).replaceAll("%","\\x"))}'`:`'${e.replaceAll("'","'\\''")}'`}var Eu=m(()=>{"use strict"});function Ks(e){return e.flatMap(({path:n,settings:r})=>Object.entries(r.enabledPlugins??{}).map(([o,s])=>({id:o,isOn:s!==!1,path:n}))).findLast(({id:n})=>n.startsWith(
"context-broker@"))}function zy({path:e,settings:t}){return Wr(t).flatMap(({command:n=""})=>{if(!Fn(n))return[];let r=ys(n);if(!r||!si(r)||W(T(r,"dist")))return{
topic:Mt,text:`a manual hook, in ${e}`};let o=`the manual hook in ${e} points at ${r}, which has no dist folder`;return{topic:Mt,text:o,fix:"Set root= in that h\
ook to context-broker's folder."}})}function Su(e,t,n){let r=Ks(e),o=e.flatMap(zy);if(r?.isOn&&o.unshift({topic:Mt,text:`the plugin, enabled in ${r.path}`}),o.length===
0){let a=`claude plugin marketplace add ${Hs(t)} && claude plugin install context-broker@context-broker`;return r?[{topic:Mt,text:`the plugin is disabled in ${r.
path}`,fix:`claude plugin enable ${Hs(r.id)}`}]:[{topic:Mt,text:"neither the plugin nor a manual hook is in the settings",fix:a}]}let s=e.findLast(({settings:a})=>a.
disableAllHooks!==void 0);s?.settings.disableAllHooks&&o.push({topic:Mt,text:`disableAllHooks is set in ${s.path}`,fix:"Remove that setting."});let i=e.find(({settings:a})=>Wr(
a).some(({command:c})=>!Fn(c)));if(i&&!n){let a=`another PreToolUse hook in ${i.path} watches Read, so the command hook lets every Read pass`;o.push({topic:Mt,text:a,
fix:"Take Read out of that hook's matcher, or use the plugin on a newer Claude Code."})}return o}var Mt,wu=m(()=>{"use strict";te();ne();bs();xs();Eu();Mt="Inst\
all"});function Ys(e,t){let[n,r]=[e,t].map(s=>/(\d+)\.(\d+)\.(\d+)/.exec(s)?.slice(1).map(Number)??[]),o=r.findIndex((s,i)=>s!==n[i]);return o<0||n[o]>r[o]}var zs,Au=m(
()=>{"use strict";zs="2.1.345"});function ku(e){let t={encoding:"utf8",timeout:Ou,shell:process.platform==="win32"};return Is(e,["--version"],t).stdout?.match(/\d+\.\d+\.\d+/)?.[0]}function vu(){
let e=ku("node"),t=`Put Node ${Lu} or later on the PATH. The command hook needs it; the module does not.`;return e?{topic:"Node",text:e,fix:Ys(e,Lu)?void 0:t}:{
topic:"Node",text:"not on the PATH",fix:t}}function Ru(e){let t=ku("claude"),n=e&&t!==void 0&&Ys(t,zs),r=n?"the in-process module serves, or the command hook wh\
ere modules are turned off":`the command hook serves (the module needs the plugin and ${zs} or later)`;return{topic:"Claude Code",text:t?`${t}: ${r}`:"no `claud\
e` on the PATH, so its version and the way that serves are unknown",moduleServes:n}}function qy(e){let t=Hn(T(Zr(),"cb-doctor-"));try{let n=T(t,"sample.js");oi(
n,Yy);let o={input:JSON.stringify({session_id:"doctor",cwd:t,tool_name:"Read",tool_input:{file_path:n}}),env:{HOME:t},encoding:"utf8",timeout:Ou};return Is(process.
execPath,[e,"hook"],o).stdout.includes("\u2502function sample() {")}finally{Yn(t,{recursive:!0,force:!0})}}function qs(e,t){if(qy(t))return{topic:e,text:`answer\
ed a test Read (${t})`};let n=`${W(t)?"did not answer a test Read":"is missing"} (${t})`;return{topic:e,text:n,fix:"Install context-broker again, or in a checko\
ut run: npm install && npm run build"}}var Lu,Ou,Yy,Tu=m(()=>{"use strict";Jr();te();Xr();ne();Au();Lu="20.16.0",Ou=1e4,Yy=`function sample() {
${`  console.log("a line of the body");
`.repeat(400)}}
`});function Cu(e){let{settings:t,problems:n}=Et(e),r=Object.entries(Xe).map(([i,{variable:a}])=>{let c=t[i];return`${a}=${typeof c=="object"?c.join():Number(c)}`}),
o="Change or unset it, in your shell or in the env block of Claude Code's settings.",s=[...n,...t.disabled?["CB_DISABLE is set, so every Read passes"]:[]];return[
{topic:"Settings",text:r.join(" ")},...s.map(i=>({topic:"Settings",text:i,fix:o}))]}function Nu(e){if(!W(e)&&e!==ue(e))Nu(ue(e));else if(he(e).isDirectory())lo(
e,Pe.W_OK);else throw new se(`${e} is not a folder`)}async function Iu(e){try{let t=tn(e);Nu(t.state),W(t.ledger)&&lo(t.ledger,Pe.W_OK);let{reads:n,lastAt:r}=await io(
t);return{topic:"Ledger",text:`${r?`${_(n,"skeleton")}, last entry ${new Date(r).toISOString()}`:"no entry yet"} (${t.ledger})`}}catch(t){return{topic:"Ledger",
text:`the cache folder cannot be used: ${ie(t)}`,fix:"Make ~/.cache/context-broker writable, or point XDG_CACHE_HOME at a folder that is."}}}var _u=m(()=>{"use \
strict";te();ne();nn();on();js();pe();lt();Le()});var $u={};ke($u,{run:()=>Xy});function Vy(e){let t=e.flatMap(({settings:n})=>Object.entries(n.env??{}));return{...process.env,...Object.fromEntries(t.map(([n,r])=>[
n,String(r)]))}}function Jy(e){try{return{files:Gr(e),faults:[]}}catch(t){return{files:[],faults:[{topic:"Install",text:ie(t),fix:"Mend that file. Until then th\
e command hook lets every Read pass."}]}}}function Zy({topic:e,text:t,fix:n}){B(`${n?an("red","\u2717"):an("green","\u2713")} ${e.padEnd(Mu)} ${J(t)}`),n&&B(`  ${"".
padEnd(Mu)} ${an("bold","Fix:")} ${J(n)}`)}async function Xy({operands:[e]}){let t=process.env.CLAUDE_PROJECT_DIR||process.cwd(),{files:n,faults:r}=Jy(t),o=Vy(n);
if(e!==void 0)return B(await bu(e,t,Et(o).settings)),0;let s=ue(gu(import.meta.url)),i=Ru(Ks(n)?.isOn??!1),a=[vu(),qs("Bundle",T(s,"cb.mjs")),qs("Fallback",T(s,
"fallback","hook","main.mjs")),i,...r.length>0?r:Su(n,ue(s),i.moduleServes),...Cu(o),await Iu(o)];a.forEach(Zy);let c=a.filter(({fix:l})=>l).length;return B(c>0?
`
${_(c,"problem")}.`:`
No problem found.`),c>0?1:0}var Mu,Pu=m(()=>{"use strict";ne();yu();on();jr();pe();xu();wu();Tu();_u();Le();Mu=12});var Vs,Gn,Js=m(()=>{"use strict";Vs={meaning:"Print JSON."},Gn={skeleton:{usage:["FILE..."],summary:"Print the skeleton of each file, short or long.",operands:[
1,1/0],flags:{json:{meaning:"Print a line of JSON for each file."}},load:()=>Promise.resolve().then(()=>(hd(),pd))},read:{usage:["FILE START N","FILE NAME"],summary:"\
Print N exact lines from START, or the definitions of a name.",operands:[2,3],load:()=>Promise.resolve().then(()=>(wd(),Sd))},fold:{usage:["[FILE]","-- COMMAND.\
.."],summary:"Shrink a log, or a command's output, to what is needed to fix it.",operands:[0,1],runsCommand:!0,load:()=>Promise.resolve().then(()=>(Dd(),Pd))},bench:{
usage:["DIR"],summary:"Show what skeletons would save across a folder.",operands:[1,1],flags:{json:Vs},load:()=>Promise.resolve().then(()=>(Hd(),jd))},replay:{usage:[
"[PATH]"],summary:"Show what they would have saved in recorded Claude Code sessions.",operands:[0,1],flags:{json:Vs},load:()=>Promise.resolve().then(()=>(ou(),ru))},
stats:{usage:[""],summary:"Show what they did save, from the ledger.",operands:[0,0],flags:{since:{value:"WHEN",meaning:"Count from a date (2026-01-31), or for \
a span (12h, 7d, 2w)."},project:{value:"DIR",meaning:"Count the sessions that ran in this folder or below it."},json:Vs},load:()=>Promise.resolve().then(()=>(hu(),pu))},
doctor:{usage:["[FILE]"],summary:"Check the install, or say what a Read of FILE would get and why.",operands:[0,1],load:()=>Promise.resolve().then(()=>(Pu(),$u))},
hook:{usage:[""],summary:"Answer Claude Code's PreToolUse JSON on standard input. Always exits 0.",operands:[0,0],load:()=>Promise.resolve().then(()=>(vs(),ad))}}});function Xs(){let e=Object.entries(Gn).map(([n,{summary:r}])=>[n,r]),t=Object.values(Xe).map(({variable:n,meaning:r,initial:o})=>[n,typeof o=="number"?`${r} Def\
ault: ${o}.`:r]);return["Usage: cb COMMAND [ARGUMENTS]","       cb COMMAND --help","       cb --version",`
Commands:`,...Zs(e),`
Environment:`,...Zs(t)].join(`
`)}function Du(e,{usage:t,summary:n,flags:r={}}){let o=t.map((i,a)=>`${a?"      ":"Usage:"} cb ${e} ${i}`.trimEnd()),s=Object.entries(r).map(([i,{value:a="",meaning:c}])=>[
`--${i} ${a}`,c]);return[...o,`
${n}
`,...Zs([...s,["--help","Print this page."]])].join(`
`)}var Zs,Fu=m(()=>{"use strict";on();Un();Js();Zs=e=>Me(e).map(t=>`  ${t}`)});var Uu={};ke(Uu,{dispatch:()=>eb});function Qy(e,t,n){let r={...t.flags,help:{value:void 0},h:{value:void 0}},o=l=>Object.entries(r).flatMap(([d,{value:u}])=>!!u===
l?d:[]);for(let l of n.includes("--")?n.slice(0,n.indexOf("--")):n)if(/^-./.test(l)&&!Object.hasOwn(r,l.replace(/^--?|=.*/gs,"")))throw new le(`unknown flag ${l}\
; see cb ${e} --help, or put -- before a name that starts with -`);let s={string:["_",...o(!0)],boolean:o(!1),alias:{h:"help"},"--":!0},{_:i,"--":a=[],...c}=(0,Bu.default)(
n,s);for(let l of o(!0))if(c[l]===""||Array.isArray(c[l]))throw new le(`--${l} takes one value`);return t.runsCommand?{operands:i,rest:a,flags:c}:{operands:[...i,
...a],rest:[],flags:c}}function Qs(e){return B(e),0}async function Wu([e,...t]){if(e==="--version"||e==="-v")return Qs(md.version);if(e==="help"&&t.length>0)return Wu(
[t[0],"--help"]);if(e==="--help"||e==="-h"||e==="help")return Qs(Xs());if(e===void 0)return process.stderr.write(`${Xs()}
`),2;if(!Object.hasOwn(Gn,e))throw new le(`unknown ${e.startsWith("-")?"flag":"command"} ${e}; see cb --help`);let n=Gn[e],r=Qy(e,n,t);if(r.flags.help)return Qs(
Du(e,n));let[o,s]=n.operands;if(r.operands.length<o||r.operands.length>s)throw new le(`usage: ${n.usage.map(c=>`cb ${e} ${c}`.trimEnd()).join(", or ")}`);let{settings:i,
problems:a}=Et(process.env);return a.forEach(de),(await n.load()).run({...r,settings:i})}async function eb(e){process.stdout.on("error",t=>{t.code!=="EPIPE"&&(de(
`cannot write the output: ${ie(t)}`),process.exit(1))});try{return await Wu(e)}catch(t){return de(ie(t)),t instanceof le?2:1}}var Bu,Gu=m(()=>{"use strict";Bu=Ju(ud(),1);
fd();on();lt();Js();Fu();Le()});vs();var ao=process.argv.slice(2);ao[0]==="hook"&&ao[1]!=="--help"&&ao[1]!=="-h"&&process.exit(await ks());process.exitCode=await(await Promise.resolve().then(()=>(Gu(),Uu))).
dispatch(ao);
// source 139009e7d2452cbe0c93a2dad208415f9dd9d3e09cfee3dc18adb9e4c8065d8d
