import { useState } from 'react'
import { Button, Input, Select } from './ui'

const ADDRESS = /^https?:\/\/([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z]{2,}(:\d+)?([/?#]\S*)?$/i

export default function LinkForm({ link, folders, onSave, onCancel }) {
  const blank = { title: '', url: '', note: '', folder: folders[0] }
  const [draft, setDraft] = useState(link ?? blank)
  const bind = (name) => ({ name, value: draft[name], onChange: (e) => setDraft({ ...draft, [name]: e.target.value }) })

  function submit(e) {
    e.preventDefault()
    const typed = draft.url.trim()
    const url = /^https?:\/\//i.test(typed) ? typed : 'https://' + typed
    if (!draft.title.trim()) return alert('Please give the link a name.')
    if (!ADDRESS.test(url)) return alert('Please type a proper web address, like https://example.com')
    onSave({ ...draft, title: draft.title.trim(), url })
    setDraft({ ...blank, folder: draft.folder })
  }

  return (
    <form onSubmit={submit} className="grid w-full gap-3 text-sm sm:grid-cols-2">
      <label>Site name<Input {...bind('title')} /></label>
      <label>Web address<Input {...bind('url')} placeholder="https://" /></label>
      <label>Short note<Input {...bind('note')} /></label>
      <div>Folder<Select items={folders} value={draft.folder} onValueChange={(folder) => setDraft({ ...draft, folder })} /></div>
      <div className="flex gap-2">
        <Button>{link ? 'Keep changes' : 'Save link'}</Button>
        {onCancel && <Button type="button" variant="outline" onClick={onCancel}>Never mind</Button>}
      </div>
    </form>
  )
}
