var Qe=Object.defineProperty;var Xe=(t,e,n)=>e in t?Qe(t,e,{enumerable:!0,configurable:!0,writable:!0,value:n}):t[e]=n;var y=(t,e,n)=>Xe(t,typeof e!="symbol"?e+"":e,n);function ge({name:t,content:e,encoding:n,type:i}){let r=n?Uint8Array.from(atob(e),a=>a.charCodeAt(0)):e,o=document.createElement("a");o.href=URL.createObjectURL(new Blob([r],{type:i})),o.download=t,o.click(),setTimeout(()=>URL.revokeObjectURL(o.href),6e4)}function ve(t,e){let n=Object.assign(document.createElement("input"),{type:"file",multiple:t});n.onchange=()=>e([...n.files??[]]),n.click()}function be(t){return new Promise(e=>{let n=new FileReader;n.onloadend=()=>e([t.name,String(n.result).split(";base64,")[1]??""]),n.readAsDataURL(t)})}var B=class{constructor(){y(this,"on",!1);y(this,"finished",Promise.resolve());setTimeout(()=>window.speechSynthesis?.getVoices(),1e3)}toggle(e){if(this.on)speechSynthesis.cancel();else if(!ye(e))return!1;return this.on=!this.on,!0}say(e,n){let i=this.on&&ye(n);if(!i)return;let r=new SpeechSynthesisUtterance(e);Object.assign(r,{voice:i,lang:i.lang,rate:.9}),this.finished=new Promise(o=>{r.onend=r.onerror=o,setTimeout(o,12e3)}),speechSynthesis.cancel(),speechSynthesis.speak(r)}};function ye(t){let e=(window.speechSynthesis?.getVoices()??[]).filter(n=>n.localService&&n.lang.startsWith(t));return e.find(n=>n.default)??e[0]}function Y(t,e){if(!t||typeof t!="object"||typeof e!="object"||Array.isArray(e))return e;let n=Array.isArray(t)?[...t]:{...t};for(let[i,r]of Object.entries(e??{}))r===null?delete n[i]:n[i]=Y(n[i],r);return n}var Ye=3e3,D=class{constructor(e){y(this,"post",e);y(this,"scene");y(this,"setup");y(this,"art",new Map);y(this,"notice","");y(this,"voice",new B);y(this,"serial",-1);y(this,"rev",0);y(this,"views",new Set);y(this,"waiting",!1);y(this,"watchdog",0);y(this,"timer",0)}watch(e){return this.views.add(e),e(),this.startTimer(),()=>this.views.delete(e)}receive(e){let n=this.waiting;if(this.waiting=!1,clearTimeout(this.watchdog),e.reset)this.setup=e.reset,this.art.clear();else if(e.serial!==this.serial+1){this.send({sync:!0});return}for(let[i,r]of unpacked(e))this.art.set(i,r);this.serial=e.serial,this.rev=e.rev,this.scene=Y(!e.reset&&this.scene,e.scene),this.tell(e.notice??""),n&&e.download&&ge(e.download),this.voice.say(this.notice||F(this.scene),this.setup?.lang??""),this.startTimer()}tap(e){this.waiting||this.send({...e,rev:this.rev})}tell(e){this.notice=e;for(let n of this.views)n()}toggleVoice(){if(!this.setup||!this.scene)return;let{lang:e,words:n}=this.setup,i=this.voice.toggle(e);this.voice.say(F(this.scene),e),this.tell(i?"":n.noVoice)}send(e){this.waiting=!0,this.watchdog=setTimeout(()=>{this.waiting=!1,this.tell(this.setup?.words.silent??"Python is not answering. Run this cell again.")},Ye),this.post(e)}startTimer(){clearTimeout(this.timer);let{rev:e,scene:n}=this;if(!n?.timer)return;let[i,r]=n.timer;this.timer=setTimeout(async()=>{await this.voice.finished,e===this.rev&&this.views.size&&this.tap({on:r,timer:!0})},i)}};function F({dialog:t,speech:e,news:n,message:i}){return t?t.speech??t.title:e??`${n??""} ${i??""}`}var g,ke,et,P,ee,W,Se,j,Me,ne,te,tt,I=Symbol.for("pv"),q={},Z=[],nt=/^m(i|n|o|s|text|space)$/,Te=Array.isArray,ze=Z.slice,A=Object.assign;function $(t){t&&t.parentNode&&t.remove()}function O(t,e,n,i,r){var o={type:t,props:e,key:n,ref:i,__k:null,__:null,__b:0,__e:null,__c:null,constructor:I,__v:r||++ke,__i:-1,__u:0};return!r&&g.vnode&&g.vnode(o),o}function T(t){return t.children}function U(t,e){this.props=t,this.context=e,this.__g=0}function H(t,e){if(e!=null){for(var n;e<t.__k.length;e++)if((n=t.__k[e])&&n.__e)return n.__e;if(typeof t.type!="function"||t.props.__P)return null}return t.__&&H(t.__,t.__i+1)}function we(t){(8&t.__g||(t.__g|=8,P.push(t),W++))&&ee==g.debounceRendering||((ee=g.debounceRendering)||queueMicrotask)(Ce)}function Ce(){try{for(var t,e,n,i,r,o,a,s=1;P.length;)if(g.__k&&g.__k(),P.length>s&&P.sort(Se),t=P.shift(),s=P.length,t&&8&t.__g&&(r=t.__P)&&(i=(e=t.__v).__e,o=[],a=[],(n=A({constructor:I},e)).__v=e.__v+1,g.vnode&&g.vnode(n),ie(r,n,e,t.__n,r.namespaceURI,32&e.__u?[i]:null,o,i||H(e),32&e.__u,a),n.__v=e.__v,n.__.__k[n.__i]=n,$e(o,n,a),e.__=e.__e=null,n.__e!=i))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(d){return d&&(n.__e=d.__e)})}finally{(W=P.length)&&(ee||queueMicrotask)(Ce)}}function Pe(t,e,n,i,r,o,a,s,d,u,c){var _,h,l,f,x,v,b,m=i.__k||Z;for(Te(e)||(e=[e]),d=it(n,e,m,d,v=e.length),_=0;_<v;_++)(l=n.__k[_])!=null&&(h=~l.__i&&m[l.__i]||q,l.__i=_,b=ie(t,l,h,r,o,a,s,d,u,c),f=l.__e,(h.ref!=l.ref||8&h.__u)&&(h.ref&&oe(h.ref,null,l,h),l.ref&&c.push(l.ref,l.__c||f,l)),x=x||f,!(4&l.__u)||l.__v&&d&&d==h.__e&&typeof l.type=="function"?typeof l.type=="function"&&b!==void 0?d=b:f&&(d=f.nextSibling):d=Ee(l,d,t,!h.__v),h.__&&(h.__=h.__e=null),l.__u&=-21);return n.__e=x,d}function it(t,e,n,i,r){var o,a,s,d,u,c,_,h,l,f=n.length,x=f,v=0,b=0,m=t.__k=Array(r);for(o=0;o<r;o++)(a=e[o])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=m[o]=O(null,a):Te(a)?a=m[o]=O(T,{children:a}):a.constructor===I&&a.__b?a=m[o]=O(a.type,a.props,a.key,a.ref,a.__v):m[o]=a,d=o+v,a.__=t,a.__b=t.__b+1,s=null,~(u=a.__i=ot(a,n,d,x))&&(x--,(s=n[u])&&(s.__u|=2)),s&&s.__v?(a.__u|=16,u==d-1?v--:u==d+1?v++:u!=d&&(u>d?v--:v++,b=1)):(~u||(r>f?v--:r<f&&v++),typeof a.type!="function"&&(a.__u|=4))):m[o]=null;if(b){for(c=[],_=[],o=0;o<r;o++)if((a=m[o])&&16&a.__u){for(v=0,h=c.length;v<h;)c[l=v+h>>1]<a.__i?v=l+1:h=l;c[v]=a.__i,_[o]=v+1}for(v=c.length;o--;)_[o]&&(_[o]==v?v--:m[o].__u|=4)}if(x)for(o=0;o<f;o++)!(s=n[o])||2&s.__u||(s.__e==i&&(i=H(s)),re(s,s));return i}function Ee(t,e,n,i){var r,o,a,s,d;if(typeof t.type=="function"){if(t.props.__P)return e;if(r=t.__k)for(o=0;o<r.length;o++)(a=r[o])&&(a.__=t,e=Ee(a,e,n,!1));return e}for(e&&!e.parentNode&&(e=H(t))&&!e.parentNode&&(e=null),s=t.__e,d=e;d&&d.nodeType==8;)d=d.nextSibling;for(s!=d&&(!i&&n.moveBefore&&s.parentNode?n.moveBefore(s,e):n.insertBefore(s,e||null)),e=s;(e=e&&e.nextSibling)&&e.nodeType==8&&!e.data.startsWith("$s"););return e}function ot(t,e,n,i){var r,o=t.key,a=t.type,s=e[n],d=s&&!(2&s.__u);if(s===null&&o==null||d&&o==s.key&&a==s.type)return n;if(i>(d?1:0)){for(r=n-1;r>=0;r--)if((s=e[r])&&!(2&s.__u)&&o==s.key&&a==s.type)return r;for(r=n+1;r<e.length;r++)if((s=e[r])&&!(2&s.__u)&&o==s.key&&a==s.type)return r}return-1}function xe(t,e,n){n==null&&(n=""),e[0]=="-"?t.setProperty(e,n):t[e]=n}function N(t,e,n,i,r){var o,a;if(e=="style")if(typeof n=="string")t.style.cssText=n;else{if(typeof i=="string"&&(t.style.cssText=i=""),i)for(e in i)n&&e in n||xe(t.style,e);if(n)for(e in n)i&&n[e]===i[e]||xe(t.style,e,n[e])}else if(e[0]=="o"&&e[1]=="n")typeof n!="function"&&(n=null),(t.__e||(t.__e={}))[e]=n,n&&typeof i=="function"||(a=te[e]||(te[e]=rt(e)),(t.__a||(t.__a={}))[e]=ne,o=e!=(e=e.replace(Me,"$1")),(e=e.slice(2))[0]<"a"&&(e=e.toLowerCase()),n?t.addEventListener(e,a,o):t.removeEventListener(e,a,o));else{if(r=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="list"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in t)try{return void(t[e]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&e[4]!="-"?t.removeAttribute(e):t.setAttribute(e,e=="popover"&&n==1?"":n)}}function rt(t){return function(e){var n=this.__e;if(n){if(n=n[t],e[j]==null)e[j]=ne++;else if(e[j]<this.__a[t])return;return n(g.event?g.event(e):e)}}}function ie(t,e,n,i,r,o,a,s,d,u){var c,_,h,l,f,x,v,b,m,k,w,X,he,fe,E,me,C,L,z=e.type;if(e.constructor!==I)return null;128&n.__u&&(d=32&n.__u,c=n.__c.__z)&&(e.__u|=d,_=o=[],c.nodeType==8?s=V(c,o):o.push(c),s=o[0]||s),(c=g.__b)&&c(e);e:if(typeof z=="function"){h=a.length;try{if(b=e.props,m=(c=z.prototype)&&c.render,k=(c=z.contextType)&&i[c.__c],w=c?k?k.props.value:c.__:i,(l=n.__c)?(e.__c=l,2&l.__g&&(l.__g|=1)):(m?e.__c=l=new z(b,w):(e.__c=l=new U(b,w),l.constructor=z,l.render=at),k&&k.sub(l),l.state||(l.state={}),l.__n=i,l.__g|=8,l.__h=[],l.__k=[]),m&&(l.__s||(l.__s=l.state),z.getDerivedStateFromProps&&(l.__s==l.state&&(l.__s=A({},l.__s)),A(l.__s,z.getDerivedStateFromProps(b,l.__s)))),f=l.props,x=l.state,l.__v=e,n.__c){if(b!==f&&m&&!z.getDerivedStateFromProps&&l.componentWillReceiveProps&&l.componentWillReceiveProps(b,w),e.__v==n.__v&&!(8&l.__g)||!(4&l.__g)&&l.shouldComponentUpdate&&l.shouldComponentUpdate(b,l.__s,w)===!1){e.__v!=n.__v&&(l.props=b,l.state=l.__s,l.__g&=-9),e.__e=n.__e,e.__k=n.__k,e.__k.some(function(M){M&&(M.__=e)}),Z.push.apply(l.__h,l.__k),l.__k=[],l.__h.length&&a.push(l),s=H(n);break e}l.componentWillUpdate&&l.componentWillUpdate(b,l.__s,w),m&&l.componentDidUpdate&&l.__h.push(function(){l.componentDidUpdate(f,x,v)})}else m&&!z.getDerivedStateFromProps&&l.componentWillMount&&l.componentWillMount(),m&&l.componentDidMount&&l.__h.push(l.componentDidMount);l.context=w,l.props=b,l.__P=t,l.__g&=-5,X=g.__r,he=m?1:25;do l.__g&=-9,X&&X(e),c=l.render(l.props,l.state=l.__s,l.context);while(8&l.__g&&--he);m&&(Z.push.apply(l.__h,l.__k),l.__k=[]),l.state=l.__s,l.getChildContext&&(i=A({},i,l.getChildContext())),m&&n.__c&&l.getSnapshotBeforeUpdate&&(v=l.getSnapshotBeforeUpdate(f,x)),fe=c&&c.type===T&&c.key==null?c.props.children:c,b.__P&&(c=s,r=(t=b.__P).namespaceURI,d=o=null,n.props&&n.props.__P!=t&&(n.__k.some(function(M){M&&re(M,M)}),n.__k=null),s=n.__k&&H(n,0)),s=Pe(t,fe,e,n,i,r,o,a,s,d,u),b.__P&&(e.__e=null,s=c),e.__u&=-161,_&&_.some($),l.__h.length&&a.push(l),1&l.__g&&(l.__g&=-4)}catch(M){if(a.length=h,e.__v=null,d||o)if(M&&M.then){if(e.__u|=128|d,o){for(~(C=o.indexOf(s||void 0))||(C=o.length);(L=o[C-1])&&L.nodeType==8;)C--;for(;C<o.length;C++)if(L=o[C])if(o[C]=null,E){if(L==me)break}else{if(L.nodeType!=8)break;L.data.startsWith("$s")&&(me=V(E=L))}}if(!E){for(;s&&s.nodeType==8&&s.nextSibling;)s=s.nextSibling;E=s}(c=V(E=e.__c.__z||(e.__c.__z=E)))?(e.__e=E,s=c):e.__e=s,s=s&&s.nextSibling}else o&&o.some($);else e.__e=n.__e;e.__k||(e.__k=n.__k||[]),e.__k.some(function(_e){_e&&(_e.__=e)}),M&&M.then||Le(e),(c=n.__c)&&c.__v!=e&&((e.__c=c).__v=e),g.__e(M,e,n)}}else s=e.__e=st(n.__e,e,n,i,r,o,a,d,u,t);return(c=g.diffed)&&c(e),s}function V(t,e){if(t&&t.nodeType==8&&t.data.startsWith("$s"))for(var n=1;t=t.nextSibling;){if(t.nodeType==8){if(t.data.startsWith("$s"))n++;else if(t.data.startsWith("/$s")&&!--n)return t}e&&e.push(t)}}function Le(t){t&&(t.__c&&(t.__c.__g|=4),t.__k&&t.__k.some(Le))}function $e(t,e,n){for(var i=0;i<n.length;)oe(n[i++],n[i++],n[i++]);g.__c&&g.__c(e,t),t.some(function(r){try{t=r.__h,r.__h=[],t.some(function(o){o.call(r)})}catch(o){g.__e(o,r.__v)}})}function st(t,e,n,i,r,o,a,s,d,u){var c,_,h,l,f,x,v,b,m=n.props||q,k=e.props,w=e.type;if(w=="svg"?r="http://www.w3.org/2000/svg":w=="math"?r="http://www.w3.org/1998/Math/MathML":r||(r="http://www.w3.org/1999/xhtml"),o){for(c=0;c<o.length;c++)if((f=o[c])&&(w?f.localName==w:f.nodeType==3)){t=f,o[c]=null;break}}if(!t){if(b=u.ownerDocument||document,!w)return b.createTextNode(k);t=b.createElementNS(r,w,k.is?k:u),s&&(g.__m&&g.__m(e,o),s=!1),o=null}if(w){if(u=w=="template"&&t.content||t,o=w=="textarea"&&k.defaultValue!=null?null:o&&ze.call(u.childNodes),!s&&o)for(m={},c=0;c<t.attributes.length;c++)m[(f=t.attributes[c]).name]=f.value;for(c in m)f=m[c],c=="dangerouslySetInnerHTML"?h=f:c=="children"||c in k||c=="value"&&"defaultValue"in k||c=="checked"&&"defaultChecked"in k||N(t,c,null,f,r);for(c in k)f=k[c],c=="children"?l=f:c=="dangerouslySetInnerHTML"?_=f:c=="value"?x=f:c=="checked"?v=f:s&&typeof f!="function"||m[c]===f||N(t,c,f,m[c],r);_?(s||h&&(_.__html==h.__html||_.__html==t.innerHTML)||(t.innerHTML=_.__html),e.__k=[]):(h&&(t.textContent=""),(w=="foreignObject"||r=="http://www.w3.org/1998/Math/MathML"&&nt.test(w))&&(r="http://www.w3.org/1999/xhtml"),Pe(u,l,e,n,i,r,o,a,o?o[0]:n.__k&&H(n,0),s,d),o&&o.some($)),s&&w!="textarea"||(c="value",w=="progress"&&x==null?t.removeAttribute(c):x==null||x===t[c]&&(w!="progress"||x)||N(t,c,x,m[c],r),c="checked",v!=null&&v!=t[c]&&N(t,c,v,m[c],r))}else m===k||s&&t.data==k||(t.data=k);return t}function oe(t,e,n,i){try{typeof t=="function"?e?e.__x=t(e)||1:i&&(i=i.__c||i.__e)&&(e=i.__x)&&(i.__x=null,typeof e=="function"?e():t(null)):t.current=e}catch(r){g.__e(r,n)}}function re(t,e,n){var i,r,o,a;if(g.unmount&&g.unmount(t),!(i=t.ref)||i.current&&i.current!=t.__e||oe(i,null,e,t),i=t.__c){if(i.componentWillUnmount)try{i.componentWillUnmount()}catch(s){g.__e(s,e)}i.__P=i.__n=null}if(i=t.__k)for(a=0;a<i.length;a++)i[a]&&re(i[a],e,typeof t.type!="function"||n&&!t.props.__P);n||((i=t.__c)&&(i=i.__z)&&(r=V(i,o=[]))&&(i==t.__e&&o.some($),$(r),$(i)),$(t.__e)),t.__e=t.__c=t.__=null}function at(t,e,n){return this.constructor(t,n)}function G(t,e){var n,i,r,o;g.__&&g.__(t,e),e.nodeType==9&&(e=e.documentElement),i=(n=t&&32&t.__u)?null:e.__k,e.__k=O(T,{children:[t]}),r=[],o=[],ie(e,e.__k,i||q,q,e.namespaceURI,i?null:e.firstChild?ze.call(e.childNodes):null,r,i?i.__e:e.firstChild,n,o),$e(r,e.__k,o),e.__k.props.children=null}g={__e:function(t,e,n,i){for(var r,o,a;e=e.__;)if((r=e.__c)&&(e=r.__v)&&!(1&r.__g)){r.__g|=4;try{if((a=(o=r.constructor)&&o.getDerivedStateFromError)&&r.setState(o.getDerivedStateFromError(t)),r.componentDidCatch&&(r.componentDidCatch(t,i||{}),a=1),a&&8&r.__g)return void(r.__g|=2)}catch(s){t=s}}throw W=0,t}},ke=0,et=function(t){return t!=null&&t.constructor===I},U.prototype.setState=function(t,e){var n=this.__s;n&&n!=this.state||(n=this.__s=A({},this.state)),typeof t=="function"&&(t=t(A({},n),this.props)),t&&(A(n,t),this.__v&&(e&&this.__k.push(e),we(this)))},U.prototype.forceUpdate=function(t){this.__v&&(this.__g|=4,t&&this.__h.push(t),we(this))},U.prototype.render=T,P=[],W=0,Se=function(t,e){return t.__v.__b-e.__v.__b},j=Symbol(),Me=/(PointerCapture)$|Capture$/i,ne=0,te={},tt=0;var Ae=`/* --u is one board unit: as large as fits, but never so small that a target is under 48px. */
.board {
  --across: calc(100cqw - 16px);
  --u: clamp(
    var(--least) *
    1px,
    min((100cqw - 28px) / var(--w), var(--room) / var(--h)),
    var(--most)
  );
  display: grid;
  flex: 1;
  place-items: center;
  grid-template-columns: minmax(0, 1fr);
  padding: 12px 8px;
  background: #226b3b repeating-linear-gradient(90deg, #226b3b 0 8.34%, #277542 0 16.67%);
}
.row,
.column {
  display: flex;
  align-items: center;
  justify-content: center;
  max-width: var(--across);
}
.row {
  flex-wrap: wrap;
}
.column {
  flex-direction: column;
}
.panel,
.active,
.paper {
  padding: calc(8 * var(--u));
  border-radius: calc(12 * var(--u));
  background: #184f2b;
}
.active {
  box-shadow: 0 0 0 3px var(--gold);
}
.paper {
  background: var(--cream);
  color: var(--ink);
}
.prose {
  max-width: var(--across);
  margin: 0;
  font-size: max(12px, var(--size));
  text-align: center;
  overflow-wrap: anywhere;
}
.bold {
  font-weight: 700;
}

.items {
  --size: var(--height);
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: calc(8 * var(--u));
  width: calc(var(--width) + 1px);
  max-width: var(--across);
  min-height: var(--height);
}
.grid {
  display: grid;
  grid-auto-flow: column;
  grid-template-rows: repeat(var(--rows), var(--height));
}
.fan {
  flex-wrap: nowrap;
  gap: 0;
}
.fan .item + .item {
  margin-left: calc(-1 * var(--overlap));
}
.placed {
  position: relative;
  width: var(--width);
  max-width: none;
  height: var(--height);
}
.backdrop {
  position: absolute;
  inset: 0;
}
.caption {
  width: 0;
  min-width: 100%;
  display: flex;
  justify-content: center;
  align-items: flex-end;
  height: max(17px, 24 * var(--u));
  font-size: max(12px, 15 * var(--u));
  white-space: nowrap;
}

.item {
  position: relative;
  z-index: 1;
  flex: none;
  width: calc(var(--size) * var(--shape));
  max-width: var(--across);
  height: var(--size);
  border-radius: calc(var(--size) / 14);
}
.placed .item {
  position: absolute;
  margin: calc(var(--size) / -2) 0 0 calc(var(--size) * var(--shape) / -2);
}
.items:not(.placed) > button.item {
  box-shadow: 0 2px 5px #0007;
  transition: translate 0.12s;
}
@media (hover: hover) {
  .items:not(.placed) > button.item:hover {
    translate: 0 -2px;
  }
}
.items > button.item[aria-pressed="true"],
.chosen {
  z-index: 2;
  box-shadow:
    0 0 0 2px var(--navy),
    0 0 0 6px var(--gold);
}
.items:not(.placed) > button.item[aria-pressed="true"] {
  box-shadow:
    0 0 0 2px var(--navy),
    0 0 0 6px var(--gold);
  translate: 0 calc(-5 * var(--u));
}
.item[aria-pressed="true"]:focus-visible {
  outline-offset: 6px;
}
.dim {
  opacity: 0.45;
}
.glow {
  z-index: 2;
  filter: drop-shadow(0 0 5px #fff) drop-shadow(0 0 9px #8fe3ff);
}
.glow::after {
  content: "";
  position: absolute;
  top: -12px;
  right: -12px;
  width: 34px;
  height: 34px;
  background: radial-gradient(#fff 20%, #1fb6ff 45%);
  clip-path: polygon(50% 0, 63% 37%, 100% 50%, 63% 63%, 50% 100%, 37% 63%, 0 50%, 37% 37%);
  animation: twinkle 0.7s 6 alternate;
}
@keyframes twinkle {
  to {
    scale: 1.4;
  }
}
.ghost {
  position: absolute;
  z-index: 2;
  pointer-events: none;
}

.strip {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.3em;
  max-width: var(--across);
  border-radius: calc(12 * var(--u));
  background: var(--cream);
  color: var(--ink);
  font-weight: 700;
  white-space: nowrap;
}
.blank {
  width: 1em;
  height: 1em;
  border: 2px dashed #7d745f;
  border-radius: 0.18em;
}
.ask {
  position: relative;
}
.ask::before {
  content: "=";
}
.ask::after {
  content: "?";
  position: absolute;
  inset: -0.2em 0 auto;
  color: #1d5cb0;
  font-size: 0.5em;
  text-align: center;
}

.field {
  display: flex;
  flex-direction: column;
  gap: 0.1em;
  max-width: var(--across);
}
.field > span {
  font-size: 0.9em;
  text-align: left;
}
.field :is(select, input) {
  min-width: 0;
  height: 3em;
  padding: 0 0.5em;
  border: 2px solid #6c7686;
  border-radius: 0.6em;
  background: #fff;
  color: var(--ink);
}
.switch {
  flex-direction: row-reverse;
  align-items: center;
  justify-content: flex-end;
  gap: 0.6em;
  min-height: 3em;
  cursor: pointer;
}
.switch input[type] {
  flex: none;
  width: 1.6em;
  height: 1.6em;
  margin: 0;
  accent-color: var(--navy);
}

@container (width < 520px) {
  .turns {
    flex-flow: row wrap;
  }
}
`;var He=`.veil {
  --u: 0.0625em;
  --across: calc(100cqw - 4em);
  position: relative;
  z-index: 5;
  display: grid;
  grid-area: 1 / 1;
  place-items: center;
  padding: 0.7em;
  overflow: clip;
  background: #0b1526b8;
}
.dialog {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 0.5em;
  min-width: min(22em, 100%);
  max-width: 100%;
  max-height: max(26em, var(--room) + 4em);
  padding: 0.8em;
  border-radius: 1em;
  background: var(--cream);
  color: var(--ink);
  box-shadow: 0 8px 30px #0008;
}
.heading {
  font-size: 1.5em;
  font-weight: 800;
  text-align: center;
  overflow-wrap: anywhere;
}
.body {
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 0.6em;
  padding: 0.4em;
  overflow: hidden auto;
}
.body > * {
  flex: none;
}
.body .button {
  min-width: 7.4em;
  min-height: 4.6em;
}
.dialog .prose[style*="width"]:not(.bold) {
  text-align: left;
}

.curtain {
  background: #8e211d repeating-linear-gradient(90deg, #7a1b18 0, #b52f29 3.5%, #7a1b18 7%);
}
.party i {
  position: absolute;
  top: -5%;
  left: calc(var(--n) * 3.6%);
  width: 0.7em;
  height: 1.1em;
  background: hsl(calc(var(--n) * 47) 90% 62%);
  animation: fall 2.4s ease-in both;
}
.party i:nth-child(3n) {
  animation-delay: 0.5s;
}
.party i:nth-child(4n + 1) {
  animation: fall 3s 0.9s ease-in both;
}
@keyframes fall {
  to {
    transform: translate(2em, 110vh) rotate(900deg) rotateX(720deg);
  }
}
`;var K="button:not([aria-disabled=true]),input,select",pt={ArrowLeft:-1,ArrowUp:-1,ArrowRight:1,ArrowDown:1},se=t=>t.getRootNode().activeElement;function Re(t){let e=se(t),n=t.querySelector(".dialog"),i=e?.closest(".board .items");return()=>{if(!e)return;let r=t.querySelector(".dialog"),o=e.matches(".words");if(e.isConnected&&!o&&r===n){se(t)!==e&&e.focus({preventScroll:!0});return}let a=r?[`.dialog .body :is(${K})`,".dialog .primary",`.dialog :is(${K})`]:[`.board :is(${K})`,".footer .primary:not([aria-disabled=true])",".words"];(!r&&i?.isConnected&&i.querySelector(K)||a.map(u=>t.querySelector(u)).find(Boolean))?.focus({preventScroll:!0})}}function Ie(t,e){let n=pt[e.key],i=se(t);if(!n||!(i instanceof HTMLButtonElement))return;let o=[...i.closest(".dialog,.play,.header")?.querySelectorAll("button")??[]];o[(o.indexOf(i)+n+o.length)%o.length]?.focus(),e.preventDefault()}var J=class{constructor(e,n,i){y(this,"link",e);y(this,"root",n);y(this,"redraw",i);y(this,"picks",[]);y(this,"typed",new Map);y(this,"zones",new Map);y(this,"topic")}follow(e){e.topic!==this.topic&&(this.topic=e.topic,this.picks=[],this.typed.clear());let n=[e.board,...e.dialog?.body??[]].flatMap(Be);this.zones=new Map(n.flatMap(i=>i.type==="zone"?[[i.id,i]]:[])),this.picks=this.picks.filter(i=>this.find(i).item?.pick);for(let[i,{sent:r}]of this.typed){let o=a=>a.type==="field"&&a.name===i&&(a.value??"")===r;n.some(o)||this.typed.delete(i)}}isPicked(e,n){return this.picks.some(i=>i.zone===e.id&&i.key===n)}pickedWords(e){return this.picks.filter(i=>i.zone===e).map(i=>this.find(i).item?.word??"")}togglePick(e,n){let i=this.picks.filter(a=>a.zone===e.id),r=i.find(a=>a.key===n),o=r??(i.length===e.most?i[0]:void 0);this.picks=this.picks.filter(a=>a!==o),r||this.picks.push({zone:e.id,key:n}),this.redraw()}valueOf(e,n){return this.typed.get(e)?.value??n}enter(e,n,i){this.typed.set(e,{sent:n,value:i})}send(e,n){let i={};for(let o of this.root.querySelectorAll("[name]"))i[o.name]=o.type==="checkbox"?o.checked?"on":"":o.value;let r=this.picks.map(o=>[o.zone,this.find(o).index]);this.link.tap({on:e,picks:r,fields:i,files:n})}press({on:e,job:n}){n==="speak"?this.link.toggleVoice():n==="fullscreen"?document.fullscreenElement?document.exitFullscreen():this.root.requestFullscreen():e&&n?ve(n==="open-many",i=>this.upload(e,i)):e&&this.send(e)}async upload(e,n){let{setup:i}=this.link,r=n.reduce((o,a)=>o+a.size,0);i&&r>i.fileLimit?this.link.tell(i.words.tooLarge):n.length&&this.send(e,await Promise.all(n.map(be)))}find(e){let n=this.zones.get(e.zone),i=n?ae(n).indexOf(e.key):-1;return{index:i,item:n?.items?.[i]}}};function Be(t){return"children"in t?(t.children??[]).flatMap(Be):[t]}function ae(t){let e=new Map;return(t.items??[]).map(({key:n,art:i})=>{let r=n??i,o=e.get(r)??0;return e.set(r,o+1),`${r}~${o}`})}var Fe={duration:420,easing:"cubic-bezier(.3,.7,.3,1)"},ut=70;function Ne(t){if(matchMedia("(prefers-reduced-motion: reduce)").matches)return()=>{};let e=De(t);return()=>{if(!e.size)return;for(let d of t.getAnimations({subtree:!0}))d.id==="travel"&&d.finish();let n=De(t),i=d=>{let u=d&&t.querySelector(`[data-place="${CSS.escape(d)}"]`);return u?je(t,u):void 0},r=[...e].flatMap(([d,u])=>n.has(d)?[]:[u]),o=0,a=[...n].map(([d,u])=>{let c=e.has(d)?-1:r.findIndex(({art:l})=>l===u.art),_=(c<0?e.get(d):r.splice(c,1)[0])?.box,h=_??i(u.source);return{spot:u,from:h,delay:h&&!_?o++*ut:0}}),s=r.map(d=>({spot:d,to:i(d.sink)}));for(let{spot:d,from:u,delay:c}of a)u&&dt(d,u,c);for(let{spot:d,to:u}of s)ht(t,d,u)}}function De(t){let e=new Map;for(let n of t.querySelectorAll(".board .items > .item")){let{place:i,source:r,sink:o}=n.parentElement?.dataset??{},{key:a,art:s}=n.dataset;e.set(`${i}/${a}`,{element:n,box:je(t,n),art:s,source:r,sink:o})}return e}function je(t,e){let n=t.getBoundingClientRect(),{x:i,y:r,width:o,height:a}=e.getBoundingClientRect();return new DOMRect(i-n.x,r-n.y,o,a)}function Oe(t,e){let n=e.x+e.width/2-t.x-t.width/2,i=e.y+e.height/2-t.y-t.height/2,r=Math.min(e.height/t.height,1.8);return Math.abs(n)+Math.abs(i)<2&&Math.abs(r-1)<.02?"":`translate(${n}px,${i}px) scale(${r})`}function dt({element:t,box:e},n,i){let r=Oe(e,n);r&&t.animate({transform:[r,"none"],zIndex:[3,3]},{...Fe,delay:i,fill:"backwards",id:"travel"})}function ht(t,{element:e,box:n},i){let r=n.height>n.width;if(!i&&!r)return;let o=Object.assign(document.createElement("div"),{className:"ghost"});o.ariaHidden="true",o.innerHTML=e.innerHTML,o.style.cssText=`left:${n.x}px;top:${n.y}px;width:${n.width}px;height:${n.height}px`,t.querySelector(".main")?.after(o);let a=i&&Oe(n,i)||"none",s=o.animate({transform:["none",a],opacity:[1,1,0]},{...Fe,id:"travel"});s.onfinish=s.oncancel=()=>o.remove()}var ft=Symbol.for("pv"),mt=0;function p(t,e,n,i,r,o){e||(e={});var a,s,d=e;if("ref"in d&&typeof t!="function")for(s in d={},e)s=="ref"?a=e[s]:d[s]=e[s];var u={type:t,props:d,key:n,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:ft,__v:--mt,__i:-1,__u:0};return(r||o)&&(u.__source=r,u.__self=o),g.vnode&&g.vnode(u),u}var S=t=>t?`calc(${t}*var(--u))`:void 0;function R({link:t},e){let[n,i,,r]=t.art.get(e)??[1,1,"",""];return{dangerouslySetInnerHTML:{__html:`<svg ${t.setup?.svg} viewBox="0 0 ${n} ${i}">${r}</svg>`}}}var le=t=>t.detail>1;function ce({node:t,input:e,bare:n}){return t.job==="fullscreen"&&!document.fullscreenEnabled?null:p("button",{type:"button",class:t.primary?"button primary":"button","aria-disabled":!t.on&&!t.job,"aria-pressed":t.job==="speak"?e.link.voice.on:void 0,"aria-label":n?t.label:void 0,title:n?t.label:void 0,onClick:i=>(t.repeats||!le(i))&&e.press(t),children:[p("span",{class:"icon","aria-hidden":"true",...R(e,t.icon)}),!n&&t.label]})}function Q(t){return p("div",{class:t.bare?"tools":"buttons",children:t.buttons?.map(e=>p(ce,{node:e,...t},e.primary?"primary":e.icon))})}function Ue({node:t,input:e}){let{name:n,kind:i,on:r}=t,o=t.value??"",a=e.valueOf(n,o),s=u=>{e.enter(n,o,u),r&&i!=="text"&&e.send(r)},d={choice:()=>p("select",{name:n,value:a,onChange:u=>s(u.currentTarget.value),children:t.choices?.map(([u,c])=>p("option",{value:u,children:c},u))}),switch:()=>p("input",{name:n,type:"checkbox",checked:!!a,onChange:u=>s(u.currentTarget.checked?"on":"")}),text:()=>p("input",{name:n,value:a,maxLength:1e3,autocomplete:"off",autocapitalize:"off",spellcheck:!1,onInput:u=>s(u.currentTarget.value),onKeyDown:u=>r&&u.key==="Enter"&&e.send(r)})};return p("label",{class:`field ${i}`,style:{width:S(t.width)},children:[p("span",{children:t.label}),d[i]()]})}function Ve({node:t,input:e}){let n=ae(t),i=t.backdrop?"placed":t.rows?"grid":t.overlap?"fan":"line",r={"--width":S(t.width),"--height":S(t.height),"--rows":t.rows,"--overlap":S(t.overlap)},o={role:t.summary?"img":"group","aria-label":t.label};return p("div",{class:"zone",style:r,children:[p("div",{class:`items ${i}`,"data-place":t.id,"data-source":t.source,"data-sink":t.sink,...o,children:[t.backdrop&&p("div",{class:"backdrop","aria-hidden":"true",...R(e,t.backdrop)}),t.items?.map((a,s)=>p(pe,{id:n[s]??"",node:a,zone:t,input:e},n[s]))]}),t.caption&&p("div",{class:"caption","aria-hidden":t.label?.includes(t.caption),children:t.caption})]})}function pe({node:t,input:e,zone:n,id:i}){let{art:r,setup:o}=e.link,[a,s,d]=r.get(t.art)??[1,1,""],u=t.label??d,c={class:`item ${t.mark??""}`,style:{"--shape":a/s,..._t(t,r.get(n?.backdrop??""))},"data-key":i,"data-art":t.art,"aria-label":t.mark==="glow"?`${u}, ${o?.words.shining}`:u,...R(e,t.art)},{on:_}=t,h=t.pick&&n;return!_&&!h?p("div",{role:"img","aria-hidden":n?.summary||!u,...c}):p("button",{type:"button","aria-pressed":h?e.isPicked(h,i):t.mark==="chosen"||void 0,onClick:l=>{h&&e.togglePick(h,i),_&&(h||t.repeats||!le(l))&&e.send(_)},...c})}function _t({at:t},e){if(!t||!e)return{};let[n,i,r]=t;return{left:`${100*n/e[0]}%`,top:`${100*i/e[1]}%`,"--size":`calc(${r/e[1]}*var(--height))`}}function We({node:t,input:e}){let[n,i,r]=t.cell,o={"--lead":S(n),"--cell":S(i),"--size":S(r),"--columns":t.headings.length-1,maxHeight:`calc(${t.size[1]}*var(--u) + 20px)`,maxWidth:`min(${t.size[0]}*var(--u) + 20px,var(--across))`},a=s=>typeof s=="string"?s:p(pe,{node:s,input:e,id:""});return p("div",{class:"sheet",style:o,tabIndex:0,children:p("table",{"aria-label":t.label,children:[p("thead",{children:p("tr",{children:t.headings.map(s=>s?p("th",{scope:"col",children:s}):p("td",{}))})}),p("tbody",{children:t.rows?.map(([s,...d])=>p("tr",{children:[s?p("th",{scope:"row",children:a(s)}):p("td",{}),d.map(u=>p("td",{children:a(u)}))]}))})]})})}function qe(t){for(let e of t.querySelectorAll(".sheet .chosen")){let n=e.closest(".sheet"),i=n?.querySelector("th,td")?.getBoundingClientRect();if(!n||!i)continue;let r=e.getBoundingClientRect(),o=i.left+n.clientWidth,a=i.top+n.clientHeight;n.scrollBy(Math.min(0,r.left-i.right)||Math.max(0,r.right-o),Math.min(0,r.top-i.bottom)||Math.max(0,r.bottom-a))}}var Ze=`.sheet {
  isolation: isolate;
  overflow: auto;
  border-radius: 8px;
  background: var(--cream);
  color: var(--ink);
  font-size: max(12px, 15 * var(--u));
  text-align: center;
}
table {
  width: calc(var(--lead) + var(--columns) * var(--cell));
  border-spacing: 0;
  table-layout: fixed;
}
th,
td {
  width: var(--cell);
  height: var(--size);
  padding: 0;
  box-shadow: inset -1px -1px #b9b09a;
  overflow-wrap: anywhere;
  line-height: 1.1;
}
thead :is(th, td),
tr > :first-child {
  position: sticky;
  z-index: 3;
  background: #efe6d2;
}
thead :is(th, td) {
  top: 0;
  height: calc(28 * var(--u));
}
tr > :first-child {
  left: 0;
  width: var(--lead);
}
thead tr > :first-child {
  z-index: 4;
}
.sheet .item {
  display: block;
  width: 100%;
  border-radius: 0;
  outline: 0;
}
.sheet :is(.chosen, .item:focus-visible)::before {
  content: "";
  position: absolute;
  inset: 0;
  border: 4px solid #b4500a;
}
.sheet .item:focus-visible::before {
  border: 4px double #1d5cb0;
}
.sheet .chosen {
  box-shadow: none;
}
`;function ue({node:t,input:e}){switch(t.type){case"zone":return p(Ve,{node:t,input:e});case"strip":return p(bt,{node:t,input:e});case"sheet":return p(We,{node:t,input:e});case"field":return p(Ue,{node:t,input:e});case"button":return p(ce,{node:t,input:e});case"text":return p("p",{class:t.bold?"prose bold":"prose",style:{"--size":S(t.size),width:S(t.width)},children:t.text});default:return p(vt,{node:t,input:e})}}function de({node:t,input:e}){let n=i=>"id"in i?i.id:"name"in i?i.name:void 0;return p(T,{children:t?.map((i,r)=>p(ue,{node:i,input:e},n(i)??r))})}function vt({node:t,input:e}){let n={gap:S(t.gap),minWidth:t.width&&`min(${S(t.width)},var(--across))`,minHeight:S(t.height)},i=t.label?{role:"group","aria-label":t.label}:{};return p("div",{class:`${t.type} ${t.tone??""} ${t.turns?"turns":""}`,style:n,"data-place":t.id,...i,children:p(de,{node:t.children,input:e})})}function bt({node:t,input:e}){let n=e.link.setup?.words,i=(t.parts??[]).map(s=>typeof s=="string"?s:e.pickedWords(s[0]).join(s[1])),r=i.join(" ").length+2,o={width:S(t.width),height:S(t.height),fontSize:S(Math.min(t.height*.62,1.75*t.width/r))},a=s=>s==="?="?p("span",{class:"ask",role:"img","aria-label":n?.equals}):s?p("span",{children:s}):p("span",{class:"blank",role:"img","aria-label":n?.blank});return p("div",{class:"strip",style:o,role:"status","aria-label":t.label,children:i.map(a)})}var yt=Array.from({length:28},(t,e)=>e);function Ge({scene:t,input:e}){let[n,i,r]=t.fit,o=!!t.dialog;return p(T,{children:[p("div",{class:"header",children:[p("div",{class:"title",children:t.title}),p("div",{class:"chips",children:t.chips?.map(a=>p(wt,{node:a,input:e},a.id))}),p(Q,{buttons:t.tools,input:e,bare:!0})]}),p("div",{class:"main",children:[p("div",{class:"play",inert:o,"aria-hidden":o,children:[p("div",{class:"board",style:{"--w":n,"--h":i,"--least":r},children:p(ue,{node:t.board,input:e})}),p("div",{class:`footer ${t.tone??""}`,children:[p("div",{class:"words",tabIndex:-1,children:[t.news&&p("div",{class:"news",children:t.news}),p("div",{class:"message",children:t.message})]}),p(Q,{buttons:t.buttons,input:e})]})]}),t.dialog&&p(xt,{node:t.dialog,input:e},t.dialog.title),p("div",{class:"notice",role:"alert",children:e.link.notice})]}),p("div",{class:"announcer","aria-live":"polite","aria-atomic":"true",children:F(t)})]})}function wt({node:t,input:e}){let n=e.link.art.get(t.art??"");return p("div",{class:"chip","data-place":t.id,"aria-current":t.active,children:[p("span",{class:"name",children:t.name}),t.score&&p("span",{class:"score",children:t.score}),t.art&&n&&p("span",{class:"badge",role:"img","aria-label":n[2],style:{"--shape":n[0]/n[1]},...R(e,t.art)})]})}function xt({node:t,input:e}){return p("div",{class:`veil ${t.tone??""}`,children:[t.tone==="party"&&yt.map(n=>p("i",{style:{"--n":n}},n)),p("div",{class:"dialog",role:"dialog","aria-label":t.title,children:[p("div",{class:"heading",children:t.title}),p("div",{class:"body",tabIndex:0,children:p(de,{node:t.body,input:e})}),p(Q,{buttons:t.buttons,input:e})]})]})}var Ke=`/* The table brings its own colors, so its contrast is the same in every notebook theme. */
:host {
  display: block;
  width: 100%;
  min-width: 0;
}
* {
  box-sizing: border-box;
}
.sandlot {
  --navy: #14233c;
  --cream: #fffaf0;
  --ink: #1b2430;
  --gold: #f5b80c;
  --room: clamp(300px, 100vh - 290px, 480px);
  --most: 1.15px;
  container-type: inline-size;
  position: relative;
  isolation: isolate;
  display: flex;
  flex-direction: column;
  max-width: 1000px;
  overflow: clip;
  border-radius: 16px;
  background: var(--navy);
  color: #fff;
  font:
    16px / 1.3 system-ui,
    "Segoe UI",
    Roboto,
    sans-serif;
  text-align: left;
  white-space: normal;
  touch-action: manipulation;
  -webkit-user-select: none;
  user-select: none;
}
.sandlot:fullscreen {
  --room: calc(100vh - 11em);
  --most: 4px;
  overflow: auto;
  border-radius: 0;
  font-size: max(16px, min(2.4vh, 1.6vw));
}
svg {
  display: block;
  width: 100%;
  height: 100%;
}
button,
input,
select {
  font: inherit;
}
button {
  padding: 0;
  border: 0;
  background: none;
  color: inherit;
  cursor: pointer;
}
:focus-visible {
  outline: 3px solid #fff;
  outline-offset: 2px;
}
:is(.footer, .dialog, .paper) :focus-visible {
  outline-color: #1d5cb0;
}

.header {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  column-gap: 0.5em;
  padding: 0.2em 0.4em 0.2em 1em;
}
.title {
  flex: 99 1 min-content;
  max-width: max-content;
  margin-right: auto;
  font-size: 1.1em;
  font-weight: 700;
}
.chips {
  display: flex;
  flex: 1 1 calc(var(--own-line, 0) * 100%);
  flex-wrap: wrap;
  justify-content: flex-end;
  order: var(--own-line, 0);
  gap: 0.3em 0.4em;
  min-width: 0;
  padding: 0.15em 0;
}
.chip {
  display: flex;
  align-items: center;
  gap: 0.45em;
  min-width: 0;
  padding: 0.35em 0.6em;
  border: 2px solid transparent;
  border-radius: 0.7em;
  background: #2b3a52;
  font-weight: 700;
}
.chip[aria-current] {
  border-color: var(--gold);
}
.chip[aria-current]::before {
  content: "";
  flex: none;
  width: 0.55em;
  height: 0.75em;
  background: var(--gold);
  clip-path: polygon(0 0, 100% 50%, 0 100%);
}
.name {
  max-width: 8.5em;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.score {
  color: var(--gold);
}
.badge {
  flex: none;
  width: calc(1.5em * var(--shape));
  height: 1.5em;
}
.tools {
  display: flex;
}
.tools .button {
  min-width: 3em;
  min-height: 3em;
  padding: 0;
  border: 0;
  background: none;
  color: inherit;
  outline-offset: -3px;
}
.tools .button:hover {
  background: #2b3a52;
}
.tools .button[aria-pressed="true"] {
  background: var(--gold);
  color: var(--ink);
}

.main {
  position: relative;
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
}
.play {
  display: flex;
  flex-direction: column;
  grid-area: 1 / 1;
}
.footer {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.4em 0.8em;
  min-height: 5em;
  padding: 0.4em 0.7em 0.4em 1em;
  background: var(--cream);
  color: var(--ink);
}
.footer.oops {
  background: #ffe9d6;
  box-shadow: inset 0.45em 0 #b4500a;
}
.footer.hint {
  background: #e3f0ff;
  box-shadow: inset 0.45em 0 #1d5cb0;
}
.footer.good {
  background: #e2f5e0;
  box-shadow: inset 0.45em 0 #15753d;
}
.words {
  flex: 1 1 13em;
  overflow-wrap: anywhere;
}
.words:focus-visible {
  outline: 0;
}
.news {
  color: #454f5e;
  font-size: 0.94em;
}
.message {
  font-size: 1.12em;
  font-weight: 600;
}

.buttons {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.4em;
  margin: 0 auto;
}
.button {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  min-width: 4.2em;
  min-height: 3.6em;
  padding: 0.25em 0.6em;
  border: 2px solid var(--navy);
  border-radius: 0.75em;
  background: #fff;
  color: var(--navy);
  font-weight: 700;
}
.button:hover {
  background: #eef2f8;
}
.button:active {
  translate: 0 1px;
}
.primary,
.primary:hover {
  min-width: 5.4em;
  background: var(--navy);
  color: #fff;
}
.button[aria-disabled="true"] {
  border-color: #b9b4a6;
  background: #f3eee2;
  color: #626a76;
  cursor: default;
}
.icon {
  width: 1.5em;
  height: 1.5em;
}

.notice:not(:empty) {
  position: absolute;
  z-index: 6;
  inset: 0.6em 1em auto;
  padding: 0.7em 1em;
  border: 3px solid #b4500a;
  border-radius: 0.75em;
  background: #ffe9d6;
  color: var(--ink);
  font-weight: 600;
  overflow-wrap: anywhere;
  pointer-events: none;
}
.announcer {
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
}

/* Chips get a line of their own as soon as they would be squeezed. */
@container (width < 860px) {
  .chips:has(.badge, .chip:nth-child(5)) {
    --own-line: 1;
  }
}
@container (width < 720px) {
  .chips:has(.chip:nth-child(3)) {
    --own-line: 1;
  }
  .header {
    padding-left: 0.6em;
  }
  .chip,
  .footer {
    font-size: 0.9em;
  }
}
@container (width < 560px) {
  .chips:has(.chip) {
    --own-line: 1;
    justify-content: center;
  }
  .title {
    font-size: 1em;
    line-height: 1.1;
  }
}
@media (prefers-reduced-motion: reduce) {
  *,
  ::after {
    /* biome-ignore lint/complexity/noImportantStyles: it must beat every other rule */
    animation: none !important;
    /* biome-ignore lint/complexity/noImportantStyles: it must beat every other rule */
    transition: none !important;
  }
  .motion {
    display: none;
  }
}
`;function Je(t,e){let n=Object.assign(document.createElement("style"),{textContent:Ke+Ae+He+Ze}),i=Object.assign(document.createElement("div"),{className:"sandlot"});i.role="group",(t.shadowRoot??t.attachShadow({mode:"open"})).replaceChildren(n,i);let r,o=()=>{let{scene:u,setup:c}=e;if(!u||!c){G(e.notice,i);return}let _=Re(i),h=u===r?void 0:Ne(i);r=u,i.lang=c.lang,i.ariaLabel=u.title,a.follow(u),G(p(Ge,{scene:u,input:a}),i),_(),h&&qe(i),h?.()},a=new J(e,i,o);t.dataset.lmSuppressShortcuts="true",i.onkeydown=u=>{u.stopPropagation();let c=e.scene?.dialog?.close;u.key==="Escape"&&c&&a.send(c),u.key==="Enter"&&u.repeat&&u.preventDefault(),Ie(i,u)};let s=()=>e.scene?.buttons?.find(({on:u,job:c})=>u&&c?.startsWith("open"));i.ondragover=u=>s()&&u.preventDefault(),i.ondrop=u=>{let c=s()?.on;c&&(u.preventDefault(),u.stopPropagation(),a.upload(c,[...u.dataTransfer?.files??[]]))};let d=e.watch(o);return()=>{d(),G(null,i)}}var Cn=()=>{let t;return{initialize({model:e}){t=new D(i=>e.send(i));let n=()=>t.receive(e.get("_frame"));e.on("change:_frame",n),n()},render:({el:e})=>Je(e,t)}};export{Cn as default};
