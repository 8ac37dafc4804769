import { Link, useParams, useSearchParams } from "react-router-dom"
import { Eye } from "lucide-react"
import { catalog } from "./catalog"

function Listing({ rows }) {
  return (
    <table>
      <thead><tr><th>Name</th><th>Info</th><th>Price</th><th /></tr></thead>
      <tbody>
        {rows.map(p => (
          <tr key={p.slug}>
            <td className="font-bold text-ink"><Link to={"/products/" + p.slug}>{p.name}</Link></td>
            <td>{p.blurb}</td>
            <td>${p.price}</td>
            <td><Link to={"/products/" + p.slug} title="View" className="text-ink"><Eye size={18} /></Link></td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}

export function Home() {
  return (
    <>
      <h1>Better tools for home offices</h1>
      <p className="mb-4">Slatework makes desks, seating and lighting that last. Six pieces, each with a ten-year warranty.</p>
      <Link to="/products" className="action mr-3">Explore</Link>
      <Link to="/about" className="action">Our story</Link>
      <h2>Picks</h2>
      <Listing rows={catalog.slice(0, 3)} />
    </>
  )
}

export function Products() {
  const q = useSearchParams()[0].get("q") || ""
  const words = q.toLowerCase().split(/\s+/)
  const rows = catalog.filter(p => words.every(w => p.name.toLowerCase().includes(w)))
  return (
    <>
      <h1>Products</h1>
      {q && <p className="mb-3">Results for “{q}”. <Link to="/products" className="underline">Clear</Link></p>}
      {rows.length ? <Listing rows={rows} /> : <p>Nothing found.</p>}
    </>
  )
}

export function Product() {
  const { slug } = useParams()
  const p = catalog.find(x => x.slug === slug)
  if (!p) return <h1>Not found</h1>

  function quote(e) {
    e.preventDefault()
    const qty = Number(e.target.qty.value)
    alert(`Quote: ${qty} × ${p.name} = $${qty * p.price}`)
  }

  return (
    <>
      <h1>{p.name}</h1>
      <p className="mb-4">{p.blurb}</p>
      <table>
        <tbody>
          <tr><th className="w-32">Price</th><td>${p.price}</td></tr>
          <tr><th>Material</th><td>{p.material}</td></tr>
          <tr><th>Size</th><td>{p.size}</td></tr>
        </tbody>
      </table>
      <form onSubmit={quote} className="my-4 flex items-center gap-2">
        <label>Qty <input name="qty" type="number" min="1" defaultValue="1" required className="w-20 p-2" /></label>
        <button className="action">Quote</button>
      </form>
      <Link to="/products" className="underline">Back</Link>
    </>
  )
}

export function About() {
  return (
    <>
      <h1>About Slatework</h1>
      <p>We are a three-person workshop in Tarnmouth, founded in 2016. We design, build and repair everything we sell.</p>
      <h2>Team</h2>
      <table>
        <thead><tr><th>Name</th><th>Role</th></tr></thead>
        <tbody>
          <tr><td>Edith Varga</td><td>Founder</td></tr>
          <tr><td>Kofi Lindqvist</td><td>Design</td></tr>
          <tr><td>Sana Dray</td><td>Support</td></tr>
        </tbody>
      </table>
      <h2>Contact</h2>
      <p>hello@slatework.example · 9 Quarry Road, Tarnmouth</p>
    </>
  )
}
