import { useState } from 'react'
import * as Tabs from '@radix-ui/react-tabs'
import LinkForm from '../components/LinkForm'
import { Button, Card, Input } from '../components/ui'

export default function Shelf({ links, folders, update, remove }) {
  const [tab, setTab] = useState('Everything')
  const [words, setWords] = useState('')
  const [editing, setEditing] = useState(null)
  const found = links.filter((l) => `${l.title} ${l.url} ${l.note} ${l.folder}`.toLowerCase().includes(words.trim().toLowerCase()))
  const inside = (name) => found.filter((l) => name === 'Everything' || l.folder === name)

  return (
    <Card title="Your links">
      <Input placeholder="Find a link…" value={words} onChange={(e) => setWords(e.target.value)} />
      <Tabs.Root value={tab} onValueChange={setTab} className="mt-4">
        <Tabs.List className="flex flex-wrap gap-1 rounded-md bg-primary/10 p-1">
          {['Everything', ...folders].map((name) => (
            <Tabs.Trigger key={name} value={name} className="rounded px-3 py-1.5 text-sm data-[state=active]:bg-primary data-[state=active]:text-white">
              {name} ({inside(name).length})
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        <Tabs.Content value={tab}>
          {inside(tab).length === 0 && <p className="py-6">No links here.</p>}
          <ul className="divide-y divide-primary/20">
            {inside(tab).map((l) => (
              <li key={l.id} className="flex items-center gap-2 py-3">
                {editing === l.id ? (
                  <LinkForm link={l} folders={folders} onCancel={() => setEditing(null)} onSave={(next) => { update(next); setEditing(null) }} />
                ) : (
                  <>
                    <div className="min-w-0 flex-1 break-words">
                      <b>{l.title}</b> <span className="rounded bg-primary px-2 text-xs text-white">{l.folder}</span>{' '}
                      <a className="block text-sm text-primary underline" href={l.url} target="_blank" rel="noreferrer">{l.url}</a>{' '}
                      <p className="text-sm text-stone-600">{l.note}</p>
                    </div>
                    <Button variant="outline" onClick={() => setEditing(l.id)}>Change</Button>
                    <Button onClick={() => confirm(`Remove ${l.title}?`) && remove(l.id)}>Remove</Button>
                  </>
                )}
              </li>
            ))}
          </ul>
        </Tabs.Content>
      </Tabs.Root>
    </Card>
  )
}
