import { useState } from 'react'
import { useSearchParams } from 'react-router-dom'
import { skus, useCatalog } from './catalog'

export default function Products() {
    const [params] = useSearchParams()
    const { shortlist, toggle } = useCatalog()
    const [openId, setOpenId] = useState(null)
    const q = params.get('q') ?? ''
    const hits = skus.filter(s => `${s.code} ${s.name}`.toLowerCase().includes(q.toLowerCase()))
    const sheet = openId && skus[openId % skus.length]

    return <>
        <h1>Product line card</h1>
        <p>{q ? `${hits.length} SKU(s) for “${q}”` : 'Contract-grade furniture and lighting.'} · {shortlist.length} shortlisted</p>
        {hits.length === 0 ? <p className="nil">Nothing found. Try another keyword.</p> : (
            <table>
                <thead><tr><th>SKU</th><th>Item</th><th>USP</th><th>MSRP</th><th>Shortlist</th><th></th></tr></thead>
                <tbody>
                    {hits.map(s => (
                        <tr key={s.id}>
                            <td>{s.code}</td><td>{s.name}</td><td>{s.blurb}</td><td>${s.msrp}</td>
                            <td><input type="checkbox" checked={shortlist.includes(s.code)} onChange={() => toggle(s.code)} /></td>
                            <td><button onClick={() => setOpenId(s.id)}>Spec sheet</button></td>
                        </tr>
                    ))}
                </tbody>
            </table>
        )}
        {sheet && (
            <aside>
                <button onClick={() => setOpenId(null)}>Close</button>
                <h2>{sheet.name}</h2>
                <p>{sheet.blurb}</p>
                <table>
                    <tbody>
                        <tr><th>SKU</th><td>{sheet.code}</td></tr>
                        <tr><th>MSRP</th><td>${sheet.msrp}</td></tr>
                        <tr><th>MOQ</th><td>{sheet.moq}</td></tr>
                        <tr><th>Lead time</th><td>{sheet.lead}</td></tr>
                    </tbody>
                </table>
            </aside>
        )}
    </>
}
