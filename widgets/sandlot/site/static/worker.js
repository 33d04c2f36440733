var l=`
from pathlib import Path
from sandlot.site.page.host import Host
Host(Path("catalogue.json").read_text())`,i=t=>postMessage(t),c=t=>i({failure:String(t)});function f(){let t=fetch,n=0,a=async e=>{let o=e.ok&&e.clone().body?.getReader();if(!o)throw new Error(`${e.url}: ${e.status}`);for(let r=await o.read();!r.done;r=await o.read())n+=r.value.length,i({fetched:n})};self.fetch=(...e)=>{let o=t(...e);return o.then(a).catch(c),o}}async function u({pyodide:t,stdlib:n,payload:a}){f();let e=fetch(a).then(h=>h.arrayBuffer()),{loadPyodide:o}=await import(`${t}pyodide.mjs`),r=await o({indexURL:t,stdLibURL:n});return r.unpackArchive(await e,"zip"),r.runPython(l)}var s;self.onmessage=({data:t})=>{s?s.then(n=>i({reply:n.answer(t)})).catch(c):s=u(t)};
