import { useState } from "react"
import Details from "./components/Details"
import { Button } from "./components/ui/button"
import { Tabs, TabsContent, TabsList, TabsTrigger } from "./components/ui/tabs"
import { exhibits } from "./exhibits"

export default function Museum() {
  const [items, setItems] = useState(exhibits)
  const [query, setQuery] = useState("")
  const [openId, setOpenId] = useState(null)
  const [viewed, setViewed] = useState(() => JSON.parse(localStorage.getItem("viewed") || "[]"))

  const search = (e) => {
    e.preventDefault()
    setOpenId(null)
    setItems(items.filter((item) => item.period.includes(query)))
  }

  const openItem = (id) => {
    const next = [...new Set([...viewed, id])]
    localStorage.setItem("viewed", JSON.stringify(next))
    setViewed(next)
    setOpenId(id)
  }

  return (
    <div>
      <h1 className="bg-darkcyan p-4 text-xl font-bold text-white">Marrowgate Cultural History Museum</h1>
      <Tabs defaultValue="exhibition" className="mx-auto max-w-5xl p-4">
        <TabsList>
          <TabsTrigger value="exhibition">Exhibition content</TabsTrigger>
          <TabsTrigger value="museum">About the museum</TabsTrigger>
        </TabsList>
        <TabsContent value="exhibition">
          <form onSubmit={search} className="mb-3 flex items-center gap-2">
            <input className="rounded border border-darkcyan px-2 py-1" placeholder="Search content" value={query} onChange={(e) => setQuery(e.target.value)} />
            <Button>Search</Button>
            <Button type="button" onClick={() => setQuery("")}>Clear</Button>
            <span>Showing {exhibits.length} items</span>
          </form>
          <table id="content" className="w-full text-left">
            <thead className="bg-darkcyan text-white">
              <tr><th className="p-2">Image</th><th>Name</th><th>Period</th><th>Origin</th><th /></tr>
            </thead>
            <tbody>
              {items.map((item) => (
                <tr key={item.id} className="border-b border-darkcyan">
                  <td className="p-1"><img src={`/images/${item.id}.jpg`} alt="Exhibit" className="h-12 w-20" /></td>
                  <td>{item.title}</td>
                  <td>{item.period}</td>
                  <td>{item.origin}</td>
                  <td><Button onClick={() => openItem(item.id)}>View details</Button> {viewed.includes(item.id) && <small>Viewed</small>}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <Details open={!!openId} item={exhibits.find((item) => item.id === openId) || exhibits[0]} />
        </TabsContent>
        <TabsContent value="museum">
          <p>Marrowgate has collected objects of daily and ceremonial life since 1894. Open Tuesday to Sunday, 10:00 to 17:00. Entry is free.</p>
        </TabsContent>
      </Tabs>
    </div>
  )
}
