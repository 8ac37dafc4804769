import { FormEvent, useState } from 'react'
import { CATEGORIES, Item } from './types'

export default function Drawer({ item, onSave, onClose }: { item?: Item; onSave: (v: Omit<Item, 'id'>) => void; onClose: () => void }) {
  const [name, setName] = useState(item?.name ?? '')
  const [category, setCategory] = useState(item?.category ?? CATEGORIES[0])
  const [quantity, setQuantity] = useState(String(item?.quantity ?? ''))
  const [price, setPrice] = useState(String(item?.price ?? ''))
  const [error, setError] = useState('')

  function submit(e: FormEvent) {
    e.preventDefault()
    if (!name.trim()) return setError('Name is required.')
    if (!/^\d+$/.test(quantity)) return setError('Quantity must be a whole number, 0 or more.')
    if (price === '' || Number(price) < 0) return setError('Price must be 0 or more.')
    onSave({ name: name.trim(), category, quantity: Number(quantity), price: Number(price) })
  }

  return (
    <div className="fixed inset-0 bg-black/30 flex justify-end">
      <form onSubmit={submit} className="w-96 bg-antique border-l-4 border-sienna p-6">
        <h2>{item ? 'Edit data' : 'Add data'}</h2>
        <label>Name *<input name="name" value={name} onChange={e => setName(e.target.value)} /></label>
        <label>Category<select value={category} onChange={e => setCategory(e.target.value)}>{CATEGORIES.map(c => <option key={c}>{c}</option>)}</select></label>
        <label>Quantity *<input name="quantity" type="number" value={quantity} onChange={e => setQuantity(e.target.value)} /></label>
        <label>Price *<input name="price" type="number" step="0.01" value={price} onChange={e => setPrice(e.target.value)} /></label>
        {error && <p className="text-red-700 mb-3">{error}</p>}
        <button className="btn">Save</button>
        <button type="button" onClick={onClose}>Cancel</button>
      </form>
    </div>
  )
}
