var Ut=Object.defineProperty;var Ot=(t,e,n)=>e in t?Ut(t,e,{enumerable:!0,configurable:!0,writable:!0,value:n}):t[e]=n;var z=(t,e,n)=>Ot(t,typeof e!="symbol"?e+"":e,n);var E=Uint8Array,Z=Uint16Array,Ht=Int32Array,Ze=new E([0,0,0,0,0,0,0,0,1,1,1,1,2,2,2,2,3,3,3,3,4,4,4,4,5,5,5,5,0,0,0,0]),We=new E([0,0,0,0,1,1,2,2,3,3,4,4,5,5,6,6,7,7,8,8,9,9,10,10,11,11,12,12,13,13,0,0]),Rt=new E([16,17,18,0,8,7,9,6,10,5,11,4,12,3,13,2,14,1,15]),Ge=function(t,e){for(var n=new Z(31),r=0;r<31;++r)n[r]=e+=1<<t[r-1];for(var i=new Ht(n[30]),r=1;r<30;++r)for(var o=n[r];o<n[r+1];++o)i[o]=o-n[r]<<5|r;return{b:n,r:i}},Ke=Ge(Ze,2),Je=Ke.b,jt=Ke.r;Je[28]=258,jt[258]=28;var Qe=Ge(We,0),Nt=Qe.b,An=Qe.r,be=new Z(32768);for(y=0;y<32768;++y)I=(y&43690)>>1|(y&21845)<<1,I=(I&52428)>>2|(I&13107)<<2,I=(I&61680)>>4|(I&3855)<<4,be[y]=((I&65280)>>8|(I&255)<<8)>>1;var I,y,J=(function(t,e,n){for(var r=t.length,i=0,o=new Z(e);i<r;++i)t[i]&&++o[t[i]-1];var s=new Z(e);for(i=1;i<e;++i)s[i]=s[i-1]+o[i-1]<<1;var a;if(n){a=new Z(1<<e);var h=15-e;for(i=0;i<r;++i)if(t[i])for(var u=i<<4|t[i],c=e-t[i],p=s[t[i]-1]++<<c,v=p|(1<<c)-1;p<=v;++p)a[be[p]>>h]=u}else for(a=new Z(r),i=0;i<r;++i)t[i]&&(a[i]=be[s[t[i]-1]++]>>15-t[i]);return a}),Q=new E(288);for(y=0;y<144;++y)Q[y]=8;var y;for(y=144;y<256;++y)Q[y]=9;var y;for(y=256;y<280;++y)Q[y]=7;var y;for(y=280;y<288;++y)Q[y]=8;var y,Xe=new E(32);for(y=0;y<32;++y)Xe[y]=5;var y;var qt=J(Q,9,1);var Vt=J(Xe,5,1),_e=function(t){for(var e=t[0],n=1;n<t.length;++n)t[n]>e&&(e=t[n]);return e},D=function(t,e,n){var r=e/8|0;return(t[r]|t[r+1]<<8)>>(e&7)&n},xe=function(t,e){var n=e/8|0;return(t[n]|t[n+1]<<8|t[n+2]<<16)>>(e&7)},Zt=function(t){return(t+7)/8|0},Wt=function(t,e,n){return(e==null||e<0)&&(e=0),(n==null||n>t.length)&&(n=t.length),new E(t.subarray(e,n))};var Gt=["unexpected EOF","invalid block type","invalid length/literal","invalid distance","stream finished","no stream handler",,"no callback","invalid UTF-8 data","invalid extra field","date not in range 1980-2099","filename too long","stream finishing","invalid zip data","comment too long"],$=function(t,e,n){var r=new Error(e||Gt[t]);if(r.code=t,Error.captureStackTrace&&Error.captureStackTrace(r,$),!n)throw r;return r},Kt=function(t,e,n,r){var i=t.length,o=r?r.length:0,s=i*8,a=!n,h=e.i,u=a||h!=2,c=e.f||0,p=e.p||0,v=e.b||0,l=e.l,d=e.d,k=e.m,m=e.n;if(!i||c&&!l)return a?new E(0):n.subarray(0,e.b||0);a&&(n=new E(i*3));var x=function(Ne){var qe=n.length;if(Ne>qe){var Ve=new E(Math.max(qe*2,Ne));Ve.set(n),n=Ve}};do{if(!l){c=D(t,p,1);var g=D(t,p+1,3);if(p+=3,g)if(g==1)l=qt,d=Vt,k=9,m=5;else if(g==2){var N=D(t,p,31)+257,G=D(t,p+10,15)+4,B=N+D(t,p+5,31)+1;p+=14;for(var L=new E(B),A=new E(19),S=0;S<G;++S)A[Rt[S]]=D(t,p+S*3,7);p+=G*3;for(var C=_e(A),T=(1<<C)-1,ee=J(A,C,1),S=0;S<B;){var Ue=ee[D(t,p,T)];p+=Ue&15;var w=Ue>>4;if(w<16)L[S++]=w;else{var q=0,te=0;for(w==16?(te=3+D(t,p,3),p+=2,q=L[S-1]):w==17?(te=3+D(t,p,7),p+=3):w==18&&(te=11+D(t,p,127),p+=7);te--;)L[S++]=q}}var Oe=L.subarray(0,N),P=L.subarray(N);k=_e(Oe),m=_e(P),l=J(Oe,k,1),d=J(P,m,1)}else $(1);else{var w=Zt(p)+4,b=t[w-4]|t[w-3]<<8,O=w+b;if(O>i){h&&$(0);break}u&&x(v+b),n.set(t.subarray(w,Math.min(O,w+n.length-v)),v),e.b=v+=b,e.p=p=O*8,e.f=c;continue}if(p>s){h&&$(0);break}}u&&x(v+131072);for(var $t=(1<<k)-1,Lt=(1<<m)-1,me=p;;me=p){var q=l[xe(t,p)&$t],V=q>>4;if(p+=q&15,p>s){h&&$(0);break}if(q||$(2),V<256)n[v++]=V;else if(V==256){me=p,l=null;break}else{var He=V-254;if(V>264){var S=V-257,K=Ze[S];He=D(t,p,(1<<K)-1)+Je[S],p+=K}var ye=d[xe(t,p)&Lt],we=ye>>4;ye||$(3),p+=ye&15;var P=Nt[we];if(we>3){var K=We[we];P+=xe(t,p)&(1<<K)-1,p+=K}if(p>s){h&&$(0);break}u&&x(v+131072);var Re=v+He;if(v<P){var je=o-P,Pt=Math.min(P,Re);for(je+v<0&&$(3);v<Pt;++v)n[v]=r[je+v]}for(;v<Re;++v)n[v]=n[v-P]}}e.l=l,e.p=me,e.b=v,e.f=c,l&&(c=1,e.m=k,e.d=d,e.n=m)}while(!c&&(u||v<n.length));return v!=n.length&&a?Wt(n,0,v):n.subarray(0,v)};var Jt=new E(0);function Ye(t,e){return Kt(t,{i:2},e&&e.out,e&&e.dictionary)}var Qt=typeof TextDecoder<"u"&&new TextDecoder,Xt=0;try{Qt.decode(Jt,{stream:!0}),Xt=1}catch{}function ke(t,e){if(!t||typeof t!="object"||typeof e!="object"||Array.isArray(e))return e;let n=Array.isArray(t)?[...t]:{...t};for(let[r,i]of Object.entries(e??{}))i===null?delete n[r]:n[r]=ke(n[r],i);return n}var ze=t=>Uint8Array.from(atob(t),e=>e.charCodeAt(0));function et({art:t,shapes:e}){let n=new TextDecoder().decode(Ye(ze(e))).split("\0");return t.map(([r,...i],o)=>[r,[...i,n[o]??""]])}function tt({name:t,content:e,encoding:n,type:r}){let i=n?ze(e):e,o=document.createElement("a");o.href=URL.createObjectURL(new Blob([i],{type:r})),o.download=t,o.click(),setTimeout(()=>URL.revokeObjectURL(o.href),6e4)}function nt(t,e){let n=Object.assign(document.createElement("input"),{type:"file",multiple:t});n.onchange=()=>e([...n.files??[]]),n.click()}function rt(t){return new Promise(e=>{let n=new FileReader;n.onloadend=()=>e([t.name,String(n.result).split(";base64,")[1]??""]),n.readAsDataURL(t)})}var ne=class{constructor(){z(this,"on",!1);z(this,"finished",Promise.resolve());setTimeout(()=>window.speechSynthesis?.getVoices(),1e3)}toggle(e){if(this.on)speechSynthesis.cancel();else if(!it(e))return!1;return this.on=!this.on,!0}say(e,n){let r=this.on&&it(n);if(!r)return;let i=new SpeechSynthesisUtterance(e);Object.assign(i,{voice:r,lang:r.lang,rate:.9}),this.finished=new Promise(o=>{i.onend=i.onerror=o,setTimeout(o,12e3)}),speechSynthesis.cancel(),speechSynthesis.speak(i)}};function it(t){let e=(window.speechSynthesis?.getVoices()??[]).filter(n=>n.localService&&n.lang.startsWith(t));return e.find(n=>n.default)??e[0]}var Yt=3e3,re=class{constructor(e){z(this,"post",e);z(this,"scene");z(this,"setup");z(this,"art",new Map);z(this,"notice","");z(this,"voice",new ne);z(this,"serial",-1);z(this,"rev",0);z(this,"views",new Set);z(this,"waiting",!1);z(this,"watchdog",0);z(this,"timer",0)}watch(e){return this.views.add(e),e(),this.startTimer(),()=>this.views.delete(e)}receive(e){let n=this.waiting;if(this.waiting=!1,clearTimeout(this.watchdog),e.reset)this.setup=e.reset,this.art.clear();else if(e.serial!==this.serial+1){this.send({sync:!0});return}for(let[r,i]of et(e))this.art.set(r,i);this.serial=e.serial,this.rev=e.rev,this.scene=ke(!e.reset&&this.scene,e.scene),this.tell(e.notice??""),n&&e.download&&tt(e.download),this.voice.say(this.notice||ie(this.scene),this.setup?.lang??""),this.startTimer()}tap(e){this.waiting||this.send({...e,rev:this.rev})}tell(e){this.notice=e;for(let n of this.views)n()}toggleVoice(){if(!this.setup||!this.scene)return;let{lang:e,words:n}=this.setup,r=this.voice.toggle(e);this.voice.say(ie(this.scene),e),this.tell(r?"":n.noVoice)}send(e){this.waiting=!0,this.watchdog=setTimeout(()=>{this.waiting=!1,this.tell(this.setup?.words.silent??"Python is not answering. Run this cell again.")},Yt),this.post(e)}startTimer(){clearTimeout(this.timer);let{rev:e,scene:n}=this;if(!n?.timer)return;let[r,i]=n.timer;this.timer=setTimeout(async()=>{await this.voice.finished,e===this.rev&&this.views.size&&this.tap({on:i,timer:!0})},r)}};function ie({dialog:t,speech:e,news:n,message:r}){return t?t.speech??t.title:e??`${n??""} ${r??""}`}var _,st,en,U,Se,ue,lt,ae,ct,Te,Me,tn,X=Symbol.for("pv"),fe={},he=[],nn=/^m(i|n|o|s|text|space)$/,ut=Array.isArray,ft=he.slice,R=Object.assign;function H(t){t&&t.parentNode&&t.remove()}function se(t,e,n,r,i){var o={type:t,props:e,key:n,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:X,__v:i||++st,__i:-1,__u:0};return!i&&_.vnode&&_.vnode(o),o}function F(t){return t.children}function le(t,e){this.props=t,this.context=e,this.__g=0}function j(t,e){if(e!=null){for(var n;e<t.__k.length;e++)if((n=t.__k[e])&&n.__e)return n.__e;if(typeof t.type!="function"||t.props.__P)return null}return t.__&&j(t.__,t.__i+1)}function ot(t){(8&t.__g||(t.__g|=8,U.push(t),ue++))&&Se==_.debounceRendering||((Se=_.debounceRendering)||queueMicrotask)(ht)}function ht(){try{for(var t,e,n,r,i,o,s,a=1;U.length;)if(_.__k&&_.__k(),U.length>a&&U.sort(lt),t=U.shift(),a=U.length,t&&8&t.__g&&(i=t.__P)&&(r=(e=t.__v).__e,o=[],s=[],(n=R({constructor:X},e)).__v=e.__v+1,_.vnode&&_.vnode(n),Ae(i,n,e,t.__n,i.namespaceURI,32&e.__u?[r]:null,o,r||j(e),32&e.__u,s),n.__v=e.__v,n.__.__k[n.__i]=n,gt(o,n,s),e.__=e.__e=null,n.__e!=r))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(h){return h&&(n.__e=h.__e)})}finally{(ue=U.length)&&(Se||queueMicrotask)(ht)}}function pt(t,e,n,r,i,o,s,a,h,u,c){var p,v,l,d,k,m,x,g=r.__k||he;for(ut(e)||(e=[e]),h=rn(n,e,g,h,m=e.length),p=0;p<m;p++)(l=n.__k[p])!=null&&(v=~l.__i&&g[l.__i]||fe,l.__i=p,x=Ae(t,l,v,i,o,s,a,h,u,c),d=l.__e,(v.ref!=l.ref||8&v.__u)&&(v.ref&&Ce(v.ref,null,l,v),l.ref&&c.push(l.ref,l.__c||d,l)),k=k||d,!(4&l.__u)||l.__v&&h&&h==v.__e&&typeof l.type=="function"?typeof l.type=="function"&&x!==void 0?h=x:d&&(h=d.nextSibling):h=vt(l,h,t,!v.__v),v.__&&(v.__=v.__e=null),l.__u&=-21);return n.__e=k,h}function rn(t,e,n,r,i){var o,s,a,h,u,c,p,v,l,d=n.length,k=d,m=0,x=0,g=t.__k=Array(i);for(o=0;o<i;o++)(s=e[o])!=null&&typeof s!="boolean"&&typeof s!="function"?(typeof s!="object"||s.constructor===String?s=g[o]=se(null,s):ut(s)?s=g[o]=se(F,{children:s}):s.constructor===X&&s.__b?s=g[o]=se(s.type,s.props,s.key,s.ref,s.__v):g[o]=s,h=o+m,s.__=t,s.__b=t.__b+1,a=null,~(u=s.__i=on(s,n,h,k))&&(k--,(a=n[u])&&(a.__u|=2)),a&&a.__v?(s.__u|=16,u==h-1?m--:u==h+1?m++:u!=h&&(u>h?m--:m++,x=1)):(~u||(i>d?m--:i<d&&m++),typeof s.type!="function"&&(s.__u|=4))):g[o]=null;if(x){for(c=[],p=[],o=0;o<i;o++)if((s=g[o])&&16&s.__u){for(m=0,v=c.length;m<v;)c[l=m+v>>1]<s.__i?m=l+1:v=l;c[m]=s.__i,p[o]=m+1}for(m=c.length;o--;)p[o]&&(p[o]==m?m--:g[o].__u|=4)}if(k)for(o=0;o<d;o++)!(a=n[o])||2&a.__u||(a.__e==r&&(r=j(a)),Ee(a,a));return r}function vt(t,e,n,r){var i,o,s,a,h;if(typeof t.type=="function"){if(t.props.__P)return e;if(i=t.__k)for(o=0;o<i.length;o++)(s=i[o])&&(s.__=t,e=vt(s,e,n,!1));return e}for(e&&!e.parentNode&&(e=j(t))&&!e.parentNode&&(e=null),a=t.__e,h=e;h&&h.nodeType==8;)h=h.nextSibling;for(a!=h&&(!r&&n.moveBefore&&a.parentNode?n.moveBefore(a,e):n.insertBefore(a,e||null)),e=a;(e=e&&e.nextSibling)&&e.nodeType==8&&!e.data.startsWith("$s"););return e}function on(t,e,n,r){var i,o=t.key,s=t.type,a=e[n],h=a&&!(2&a.__u);if(a===null&&o==null||h&&o==a.key&&s==a.type)return n;if(r>(h?1:0)){for(i=n-1;i>=0;i--)if((a=e[i])&&!(2&a.__u)&&o==a.key&&s==a.type)return i;for(i=n+1;i<e.length;i++)if((a=e[i])&&!(2&a.__u)&&o==a.key&&s==a.type)return i}return-1}function at(t,e,n){n==null&&(n=""),e[0]=="-"?t.setProperty(e,n):t[e]=n}function oe(t,e,n,r,i){var o,s;if(e=="style")if(typeof n=="string")t.style.cssText=n;else{if(typeof r=="string"&&(t.style.cssText=r=""),r)for(e in r)n&&e in n||at(t.style,e);if(n)for(e in n)r&&n[e]===r[e]||at(t.style,e,n[e])}else if(e[0]=="o"&&e[1]=="n")typeof n!="function"&&(n=null),(t.__e||(t.__e={}))[e]=n,n&&typeof r=="function"||(s=Me[e]||(Me[e]=an(e)),(t.__a||(t.__a={}))[e]=Te,o=e!=(e=e.replace(ct,"$1")),(e=e.slice(2))[0]<"a"&&(e=e.toLowerCase()),n?t.addEventListener(e,s,o):t.removeEventListener(e,s,o));else{if(i=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="list"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in t)try{return void(t[e]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&e[4]!="-"?t.removeAttribute(e):t.setAttribute(e,e=="popover"&&n==1?"":n)}}function an(t){return function(e){var n=this.__e;if(n){if(n=n[t],e[ae]==null)e[ae]=Te++;else if(e[ae]<this.__a[t])return;return n(_.event?_.event(e):e)}}}function Ae(t,e,n,r,i,o,s,a,h,u){var c,p,v,l,d,k,m,x,g,w,b,O,N,G,B,L,A,S,C=e.type;if(e.constructor!==X)return null;128&n.__u&&(h=32&n.__u,c=n.__c.__z)&&(e.__u|=h,p=o=[],c.nodeType==8?a=ce(c,o):o.push(c),a=o[0]||a),(c=_.__b)&&c(e);e:if(typeof C=="function"){v=s.length;try{if(x=e.props,g=(c=C.prototype)&&c.render,w=(c=C.contextType)&&r[c.__c],b=c?w?w.props.value:c.__:r,(l=n.__c)?(e.__c=l,2&l.__g&&(l.__g|=1)):(g?e.__c=l=new C(x,b):(e.__c=l=new le(x,b),l.constructor=C,l.render=ln),w&&w.sub(l),l.state||(l.state={}),l.__n=r,l.__g|=8,l.__h=[],l.__k=[]),g&&(l.__s||(l.__s=l.state),C.getDerivedStateFromProps&&(l.__s==l.state&&(l.__s=R({},l.__s)),R(l.__s,C.getDerivedStateFromProps(x,l.__s)))),d=l.props,k=l.state,l.__v=e,n.__c){if(x!==d&&g&&!C.getDerivedStateFromProps&&l.componentWillReceiveProps&&l.componentWillReceiveProps(x,b),e.__v==n.__v&&!(8&l.__g)||!(4&l.__g)&&l.shouldComponentUpdate&&l.shouldComponentUpdate(x,l.__s,b)===!1){e.__v!=n.__v&&(l.props=x,l.state=l.__s,l.__g&=-9),e.__e=n.__e,e.__k=n.__k,e.__k.some(function(T){T&&(T.__=e)}),he.push.apply(l.__h,l.__k),l.__k=[],l.__h.length&&s.push(l),a=j(n);break e}l.componentWillUpdate&&l.componentWillUpdate(x,l.__s,b),g&&l.componentDidUpdate&&l.__h.push(function(){l.componentDidUpdate(d,k,m)})}else g&&!C.getDerivedStateFromProps&&l.componentWillMount&&l.componentWillMount(),g&&l.componentDidMount&&l.__h.push(l.componentDidMount);l.context=b,l.props=x,l.__P=t,l.__g&=-5,O=_.__r,N=g?1:25;do l.__g&=-9,O&&O(e),c=l.render(l.props,l.state=l.__s,l.context);while(8&l.__g&&--N);g&&(he.push.apply(l.__h,l.__k),l.__k=[]),l.state=l.__s,l.getChildContext&&(r=R({},r,l.getChildContext())),g&&n.__c&&l.getSnapshotBeforeUpdate&&(m=l.getSnapshotBeforeUpdate(d,k)),G=c&&c.type===F&&c.key==null?c.props.children:c,x.__P&&(c=a,i=(t=x.__P).namespaceURI,h=o=null,n.props&&n.props.__P!=t&&(n.__k.some(function(T){T&&Ee(T,T)}),n.__k=null),a=n.__k&&j(n,0)),a=pt(t,G,e,n,r,i,o,s,a,h,u),x.__P&&(e.__e=null,a=c),e.__u&=-161,p&&p.some(H),l.__h.length&&s.push(l),1&l.__g&&(l.__g&=-4)}catch(T){if(s.length=v,e.__v=null,h||o)if(T&&T.then){if(e.__u|=128|h,o){for(~(A=o.indexOf(a||void 0))||(A=o.length);(S=o[A-1])&&S.nodeType==8;)A--;for(;A<o.length;A++)if(S=o[A])if(o[A]=null,B){if(S==L)break}else{if(S.nodeType!=8)break;S.data.startsWith("$s")&&(L=ce(B=S))}}if(!B){for(;a&&a.nodeType==8&&a.nextSibling;)a=a.nextSibling;B=a}(c=ce(B=e.__c.__z||(e.__c.__z=B)))?(e.__e=B,a=c):e.__e=a,a=a&&a.nextSibling}else o&&o.some(H);else e.__e=n.__e;e.__k||(e.__k=n.__k||[]),e.__k.some(function(ee){ee&&(ee.__=e)}),T&&T.then||dt(e),(c=n.__c)&&c.__v!=e&&((e.__c=c).__v=e),_.__e(T,e,n)}}else a=e.__e=sn(n.__e,e,n,r,i,o,s,h,u,t);return(c=_.diffed)&&c(e),a}function ce(t,e){if(t&&t.nodeType==8&&t.data.startsWith("$s"))for(var n=1;t=t.nextSibling;){if(t.nodeType==8){if(t.data.startsWith("$s"))n++;else if(t.data.startsWith("/$s")&&!--n)return t}e&&e.push(t)}}function dt(t){t&&(t.__c&&(t.__c.__g|=4),t.__k&&t.__k.some(dt))}function gt(t,e,n){for(var r=0;r<n.length;)Ce(n[r++],n[r++],n[r++]);_.__c&&_.__c(e,t),t.some(function(i){try{t=i.__h,i.__h=[],t.some(function(o){o.call(i)})}catch(o){_.__e(o,i.__v)}})}function sn(t,e,n,r,i,o,s,a,h,u){var c,p,v,l,d,k,m,x,g=n.props||fe,w=e.props,b=e.type;if(b=="svg"?i="http://www.w3.org/2000/svg":b=="math"?i="http://www.w3.org/1998/Math/MathML":i||(i="http://www.w3.org/1999/xhtml"),o){for(c=0;c<o.length;c++)if((d=o[c])&&(b?d.localName==b:d.nodeType==3)){t=d,o[c]=null;break}}if(!t){if(x=u.ownerDocument||document,!b)return x.createTextNode(w);t=x.createElementNS(i,b,w.is?w:u),a&&(_.__m&&_.__m(e,o),a=!1),o=null}if(b){if(u=b=="template"&&t.content||t,o=b=="textarea"&&w.defaultValue!=null?null:o&&ft.call(u.childNodes),!a&&o)for(g={},c=0;c<t.attributes.length;c++)g[(d=t.attributes[c]).name]=d.value;for(c in g)d=g[c],c=="dangerouslySetInnerHTML"?v=d:c=="children"||c in w||c=="value"&&"defaultValue"in w||c=="checked"&&"defaultChecked"in w||oe(t,c,null,d,i);for(c in w)d=w[c],c=="children"?l=d:c=="dangerouslySetInnerHTML"?p=d:c=="value"?k=d:c=="checked"?m=d:a&&typeof d!="function"||g[c]===d||oe(t,c,d,g[c],i);p?(a||v&&(p.__html==v.__html||p.__html==t.innerHTML)||(t.innerHTML=p.__html),e.__k=[]):(v&&(t.textContent=""),(b=="foreignObject"||i=="http://www.w3.org/1998/Math/MathML"&&nn.test(b))&&(i="http://www.w3.org/1999/xhtml"),pt(u,l,e,n,r,i,o,s,o?o[0]:n.__k&&j(n,0),a,h),o&&o.some(H)),a&&b!="textarea"||(c="value",b=="progress"&&k==null?t.removeAttribute(c):k==null||k===t[c]&&(b!="progress"||k)||oe(t,c,k,g[c],i),c="checked",m!=null&&m!=t[c]&&oe(t,c,m,g[c],i))}else g===w||a&&t.data==w||(t.data=w);return t}function Ce(t,e,n,r){try{typeof t=="function"?e?e.__x=t(e)||1:r&&(r=r.__c||r.__e)&&(e=r.__x)&&(r.__x=null,typeof e=="function"?e():t(null)):t.current=e}catch(i){_.__e(i,n)}}function Ee(t,e,n){var r,i,o,s;if(_.unmount&&_.unmount(t),!(r=t.ref)||r.current&&r.current!=t.__e||Ce(r,null,e,t),r=t.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(a){_.__e(a,e)}r.__P=r.__n=null}if(r=t.__k)for(s=0;s<r.length;s++)r[s]&&Ee(r[s],e,typeof t.type!="function"||n&&!t.props.__P);n||((r=t.__c)&&(r=r.__z)&&(i=ce(r,o=[]))&&(r==t.__e&&o.some(H),H(i),H(r)),H(t.__e)),t.__e=t.__c=t.__=null}function ln(t,e,n){return this.constructor(t,n)}function pe(t,e){var n,r,i,o;_.__&&_.__(t,e),e.nodeType==9&&(e=e.documentElement),r=(n=t&&32&t.__u)?null:e.__k,e.__k=se(F,{children:[t]}),i=[],o=[],Ae(e,e.__k,r||fe,fe,e.namespaceURI,r?null:e.firstChild?ft.call(e.childNodes):null,i,r?r.__e:e.firstChild,n,o),gt(i,e.__k,o),e.__k.props.children=null}_={__e:function(t,e,n,r){for(var i,o,s;e=e.__;)if((i=e.__c)&&(e=i.__v)&&!(1&i.__g)){i.__g|=4;try{if((s=(o=i.constructor)&&o.getDerivedStateFromError)&&i.setState(o.getDerivedStateFromError(t)),i.componentDidCatch&&(i.componentDidCatch(t,r||{}),s=1),s&&8&i.__g)return void(i.__g|=2)}catch(a){t=a}}throw ue=0,t}},st=0,en=function(t){return t!=null&&t.constructor===X},le.prototype.setState=function(t,e){var n=this.__s;n&&n!=this.state||(n=this.__s=R({},this.state)),typeof t=="function"&&(t=t(R({},n),this.props)),t&&(R(n,t),this.__v&&(e&&this.__k.push(e),ot(this)))},le.prototype.forceUpdate=function(t){this.__v&&(this.__g|=4,t&&this.__h.push(t),ot(this))},le.prototype.render=F,U=[],ue=0,lt=function(t,e){return t.__v.__b-e.__v.__b},ae=Symbol(),ct=/(PointerCapture)$|Capture$/i,Te=0,Me={},tn=0;var mt=`/* --u is one board unit: as large as fits, but never so small that a target is under 48px. */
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
  filter: grayscale(1) brightness(0.68);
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
`;var yt=`.veil {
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
`;var ve="button:not([aria-disabled=true]),input,select",fn={ArrowLeft:-1,ArrowUp:-1,ArrowRight:1,ArrowDown:1},De=t=>t.getRootNode().activeElement;function wt(t){let e=De(t),n=t.querySelector(".dialog"),r=e?.closest(".board .items");return()=>{if(!e)return;let i=t.querySelector(".dialog"),o=e.matches(".words");if(e.isConnected&&!o&&i===n){De(t)!==e&&e.focus({preventScroll:!0});return}let s=i?[`.dialog .body :is(${ve})`,".dialog .primary",`.dialog :is(${ve})`]:[`.board :is(${ve})`,".footer .primary:not([aria-disabled=true])",".words"];(!i&&r?.isConnected&&r.querySelector(ve)||s.map(u=>t.querySelector(u)).find(Boolean))?.focus({preventScroll:!0})}}function _t(t,e){let n=fn[e.key],r=De(t);if(!n||!(r instanceof HTMLButtonElement))return;let o=[...r.closest(".dialog,.play,.header")?.querySelectorAll("button")??[]];o[(o.indexOf(r)+n+o.length)%o.length]?.focus(),e.preventDefault()}var de=class{constructor(e,n,r){z(this,"link",e);z(this,"root",n);z(this,"redraw",r);z(this,"picks",[]);z(this,"typed",new Map);z(this,"zones",new Map);z(this,"topic")}follow(e){e.topic!==this.topic&&(this.topic=e.topic,this.picks=[],this.typed.clear());let n=[e.board,...e.dialog?.body??[]].flatMap(xt);this.zones=new Map(n.flatMap(r=>r.type==="zone"?[[r.id,r]]:[])),this.picks=this.picks.filter(r=>this.find(r).item?.pick);for(let[r,{sent:i}]of this.typed){let o=s=>s.type==="field"&&s.name===r&&(s.value??"")===i;n.some(o)||this.typed.delete(r)}}isPicked(e,n){return this.picks.some(r=>r.zone===e.id&&r.key===n)}pickedWords(e){return this.picks.filter(r=>r.zone===e).map(r=>this.find(r).item?.word??"")}togglePick(e,n){let r=this.picks.filter(s=>s.zone===e.id),i=r.find(s=>s.key===n),o=i??(r.length===e.most?r[0]:void 0);this.picks=this.picks.filter(s=>s!==o),i||this.picks.push({zone:e.id,key:n}),this.redraw()}valueOf(e,n){return this.typed.get(e)?.value??n}enter(e,n,r){this.typed.set(e,{sent:n,value:r})}send(e,n){let r={};for(let o of this.root.querySelectorAll("[name]"))r[o.name]=o.type==="checkbox"?o.checked?"on":"":o.value;let i=this.picks.map(o=>[o.zone,this.find(o).index]);this.link.tap({on:e,picks:i,fields:r,files:n})}press({on:e,job:n}){n==="speak"?this.link.toggleVoice():n==="fullscreen"?document.fullscreenElement?document.exitFullscreen():this.root.requestFullscreen():e&&n?nt(n==="open-many",r=>this.upload(e,r)):e&&this.send(e)}async upload(e,n){let{setup:r}=this.link,i=n.reduce((o,s)=>o+s.size,0);r&&i>r.fileLimit?this.link.tell(r.words.tooLarge):n.length&&this.send(e,await Promise.all(n.map(rt)))}find(e){let n=this.zones.get(e.zone),r=n?Be(n).indexOf(e.key):-1;return{index:r,item:n?.items?.[r]}}};function xt(t){return"children"in t?(t.children??[]).flatMap(xt):[t]}function Be(t){let e=new Map;return(t.items??[]).map(({key:n,art:r})=>{let i=n??r,o=e.get(i)??0;return e.set(i,o+1),`${i}~${o}`})}var kt={duration:420,easing:"cubic-bezier(.3,.7,.3,1)"},hn=70;function zt(t){if(matchMedia("(prefers-reduced-motion: reduce)").matches)return()=>{};let e=bt(t);return()=>{if(!e.size)return;for(let h of t.getAnimations({subtree:!0}))h.id==="travel"&&h.finish();let n=bt(t),r=h=>{let u=h&&t.querySelector(`[data-place="${CSS.escape(h)}"]`);return u?St(t,u):void 0},i=[...e].flatMap(([h,u])=>n.has(h)?[]:[u]),o=0,s=[...n].map(([h,u])=>{let c=e.has(h)?-1:i.findIndex(({art:l})=>l===u.art),p=(c<0?e.get(h):i.splice(c,1)[0])?.box,v=p??r(u.source);return{spot:u,from:v,delay:v&&!p?o++*hn:0}}),a=i.map(h=>({spot:h,to:r(h.sink)}));for(let{spot:h,from:u,delay:c}of s)u&&pn(h,u,c);for(let{spot:h,to:u}of a)vn(t,h,u)}}function bt(t){let e=new Map;for(let n of t.querySelectorAll(".board .items > .item")){let{place:r,source:i,sink:o}=n.parentElement?.dataset??{},{key:s,art:a}=n.dataset;e.set(`${r}/${s}`,{element:n,box:St(t,n),art:a,source:i,sink:o})}return e}function St(t,e){let n=t.getBoundingClientRect(),{x:r,y:i,width:o,height:s}=e.getBoundingClientRect();return new DOMRect(r-n.x,i-n.y,o,s)}function Mt(t,e){let n=e.x+e.width/2-t.x-t.width/2,r=e.y+e.height/2-t.y-t.height/2,i=Math.min(e.height/t.height,1.8);return Math.abs(n)+Math.abs(r)<2&&Math.abs(i-1)<.02?"":`translate(${n}px,${r}px) scale(${i})`}function pn({element:t,box:e},n,r){let i=Mt(e,n);i&&t.animate({transform:[i,"none"],zIndex:[3,3]},{...kt,delay:r,fill:"backwards",id:"travel"})}function vn(t,{element:e,box:n},r){let i=n.height>n.width;if(!r&&!i)return;let o=Object.assign(document.createElement("div"),{className:"ghost"});o.ariaHidden="true",o.innerHTML=e.innerHTML,o.style.cssText=`left:${n.x}px;top:${n.y}px;width:${n.width}px;height:${n.height}px`,t.querySelector(".main")?.after(o);let s=r&&Mt(n,r)||"none",a=o.animate({transform:["none",s],opacity:[1,1,0]},{...kt,id:"travel"});a.onfinish=a.oncancel=()=>o.remove()}var dn=Symbol.for("pv"),gn=0;function f(t,e,n,r,i,o){e||(e={});var s,a,h=e;if("ref"in h&&typeof t!="function")for(a in h={},e)a=="ref"?s=e[a]:h[a]=e[a];var u={type:t,props:h,key:n,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:dn,__v:--gn,__i:-1,__u:0};return(i||o)&&(u.__source=i,u.__self=o),_.vnode&&_.vnode(u),u}var M=t=>t?`calc(${t}*var(--u))`:void 0;function W({link:t},e){let[n,r,,i]=t.art.get(e)??[1,1,"",""];return{dangerouslySetInnerHTML:{__html:`<svg ${t.setup?.svg} viewBox="0 0 ${n} ${r}">${i}</svg>`}}}var Fe=t=>t.detail>1;function Ie({node:t,input:e,bare:n}){return t.job==="fullscreen"&&!document.fullscreenEnabled?null:f("button",{type:"button",class:t.primary?"button primary":"button","aria-disabled":!t.on&&!t.job,"aria-pressed":t.job==="speak"?e.link.voice.on:void 0,"aria-label":n?t.label:void 0,title:n?t.label:void 0,onClick:r=>(t.repeats||!Fe(r))&&e.press(t),children:[f("span",{class:"icon","aria-hidden":"true",...W(e,t.icon)}),!n&&t.label]})}function ge(t){return f("div",{class:t.bare?"tools":"buttons",children:t.buttons?.map(e=>f(Ie,{node:e,...t},e.primary?"primary":e.icon))})}function Tt({node:t,input:e}){let{name:n,kind:r,on:i}=t,o=t.value??"",s=e.valueOf(n,o),a=u=>{e.enter(n,o,u),i&&r!=="text"&&e.send(i)},h={choice:()=>f("select",{name:n,value:s,onChange:u=>a(u.currentTarget.value),children:t.choices?.map(([u,c])=>f("option",{value:u,children:c},u))}),switch:()=>f("input",{name:n,type:"checkbox",checked:!!s,onChange:u=>a(u.currentTarget.checked?"on":"")}),text:()=>f("input",{name:n,value:s,maxLength:1e3,autocomplete:"off",autocapitalize:"off",spellcheck:!1,onInput:u=>a(u.currentTarget.value),onKeyDown:u=>i&&u.key==="Enter"&&e.send(i)})};return f("label",{class:`field ${r}`,style:{width:M(t.width)},children:[f("span",{children:t.label}),h[r]()]})}function At({node:t,input:e}){let n=Be(t),r=t.backdrop?"placed":t.rows?"grid":t.overlap?"fan":"line",i={"--width":M(t.width),"--height":M(t.height),"--rows":t.rows,"--overlap":M(t.overlap)},o={role:t.summary?"img":"group","aria-label":t.label};return f("div",{class:"zone",style:i,children:[f("div",{class:`items ${r}`,"data-place":t.id,"data-source":t.source,"data-sink":t.sink,...o,children:[t.backdrop&&f("div",{class:"backdrop","aria-hidden":"true",...W(e,t.backdrop)}),t.items?.map((s,a)=>f($e,{id:n[a]??"",node:s,zone:t,input:e},n[a]))]}),t.caption&&f("div",{class:"caption","aria-hidden":t.label?.includes(t.caption),children:t.caption})]})}function $e({node:t,input:e,zone:n,id:r}){let{art:i,setup:o}=e.link,[s,a,h]=i.get(t.art)??[1,1,""],u=t.label??h,c={class:`item ${t.mark??""}`,style:{"--shape":s/a,...mn(t,i.get(n?.backdrop??""))},"data-key":r,"data-art":t.art,"aria-label":t.mark==="glow"?`${u}, ${o?.words.shining}`:u,...W(e,t.art)},{on:p}=t,v=t.pick&&n;return!p&&!v?f("div",{role:"img","aria-hidden":n?.summary||!u,...c}):f("button",{type:"button","aria-pressed":v?e.isPicked(v,r):t.mark==="chosen"||void 0,onClick:l=>{v&&e.togglePick(v,r),p&&(v||t.repeats||!Fe(l))&&e.send(p)},...c})}function mn({at:t},e){if(!t||!e)return{};let[n,r,i]=t;return{left:`${100*n/e[0]}%`,top:`${100*r/e[1]}%`,"--size":`calc(${i/e[1]}*var(--height))`}}function Ct({node:t,input:e}){let[n,r,i]=t.cell,o={"--lead":M(n),"--cell":M(r),"--size":M(i),"--columns":t.headings.length-1,maxHeight:`calc(${t.size[1]}*var(--u) + 20px)`,maxWidth:`min(${t.size[0]}*var(--u) + 20px,var(--across))`},s=a=>typeof a=="string"?a:f($e,{node:a,input:e,id:""});return f("div",{class:"sheet",style:o,tabIndex:0,children:f("table",{"aria-label":t.label,children:[f("thead",{children:f("tr",{children:t.headings.map(a=>a?f("th",{scope:"col",children:a}):f("td",{}))})}),f("tbody",{children:t.rows?.map(([a,...h])=>f("tr",{children:[a?f("th",{scope:"row",children:s(a)}):f("td",{}),h.map(u=>f("td",{children:s(u)}))]}))})]})})}function Et(t){for(let e of t.querySelectorAll(".sheet .chosen")){let n=e.closest(".sheet"),r=n?.querySelector("th,td")?.getBoundingClientRect();if(!n||!r)continue;let i=e.getBoundingClientRect(),o=r.left+n.clientWidth,s=r.top+n.clientHeight;n.scrollBy(Math.min(0,i.left-r.right)||Math.max(0,i.right-o),Math.min(0,i.top-r.bottom)||Math.max(0,i.bottom-s))}}var Dt=`.sheet {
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
`;function Le({node:t,input:e}){switch(t.type){case"zone":return f(At,{node:t,input:e});case"strip":return f(_n,{node:t,input:e});case"sheet":return f(Ct,{node:t,input:e});case"field":return f(Tt,{node:t,input:e});case"button":return f(Ie,{node:t,input:e});case"text":return f("p",{class:t.bold?"prose bold":"prose",style:{"--size":M(t.size),width:M(t.width)},children:t.text});default:return f(wn,{node:t,input:e})}}function Pe({node:t,input:e}){let n=r=>"id"in r?r.id:"name"in r?r.name:void 0;return f(F,{children:t?.map((r,i)=>f(Le,{node:r,input:e},n(r)??i))})}function wn({node:t,input:e}){let n={gap:M(t.gap),minWidth:t.width&&`min(${M(t.width)},var(--across))`,minHeight:M(t.height)},r=t.label?{role:"group","aria-label":t.label}:{};return f("div",{class:`${t.type} ${t.tone??""} ${t.turns?"turns":""}`,style:n,"data-place":t.id,...r,children:f(Pe,{node:t.children,input:e})})}function _n({node:t,input:e}){let n=e.link.setup?.words,r=(t.parts??[]).map(a=>typeof a=="string"?a:e.pickedWords(a[0]).join(a[1])),i=r.join(" ").length+2,o={width:M(t.width),height:M(t.height),fontSize:M(Math.min(t.height*.62,1.75*t.width/i))},s=a=>a==="?="?f("span",{class:"ask",role:"img","aria-label":n?.equals}):a?f("span",{children:a}):f("span",{class:"blank",role:"img","aria-label":n?.blank});return f("div",{class:"strip",style:o,role:"status","aria-label":t.label,children:r.map(s)})}var xn=Array.from({length:28},(t,e)=>e);function Bt({scene:t,input:e}){let[n,r,i]=t.fit,o=!!t.dialog;return f(F,{children:[f("div",{class:"header",children:[f("div",{class:"title",children:t.title}),f("div",{class:"chips",children:t.chips?.map(s=>f(bn,{node:s,input:e},s.id))}),f(ge,{buttons:t.tools,input:e,bare:!0})]}),f("div",{class:"main",children:[f("div",{class:"play",inert:o,"aria-hidden":o,children:[f("div",{class:"board",style:{"--w":n,"--h":r,"--least":i},children:f(Le,{node:t.board,input:e})}),f("div",{class:`footer ${t.tone??""}`,children:[f("div",{class:"words",tabIndex:-1,children:[t.news&&f("div",{class:"news",children:t.news}),f("div",{class:"message",children:t.message})]}),f(ge,{buttons:t.buttons,input:e})]})]}),t.dialog&&f(kn,{node:t.dialog,input:e},t.dialog.title),f("div",{class:"notice",role:"alert",children:e.link.notice})]}),f("div",{class:"announcer","aria-live":"polite","aria-atomic":"true",children:ie(t)})]})}function bn({node:t,input:e}){let n=e.link.art.get(t.art??"");return f("div",{class:"chip","data-place":t.id,"aria-current":t.active,children:[f("span",{class:"name",children:t.name}),t.score&&f("span",{class:"score",children:t.score}),t.art&&n&&f("span",{class:"badge",role:"img","aria-label":n[2],style:{"--shape":n[0]/n[1]},...W(e,t.art)})]})}function kn({node:t,input:e}){return f("div",{class:`veil ${t.tone??""}`,children:[t.tone==="party"&&xn.map(n=>f("i",{style:{"--n":n}},n)),f("div",{class:"dialog",role:"dialog","aria-label":t.title,children:[f("div",{class:"heading",children:t.title}),f("div",{class:"body",tabIndex:0,children:f(Pe,{node:t.body,input:e})}),f(ge,{buttons:t.buttons,input:e})]})]})}var Ft=`/* The table brings its own colors, so its contrast is the same in every notebook theme. */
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
`;function It(t,e){let n=Object.assign(document.createElement("style"),{textContent:Ft+mt+yt+Dt}),r=Object.assign(document.createElement("div"),{className:"sandlot"});r.role="group",(t.shadowRoot??t.attachShadow({mode:"open"})).replaceChildren(n,r);let i,o=()=>{let{scene:u,setup:c}=e;if(!u||!c){pe(e.notice,r);return}let p=wt(r),v=u===i?void 0:zt(r);i=u,r.lang=c.lang,r.ariaLabel=u.title,s.follow(u),pe(f(Bt,{scene:u,input:s}),r),p(),v&&Et(r),v?.()},s=new de(e,r,o);t.dataset.lmSuppressShortcuts="true",r.onkeydown=u=>{u.stopPropagation();let c=e.scene?.dialog?.close;u.key==="Escape"&&c&&s.send(c),u.key==="Enter"&&u.repeat&&u.preventDefault(),_t(r,u)};let a=()=>e.scene?.buttons?.find(({on:u,job:c})=>u&&c?.startsWith("open"));r.ondragover=u=>a()&&u.preventDefault(),r.ondrop=u=>{let c=a()?.on;c&&(u.preventDefault(),u.stopPropagation(),s.upload(c,[...u.dataTransfer?.files??[]]))};let h=e.watch(o);return()=>{h(),pe(null,r)}}var Sn={Link:re,mount:It},Y=globalThis;function Mn(t){var e;return Y.sandlotBundles??(Y.sandlotBundles={}),(e=Y.sandlotBundles)[t]??(e[t]=Sn),Y.sandlotBundles[t]}var Ir=()=>{let t;return{initialize({model:e}){let n=Mn(e.get("_esm")),r=new n.Link(o=>e.send(o)),i=()=>r.receive(e.get("_frame"));e.on("change:_frame",i),i(),t=o=>n.mount(o,r)},render:({el:e})=>t(e)}};export{Ir as default};
