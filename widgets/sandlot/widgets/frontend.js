var Je=Object.defineProperty;var Qe=(t,e,i)=>e in t?Je(t,e,{enumerable:!0,configurable:!0,writable:!0,value:i}):t[e]=i;var b=(t,e,i)=>Qe(t,typeof e!="symbol"?e+"":e,i);function _e({name:t,content:e,type:i}){let n=document.createElement("a");n.href=URL.createObjectURL(new Blob([e],{type:i})),n.download=t,n.click(),setTimeout(()=>URL.revokeObjectURL(n.href),6e4)}function ge(t,e){let i=Object.assign(document.createElement("input"),{type:"file",multiple:t});i.onchange=()=>e([...i.files??[]]),i.click()}function ve(t){return new Promise(e=>{let i=new FileReader;i.onloadend=()=>e([t.name,String(i.result).split(";base64,")[1]??""]),i.readAsDataURL(t)})}var F=class{constructor(){b(this,"on",!1);b(this,"finished",Promise.resolve());setTimeout(()=>window.speechSynthesis?.getVoices(),1e3)}toggle(e){if(this.on)speechSynthesis.cancel();else if(!ye(e))return!1;return this.on=!this.on,!0}say(e,i){let n=this.on&&ye(i);if(!n)return;let r=new SpeechSynthesisUtterance(e);Object.assign(r,{voice:n,lang:n.lang,rate:.9}),this.finished=new Promise(o=>{r.onend=r.onerror=o,setTimeout(o,12e3)}),speechSynthesis.cancel(),speechSynthesis.speak(r)}};function ye(t){let e=(window.speechSynthesis?.getVoices()??[]).filter(i=>i.localService&&i.lang.startsWith(t));return e.find(i=>i.default)??e[0]}var Xe=3e3,H=class{constructor(e){b(this,"post",e);b(this,"scene");b(this,"setup");b(this,"art",new Map);b(this,"notice","");b(this,"voice",new F);b(this,"rev",0);b(this,"views",new Set);b(this,"waiting",!1);b(this,"watchdog",0);b(this,"timer",0)}watch(e){return this.views.add(e),e(),this.startTimer(),()=>this.views.delete(e)}receive(e){let i=this.waiting;this.waiting=!1,clearTimeout(this.watchdog),e.reset&&(this.setup=e.reset,this.art.clear());for(let[n,r]of Object.entries(e.art))this.art.set(n,r);if(!this.setup||this.art.size<e.artCount){this.send({sync:!0});return}this.rev=e.rev,this.scene=e.scene,this.tell(e.notice??""),i&&e.download&&_e(e.download),this.voice.say(this.notice||N(e.scene),this.setup.lang),this.startTimer()}tap(e){this.waiting||this.send({...e,rev:this.rev})}tell(e){this.notice=e;for(let i of this.views)i()}toggleVoice(){if(!this.setup||!this.scene)return;let{lang:e,words:i}=this.setup,n=this.voice.toggle(e);this.voice.say(N(this.scene),e),this.tell(n?"":i.noVoice)}send(e){this.waiting=!0,this.watchdog=setTimeout(()=>{this.waiting=!1,this.tell(this.setup?.words.silent??"Python is not answering. Run this cell again.")},Xe),this.post(e)}startTimer(){clearTimeout(this.timer);let{rev:e,scene:i}=this;if(!i?.timer)return;let[n,r]=i.timer;this.timer=setTimeout(async()=>{await this.voice.finished,e===this.rev&&this.views.size&&this.tap({on:r,timer:!0})},n)}};function N({dialog:t,speech:e,news:i,message:n}){return t?t.speech??t.title:e??`${i??""} ${n??""}`}var g,xe,Ye,E,X,W,ke,j,Se,ee,Y,et,D=Symbol.for("pv"),q={},Z=[],tt=/^m(i|n|o|s|text|space)$/,Me=Array.isArray,Te=Z.slice,R=Object.assign;function $(t){t&&t.parentNode&&t.remove()}function B(t,e,i,n,r){var o={type:t,props:e,key:i,ref:n,__k:null,__:null,__b:0,__e:null,__c:null,constructor:D,__v:r||++xe,__i:-1,__u:0};return!r&&g.vnode&&g.vnode(o),o}function T(t){return t.children}function V(t,e){this.props=t,this.context=e,this.__g=0}function I(t,e){if(e!=null){for(var i;e<t.__k.length;e++)if((i=t.__k[e])&&i.__e)return i.__e;if(typeof t.type!="function"||t.props.__P)return null}return t.__&&I(t.__,t.__i+1)}function be(t){(8&t.__g||(t.__g|=8,E.push(t),W++))&&X==g.debounceRendering||((X=g.debounceRendering)||queueMicrotask)(ze)}function ze(){try{for(var t,e,i,n,r,o,a,s=1;E.length;)if(g.__k&&g.__k(),E.length>s&&E.sort(ke),t=E.shift(),s=E.length,t&&8&t.__g&&(r=t.__P)&&(n=(e=t.__v).__e,o=[],a=[],(i=R({constructor:D},e)).__v=e.__v+1,g.vnode&&g.vnode(i),te(r,i,e,t.__n,r.namespaceURI,32&e.__u?[n]:null,o,n||I(e),32&e.__u,a),i.__v=e.__v,i.__.__k[i.__i]=i,Ce(o,i,a),e.__=e.__e=null,i.__e!=n))for(;(i=i.__)&&i.__c&&!i.props.__P;)i.__e=null,i.__k.some(function(u){return u&&(i.__e=u.__e)})}finally{(W=E.length)&&(X||queueMicrotask)(ze)}}function Pe(t,e,i,n,r,o,a,s,u,d,c){var _,f,l,h,x,v,y,m=n.__k||Z;for(Me(e)||(e=[e]),u=it(i,e,m,u,v=e.length),_=0;_<v;_++)(l=i.__k[_])!=null&&(f=~l.__i&&m[l.__i]||q,l.__i=_,y=te(t,l,f,r,o,a,s,u,d,c),h=l.__e,(f.ref!=l.ref||8&f.__u)&&(f.ref&&ie(f.ref,null,l,f),l.ref&&c.push(l.ref,l.__c||h,l)),x=x||h,!(4&l.__u)||l.__v&&u&&u==f.__e&&typeof l.type=="function"?typeof l.type=="function"&&y!==void 0?u=y:h&&(u=h.nextSibling):u=Ee(l,u,t,!f.__v),f.__&&(f.__=f.__e=null),l.__u&=-21);return i.__e=x,u}function it(t,e,i,n,r){var o,a,s,u,d,c,_,f,l,h=i.length,x=h,v=0,y=0,m=t.__k=Array(r);for(o=0;o<r;o++)(a=e[o])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=m[o]=B(null,a):Me(a)?a=m[o]=B(T,{children:a}):a.constructor===D&&a.__b?a=m[o]=B(a.type,a.props,a.key,a.ref,a.__v):m[o]=a,u=o+v,a.__=t,a.__b=t.__b+1,s=null,~(d=a.__i=nt(a,i,u,x))&&(x--,(s=i[d])&&(s.__u|=2)),s&&s.__v?(a.__u|=16,d==u-1?v--:d==u+1?v++:d!=u&&(d>u?v--:v++,y=1)):(~d||(r>h?v--:r<h&&v++),typeof a.type!="function"&&(a.__u|=4))):m[o]=null;if(y){for(c=[],_=[],o=0;o<r;o++)if((a=m[o])&&16&a.__u){for(v=0,f=c.length;v<f;)c[l=v+f>>1]<a.__i?v=l+1:f=l;c[v]=a.__i,_[o]=v+1}for(v=c.length;o--;)_[o]&&(_[o]==v?v--:m[o].__u|=4)}if(x)for(o=0;o<h;o++)!(s=i[o])||2&s.__u||(s.__e==n&&(n=I(s)),ne(s,s));return n}function Ee(t,e,i,n){var r,o,a,s,u;if(typeof t.type=="function"){if(t.props.__P)return e;if(r=t.__k)for(o=0;o<r.length;o++)(a=r[o])&&(a.__=t,e=Ee(a,e,i,!1));return e}for(e&&!e.parentNode&&(e=I(t))&&!e.parentNode&&(e=null),s=t.__e,u=e;u&&u.nodeType==8;)u=u.nextSibling;for(s!=u&&(!n&&i.moveBefore&&s.parentNode?i.moveBefore(s,e):i.insertBefore(s,e||null)),e=s;(e=e&&e.nextSibling)&&e.nodeType==8&&!e.data.startsWith("$s"););return e}function nt(t,e,i,n){var r,o=t.key,a=t.type,s=e[i],u=s&&!(2&s.__u);if(s===null&&o==null||u&&o==s.key&&a==s.type)return i;if(n>(u?1:0)){for(r=i-1;r>=0;r--)if((s=e[r])&&!(2&s.__u)&&o==s.key&&a==s.type)return r;for(r=i+1;r<e.length;r++)if((s=e[r])&&!(2&s.__u)&&o==s.key&&a==s.type)return r}return-1}function we(t,e,i){i==null&&(i=""),e[0]=="-"?t.setProperty(e,i):t[e]=i}function O(t,e,i,n,r){var o,a;if(e=="style")if(typeof i=="string")t.style.cssText=i;else{if(typeof n=="string"&&(t.style.cssText=n=""),n)for(e in n)i&&e in i||we(t.style,e);if(i)for(e in i)n&&i[e]===n[e]||we(t.style,e,i[e])}else if(e[0]=="o"&&e[1]=="n")typeof i!="function"&&(i=null),(t.__e||(t.__e={}))[e]=i,i&&typeof n=="function"||(a=Y[e]||(Y[e]=ot(e)),(t.__a||(t.__a={}))[e]=ee,o=e!=(e=e.replace(Se,"$1")),(e=e.slice(2))[0]<"a"&&(e=e.toLowerCase()),i?t.addEventListener(e,a,o):t.removeEventListener(e,a,o));else{if(r=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="list"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in t)try{return void(t[e]=i??"")}catch{}if(typeof i=="function")return;i==null||i===!1&&e[4]!="-"?t.removeAttribute(e):t.setAttribute(e,e=="popover"&&i==1?"":i)}}function ot(t){return function(e){var i=this.__e;if(i){if(i=i[t],e[j]==null)e[j]=ee++;else if(e[j]<this.__a[t])return;return i(g.event?g.event(e):e)}}}function te(t,e,i,n,r,o,a,s,u,d){var c,_,f,l,h,x,v,y,m,k,w,Q,ue,fe,L,he,P,C,z=e.type;if(e.constructor!==D)return null;128&i.__u&&(u=32&i.__u,c=i.__c.__z)&&(e.__u|=u,_=o=[],c.nodeType==8?s=U(c,o):o.push(c),s=o[0]||s),(c=g.__b)&&c(e);e:if(typeof z=="function"){f=a.length;try{if(y=e.props,m=(c=z.prototype)&&c.render,k=(c=z.contextType)&&n[c.__c],w=c?k?k.props.value:c.__:n,(l=i.__c)?(e.__c=l,2&l.__g&&(l.__g|=1)):(m?e.__c=l=new z(y,w):(e.__c=l=new V(y,w),l.constructor=z,l.render=st),k&&k.sub(l),l.state||(l.state={}),l.__n=n,l.__g|=8,l.__h=[],l.__k=[]),m&&(l.__s||(l.__s=l.state),z.getDerivedStateFromProps&&(l.__s==l.state&&(l.__s=R({},l.__s)),R(l.__s,z.getDerivedStateFromProps(y,l.__s)))),h=l.props,x=l.state,l.__v=e,i.__c){if(y!==h&&m&&!z.getDerivedStateFromProps&&l.componentWillReceiveProps&&l.componentWillReceiveProps(y,w),e.__v==i.__v&&!(8&l.__g)||!(4&l.__g)&&l.shouldComponentUpdate&&l.shouldComponentUpdate(y,l.__s,w)===!1){e.__v!=i.__v&&(l.props=y,l.state=l.__s,l.__g&=-9),e.__e=i.__e,e.__k=i.__k,e.__k.some(function(M){M&&(M.__=e)}),Z.push.apply(l.__h,l.__k),l.__k=[],l.__h.length&&a.push(l),s=I(i);break e}l.componentWillUpdate&&l.componentWillUpdate(y,l.__s,w),m&&l.componentDidUpdate&&l.__h.push(function(){l.componentDidUpdate(h,x,v)})}else m&&!z.getDerivedStateFromProps&&l.componentWillMount&&l.componentWillMount(),m&&l.componentDidMount&&l.__h.push(l.componentDidMount);l.context=w,l.props=y,l.__P=t,l.__g&=-5,Q=g.__r,ue=m?1:25;do l.__g&=-9,Q&&Q(e),c=l.render(l.props,l.state=l.__s,l.context);while(8&l.__g&&--ue);m&&(Z.push.apply(l.__h,l.__k),l.__k=[]),l.state=l.__s,l.getChildContext&&(n=R({},n,l.getChildContext())),m&&i.__c&&l.getSnapshotBeforeUpdate&&(v=l.getSnapshotBeforeUpdate(h,x)),fe=c&&c.type===T&&c.key==null?c.props.children:c,y.__P&&(c=s,r=(t=y.__P).namespaceURI,u=o=null,i.props&&i.props.__P!=t&&(i.__k.some(function(M){M&&ne(M,M)}),i.__k=null),s=i.__k&&I(i,0)),s=Pe(t,fe,e,i,n,r,o,a,s,u,d),y.__P&&(e.__e=null,s=c),e.__u&=-161,_&&_.some($),l.__h.length&&a.push(l),1&l.__g&&(l.__g&=-4)}catch(M){if(a.length=f,e.__v=null,u||o)if(M&&M.then){if(e.__u|=128|u,o){for(~(P=o.indexOf(s||void 0))||(P=o.length);(C=o[P-1])&&C.nodeType==8;)P--;for(;P<o.length;P++)if(C=o[P])if(o[P]=null,L){if(C==he)break}else{if(C.nodeType!=8)break;C.data.startsWith("$s")&&(he=U(L=C))}}if(!L){for(;s&&s.nodeType==8&&s.nextSibling;)s=s.nextSibling;L=s}(c=U(L=e.__c.__z||(e.__c.__z=L)))?(e.__e=L,s=c):e.__e=s,s=s&&s.nextSibling}else o&&o.some($);else e.__e=i.__e;e.__k||(e.__k=i.__k||[]),e.__k.some(function(me){me&&(me.__=e)}),M&&M.then||Le(e),(c=i.__c)&&c.__v!=e&&((e.__c=c).__v=e),g.__e(M,e,i)}}else s=e.__e=rt(i.__e,e,i,n,r,o,a,u,d,t);return(c=g.diffed)&&c(e),s}function U(t,e){if(t&&t.nodeType==8&&t.data.startsWith("$s"))for(var i=1;t=t.nextSibling;){if(t.nodeType==8){if(t.data.startsWith("$s"))i++;else if(t.data.startsWith("/$s")&&!--i)return t}e&&e.push(t)}}function Le(t){t&&(t.__c&&(t.__c.__g|=4),t.__k&&t.__k.some(Le))}function Ce(t,e,i){for(var n=0;n<i.length;)ie(i[n++],i[n++],i[n++]);g.__c&&g.__c(e,t),t.some(function(r){try{t=r.__h,r.__h=[],t.some(function(o){o.call(r)})}catch(o){g.__e(o,r.__v)}})}function rt(t,e,i,n,r,o,a,s,u,d){var c,_,f,l,h,x,v,y,m=i.props||q,k=e.props,w=e.type;if(w=="svg"?r="http://www.w3.org/2000/svg":w=="math"?r="http://www.w3.org/1998/Math/MathML":r||(r="http://www.w3.org/1999/xhtml"),o){for(c=0;c<o.length;c++)if((h=o[c])&&(w?h.localName==w:h.nodeType==3)){t=h,o[c]=null;break}}if(!t){if(y=d.ownerDocument||document,!w)return y.createTextNode(k);t=y.createElementNS(r,w,k.is?k:d),s&&(g.__m&&g.__m(e,o),s=!1),o=null}if(w){if(d=w=="template"&&t.content||t,o=w=="textarea"&&k.defaultValue!=null?null:o&&Te.call(d.childNodes),!s&&o)for(m={},c=0;c<t.attributes.length;c++)m[(h=t.attributes[c]).name]=h.value;for(c in m)h=m[c],c=="dangerouslySetInnerHTML"?f=h:c=="children"||c in k||c=="value"&&"defaultValue"in k||c=="checked"&&"defaultChecked"in k||O(t,c,null,h,r);for(c in k)h=k[c],c=="children"?l=h:c=="dangerouslySetInnerHTML"?_=h:c=="value"?x=h:c=="checked"?v=h:s&&typeof h!="function"||m[c]===h||O(t,c,h,m[c],r);_?(s||f&&(_.__html==f.__html||_.__html==t.innerHTML)||(t.innerHTML=_.__html),e.__k=[]):(f&&(t.textContent=""),(w=="foreignObject"||r=="http://www.w3.org/1998/Math/MathML"&&tt.test(w))&&(r="http://www.w3.org/1999/xhtml"),Pe(d,l,e,i,n,r,o,a,o?o[0]:i.__k&&I(i,0),s,u),o&&o.some($)),s&&w!="textarea"||(c="value",w=="progress"&&x==null?t.removeAttribute(c):x==null||x===t[c]&&(w!="progress"||x)||O(t,c,x,m[c],r),c="checked",v!=null&&v!=t[c]&&O(t,c,v,m[c],r))}else m===k||s&&t.data==k||(t.data=k);return t}function ie(t,e,i,n){try{typeof t=="function"?e?e.__x=t(e)||1:n&&(n=n.__c||n.__e)&&(e=n.__x)&&(n.__x=null,typeof e=="function"?e():t(null)):t.current=e}catch(r){g.__e(r,i)}}function ne(t,e,i){var n,r,o,a;if(g.unmount&&g.unmount(t),!(n=t.ref)||n.current&&n.current!=t.__e||ie(n,null,e,t),n=t.__c){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(s){g.__e(s,e)}n.__P=n.__n=null}if(n=t.__k)for(a=0;a<n.length;a++)n[a]&&ne(n[a],e,typeof t.type!="function"||i&&!t.props.__P);i||((n=t.__c)&&(n=n.__z)&&(r=U(n,o=[]))&&(n==t.__e&&o.some($),$(r),$(n)),$(t.__e)),t.__e=t.__c=t.__=null}function st(t,e,i){return this.constructor(t,i)}function G(t,e){var i,n,r,o;g.__&&g.__(t,e),e.nodeType==9&&(e=e.documentElement),n=(i=t&&32&t.__u)?null:e.__k,e.__k=B(T,{children:[t]}),r=[],o=[],te(e,e.__k,n||q,q,e.namespaceURI,n?null:e.firstChild?Te.call(e.childNodes):null,r,n?n.__e:e.firstChild,i,o),Ce(r,e.__k,o),e.__k.props.children=null}g={__e:function(t,e,i,n){for(var r,o,a;e=e.__;)if((r=e.__c)&&(e=r.__v)&&!(1&r.__g)){r.__g|=4;try{if((a=(o=r.constructor)&&o.getDerivedStateFromError)&&r.setState(o.getDerivedStateFromError(t)),r.componentDidCatch&&(r.componentDidCatch(t,n||{}),a=1),a&&8&r.__g)return void(r.__g|=2)}catch(s){t=s}}throw W=0,t}},xe=0,Ye=function(t){return t!=null&&t.constructor===D},V.prototype.setState=function(t,e){var i=this.__s;i&&i!=this.state||(i=this.__s=R({},this.state)),typeof t=="function"&&(t=t(R({},i),this.props)),t&&(R(i,t),this.__v&&(e&&this.__k.push(e),be(this)))},V.prototype.forceUpdate=function(t){this.__v&&(this.__g|=4,t&&this.__h.push(t),be(this))},V.prototype.render=T,E=[],W=0,ke=function(t,e){return t.__v.__b-e.__v.__b},j=Symbol(),Se=/(PointerCapture)$|Capture$/i,ee=0,Y={},et=0;var $e=`/* --u is one board unit: as large as fits, but never so small that a target is under 48px. */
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
`;var Re=`.veil {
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
`;var oe="button:not([aria-disabled=true]),input,select",ct={ArrowLeft:-1,ArrowUp:-1,ArrowRight:1,ArrowDown:1},re=t=>t.getRootNode().activeElement;function Ie(t){let e=re(t),i=t.querySelector(".dialog");return()=>{if(!e)return;let n=t.querySelector(".dialog"),r=e.matches(".words");if(e.isConnected&&!r&&n===i){re(t)!==e&&e.focus({preventScroll:!0});return}(n?[`.dialog .body :is(${oe})`,".dialog .primary",`.dialog :is(${oe})`]:[`.board :is(${oe})`,".footer .primary:not([aria-disabled=true])",".words"]).map(s=>t.querySelector(s)).find(Boolean)?.focus({preventScroll:!0})}}function Ae(t,e){let i=ct[e.key],n=re(t);if(!i||!(n instanceof HTMLButtonElement))return;let o=[...n.closest(".dialog,.play,.header")?.querySelectorAll("button")??[]];o[(o.indexOf(n)+i+o.length)%o.length]?.focus(),e.preventDefault()}var K=class{constructor(e,i,n){b(this,"link",e);b(this,"root",i);b(this,"redraw",n);b(this,"picks",[]);b(this,"typed",new Map);b(this,"zones",new Map);b(this,"topic")}follow(e){e.topic!==this.topic&&(this.topic=e.topic,this.picks=[],this.typed.clear());let i=[e.board,...e.dialog?.body??[]].flatMap(De);this.zones=new Map(i.flatMap(n=>n.type==="zone"?[[n.id,n]]:[])),this.picks=this.picks.filter(n=>this.find(n).item?.pick);for(let[n,{sent:r}]of this.typed){let o=a=>a.type==="field"&&a.name===n&&(a.value??"")===r;i.some(o)||this.typed.delete(n)}}isPicked(e,i){return this.picks.some(n=>n.zone===e.id&&n.key===i)}pickedWords(e){return this.picks.filter(n=>n.zone===e).map(n=>this.find(n).item?.word??"")}togglePick(e,i){let n=this.picks.filter(a=>a.zone===e.id),r=n.find(a=>a.key===i),o=r??(n.length===e.most?n[0]:void 0);this.picks=this.picks.filter(a=>a!==o),r||this.picks.push({zone:e.id,key:i}),this.redraw()}valueOf(e,i){return this.typed.get(e)?.value??i}enter(e,i,n){this.typed.set(e,{sent:i,value:n})}send(e,i){let n={};for(let o of this.root.querySelectorAll("[name]"))n[o.name]=o.type==="checkbox"?o.checked?"on":"":o.value;let r=this.picks.map(o=>[o.zone,this.find(o).index]);this.link.tap({on:e,picks:r,fields:n,files:i})}press({on:e,job:i}){i==="speak"?this.link.toggleVoice():i==="fullscreen"?document.fullscreenElement?document.exitFullscreen():this.root.requestFullscreen():e&&i?ge(i==="open-many",n=>this.upload(e,n)):e&&this.send(e)}async upload(e,i){let{setup:n}=this.link,r=i.reduce((o,a)=>o+a.size,0);n&&r>n.fileLimit?this.link.tell(n.words.tooLarge):i.length&&this.send(e,await Promise.all(i.map(ve)))}find(e){let i=this.zones.get(e.zone),n=i?se(i).indexOf(e.key):-1;return{index:n,item:i?.items?.[n]}}};function De(t){return"children"in t?(t.children??[]).flatMap(De):[t]}function se(t){let e=new Map;return(t.items??[]).map(({key:i,art:n})=>{let r=i??n,o=e.get(r)??0;return e.set(r,o+1),`${r}~${o}`})}var He={duration:420,easing:"cubic-bezier(.3,.7,.3,1)"},pt=70;function Ne(t){if(matchMedia("(prefers-reduced-motion: reduce)").matches)return()=>{};let e=Fe(t);return()=>{if(!e.size)return;for(let u of t.getAnimations({subtree:!0}))u.id==="travel"&&u.finish();let i=Fe(t),n=u=>{let d=u&&t.querySelector(`[data-place="${CSS.escape(u)}"]`);return d?Oe(t,d):void 0},r=[...e].flatMap(([u,d])=>i.has(u)?[]:[d]),o=0,a=[...i].map(([u,d])=>{let c=e.has(u)?-1:r.findIndex(({art:l})=>l===d.art),_=(c<0?e.get(u):r.splice(c,1)[0])?.box,f=_??n(d.source);return{spot:d,from:f,delay:f&&!_?o++*pt:0}}),s=r.map(u=>({spot:u,to:n(u.sink)}));for(let{spot:u,from:d,delay:c}of a)d&&dt(u,d,c);for(let{spot:u,to:d}of s)ut(t,u,d)}}function Fe(t){let e=new Map;for(let i of t.querySelectorAll(".board .items > .item")){let{place:n,source:r,sink:o}=i.parentElement?.dataset??{},{key:a,art:s}=i.dataset;e.set(`${n}/${a}`,{element:i,box:Oe(t,i),art:s,source:r,sink:o})}return e}function Oe(t,e){let i=t.getBoundingClientRect(),{x:n,y:r,width:o,height:a}=e.getBoundingClientRect();return new DOMRect(n-i.x,r-i.y,o,a)}function je(t,e){let i=e.x+e.width/2-t.x-t.width/2,n=e.y+e.height/2-t.y-t.height/2,r=Math.min(e.height/t.height,1.8);return Math.abs(i)+Math.abs(n)<2&&Math.abs(r-1)<.02?"":`translate(${i}px,${n}px) scale(${r})`}function dt({element:t,box:e},i,n){let r=je(e,i);r&&t.animate({transform:[r,"none"],zIndex:[3,3]},{...He,delay:n,fill:"backwards",id:"travel"})}function ut(t,{element:e,box:i},n){let r=i.height>i.width;if(!n&&!r)return;let o=Object.assign(document.createElement("div"),{className:"ghost"});o.ariaHidden="true",o.innerHTML=e.innerHTML,o.style.cssText=`left:${i.x}px;top:${i.y}px;width:${i.width}px;height:${i.height}px`,t.querySelector(".main")?.after(o);let a=n&&je(i,n)||"none",s=o.animate({transform:["none",a],opacity:[1,1,0]},{...He,id:"travel"});s.onfinish=s.oncancel=()=>o.remove()}var ft=Symbol.for("pv"),ht=0;function p(t,e,i,n,r,o){e||(e={});var a,s,u=e;if("ref"in u&&typeof t!="function")for(s in u={},e)s=="ref"?a=e[s]:u[s]=e[s];var d={type:t,props:u,key:i,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:ft,__v:--ht,__i:-1,__u:0};return(r||o)&&(d.__source=r,d.__self=o),g.vnode&&g.vnode(d),d}var S=t=>t?`calc(${t}*var(--u))`:void 0,A=(t,e)=>({dangerouslySetInnerHTML:{__html:t.link.art.get(e)?.[3]??""}}),ae=t=>t.detail>1;function le({node:t,input:e,bare:i}){return t.job==="fullscreen"&&!document.fullscreenEnabled?null:p("button",{type:"button",class:t.primary?"button primary":"button","aria-disabled":!t.on&&!t.job,"aria-pressed":t.job==="speak"?e.link.voice.on:void 0,"aria-label":i?t.label:void 0,title:i?t.label:void 0,onClick:n=>(t.repeats||!ae(n))&&e.press(t),children:[p("span",{class:"icon","aria-hidden":"true",...A(e,t.icon)}),!i&&t.label]})}function J(t){return p("div",{class:t.bare?"tools":"buttons",children:t.buttons?.map(e=>p(le,{node:e,...t},e.primary?"primary":e.icon))})}function Be({node:t,input:e}){let{name:i,kind:n,on:r}=t,o=t.value??"",a=e.valueOf(i,o),s=d=>{e.enter(i,o,d),r&&n!=="text"&&e.send(r)},u={choice:()=>p("select",{name:i,value:a,onChange:d=>s(d.currentTarget.value),children:t.choices?.map(([d,c])=>p("option",{value:d,children:c},d))}),switch:()=>p("input",{name:i,type:"checkbox",checked:!!a,onChange:d=>s(d.currentTarget.checked?"on":"")}),text:()=>p("input",{name:i,value:a,maxLength:1e3,autocomplete:"off",autocapitalize:"off",spellcheck:!1,onInput:d=>s(d.currentTarget.value),onKeyDown:d=>r&&d.key==="Enter"&&e.send(r)})};return p("label",{class:`field ${n}`,style:{width:S(t.width)},children:[p("span",{children:t.label}),u[n]()]})}function Ve({node:t,input:e}){let i=se(t),n=t.backdrop?"placed":t.rows?"grid":t.overlap?"fan":"line",r={"--width":S(t.width),"--height":S(t.height),"--rows":t.rows,"--overlap":S(t.overlap)},o={role:t.summary?"img":"group","aria-label":t.label};return p("div",{class:"zone",style:r,children:[p("div",{class:`items ${n}`,"data-place":t.id,"data-source":t.source,"data-sink":t.sink,...o,children:[t.backdrop&&p("div",{class:"backdrop","aria-hidden":"true",...A(e,t.backdrop)}),t.items?.map((a,s)=>p(ce,{id:i[s]??"",node:a,zone:t,input:e},i[s]))]}),t.caption&&p("div",{class:"caption","aria-hidden":t.label?.includes(t.caption),children:t.caption})]})}function ce({node:t,input:e,zone:i,id:n}){let{art:r,setup:o}=e.link,[a,s,u]=r.get(t.art)??[1,1,""],d=t.label??u,c={class:`item ${t.mark??""}`,style:{"--shape":a/s,...mt(t,r.get(i?.backdrop??""))},"data-key":n,"data-art":t.art,"aria-label":t.mark==="glow"?`${d}, ${o?.words.shining}`:d,...A(e,t.art)},{on:_}=t,f=t.pick&&i;return!_&&!f?p("div",{role:"img","aria-hidden":i?.summary||!d,...c}):p("button",{type:"button","aria-pressed":f?e.isPicked(f,n):t.mark==="chosen"||void 0,onClick:l=>{f&&e.togglePick(f,n),_&&(f||!ae(l))&&e.send(_)},...c})}function mt({at:t},e){if(!t||!e)return{};let[i,n,r]=t;return{left:`${100*i/e[0]}%`,top:`${100*n/e[1]}%`,"--size":`calc(${r/e[1]}*var(--height))`}}function Ue({node:t,input:e}){let[i,n,r]=t.cell,o={"--lead":S(i),"--cell":S(n),"--size":S(r),"--columns":t.headings.length-1,maxHeight:`calc(${t.size[1]}*var(--u) + 20px)`,maxWidth:`min(${t.size[0]}*var(--u) + 20px,var(--across))`},a=s=>typeof s=="string"?s:p(ce,{node:s,input:e,id:""});return p("div",{class:"sheet",style:o,tabIndex:0,children:p("table",{"aria-label":t.label,children:[p("thead",{children:p("tr",{children:t.headings.map(s=>s?p("th",{scope:"col",children:s}):p("td",{}))})}),p("tbody",{children:t.rows?.map(([s,...u])=>p("tr",{children:[s?p("th",{scope:"row",children:a(s)}):p("td",{}),u.map(d=>p("td",{children:a(d)}))]}))})]})})}function We(t){for(let e of t.querySelectorAll(".sheet .chosen")){let i=e.closest(".sheet"),n=i?.querySelector("th,td")?.getBoundingClientRect();if(!i||!n)continue;let r=e.getBoundingClientRect(),o=n.left+i.clientWidth,a=n.top+i.clientHeight;i.scrollBy(Math.min(0,r.left-n.right)||Math.max(0,r.right-o),Math.min(0,r.top-n.bottom)||Math.max(0,r.bottom-a))}}var qe=`.sheet {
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
`;function pe({node:t,input:e}){switch(t.type){case"zone":return p(Ve,{node:t,input:e});case"strip":return p(vt,{node:t,input:e});case"sheet":return p(Ue,{node:t,input:e});case"field":return p(Be,{node:t,input:e});case"button":return p(le,{node:t,input:e});case"text":return p("p",{class:t.bold?"prose bold":"prose",style:{"--size":S(t.size),width:S(t.width)},children:t.text});default:return p(gt,{node:t,input:e})}}function de({node:t,input:e}){let i=n=>"id"in n?n.id:"name"in n?n.name:void 0;return p(T,{children:t?.map((n,r)=>p(pe,{node:n,input:e},i(n)??r))})}function gt({node:t,input:e}){let i={gap:S(t.gap),minWidth:t.width&&`min(${S(t.width)},var(--across))`,minHeight:S(t.height)},n=t.label?{role:"group","aria-label":t.label}:{};return p("div",{class:`${t.type} ${t.tone??""}`,style:i,"data-place":t.id,...n,children:p(de,{node:t.children,input:e})})}function vt({node:t,input:e}){let i=e.link.setup?.words,n=(t.parts??[]).map(s=>typeof s=="string"?s:e.pickedWords(s[0]).join(s[1])),r=n.join(" ").length+2,o={width:S(t.width),height:S(t.height),fontSize:S(Math.min(t.height*.62,1.75*t.width/r))},a=s=>s==="?="?p("span",{class:"ask",role:"img","aria-label":i?.equals}):s?p("span",{children:s}):p("span",{class:"blank",role:"img","aria-label":i?.blank});return p("div",{class:"strip",style:o,role:"status","aria-label":t.label,children:n.map(a)})}var yt=Array.from({length:28},(t,e)=>e);function Ze({scene:t,input:e}){let[i,n,r]=t.fit,o=!!t.dialog;return p(T,{children:[p("div",{class:"header",children:[p("div",{class:"title",children:t.title}),p("div",{class:"chips",children:t.chips?.map(a=>p(bt,{node:a,input:e},a.id))}),p(J,{buttons:t.tools,input:e,bare:!0})]}),p("div",{class:"main",children:[p("div",{class:"play",inert:o,"aria-hidden":o,children:[p("div",{class:"board",style:{"--w":i,"--h":n,"--least":r},children:p(pe,{node:t.board,input:e})}),p("div",{class:`footer ${t.tone??""}`,children:[p("div",{class:"words",tabIndex:-1,children:[t.news&&p("div",{class:"news",children:t.news}),p("div",{class:"message",children:t.message})]}),p(J,{buttons:t.buttons,input:e})]})]}),t.dialog&&p(wt,{node:t.dialog,input:e},t.dialog.title),p("div",{class:"notice",role:"alert",children:e.link.notice})]}),p("div",{class:"announcer","aria-live":"polite","aria-atomic":"true",children:N(t)})]})}function bt({node:t,input:e}){let i=e.link.art.get(t.art??"");return p("div",{class:"chip","data-place":t.id,"aria-current":t.active,children:[p("span",{class:"name",children:t.name}),t.score&&p("span",{class:"score",children:t.score}),t.art&&i&&p("span",{class:"badge",role:"img","aria-label":i[2],style:{"--shape":i[0]/i[1]},...A(e,t.art)})]})}function wt({node:t,input:e}){return p("div",{class:`veil ${t.tone??""}`,children:[t.tone==="party"&&yt.map(i=>p("i",{style:{"--n":i}},i)),p("div",{class:"dialog",role:"dialog","aria-label":t.title,children:[p("div",{class:"heading",children:t.title}),p("div",{class:"body",tabIndex:0,children:p(de,{node:t.body,input:e})}),p(J,{buttons:t.buttons,input:e})]})]})}var Ge=`/* The table brings its own colors, so its contrast is the same in every notebook theme. */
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
  align-items: center;
  gap: 0.5em;
  padding: 0.2em 0.4em 0.2em 1em;
}
.title {
  font-size: 1.1em;
  font-weight: 700;
}
.chips {
  display: flex;
  flex: 1;
  justify-content: flex-end;
  gap: 0.4em;
  min-width: 0;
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

@container (width < 720px) {
  .header {
    padding-left: 0.6em;
  }
  .header:has(.chip:nth-child(3)) {
    flex-wrap: wrap;
  }
  .header:has(.chip:nth-child(3)) .title {
    flex: 1;
  }
  .chips:has(.chip:nth-child(3)) {
    flex: 1 0 100%;
    flex-wrap: wrap;
    justify-content: center;
    order: 1;
    padding-bottom: 0.2em;
  }
  .chip,
  .footer {
    font-size: 0.9em;
  }
}
@container (width < 520px) {
  .header {
    flex-wrap: wrap;
  }
  .title {
    flex: 1;
  }
  .chips:has(.chip) {
    flex: 1 0 100%;
    flex-wrap: wrap;
    justify-content: center;
    order: 1;
    padding-bottom: 0.2em;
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
`;function Ke(t,e){let i=Object.assign(document.createElement("style"),{textContent:Ge+$e+Re+qe}),n=Object.assign(document.createElement("div"),{className:"sandlot"});n.role="group",(t.shadowRoot??t.attachShadow({mode:"open"})).replaceChildren(i,n);let r,o=()=>{let{scene:d,setup:c}=e;if(!d||!c){G(e.notice,n);return}let _=Ie(n),f=d===r?void 0:Ne(n);r=d,n.lang=c.lang,n.ariaLabel=d.title,a.follow(d),G(p(Ze,{scene:d,input:a}),n),_(),f&&We(n),f?.()},a=new K(e,n,o);t.dataset.lmSuppressShortcuts="true",n.onkeydown=d=>{d.stopPropagation();let c=e.scene?.dialog?.close;d.key==="Escape"&&c&&a.send(c),d.key==="Enter"&&d.repeat&&d.preventDefault(),Ae(n,d)};let s=()=>e.scene?.buttons?.find(({on:d,job:c})=>d&&c?.startsWith("open"));n.ondragover=d=>s()&&d.preventDefault(),n.ondrop=d=>{let c=s()?.on;c&&(d.preventDefault(),d.stopPropagation(),a.upload(c,[...d.dataTransfer?.files??[]]))};let u=e.watch(o);return()=>{u(),G(null,n)}}var Si=()=>{let t;return{initialize({model:e}){t=new H(n=>e.send(n));let i=()=>t.receive(e.get("_frame"));e.on("change:_frame",i),i()},render:({el:e})=>Ke(e,t)}};export{Si as default};
