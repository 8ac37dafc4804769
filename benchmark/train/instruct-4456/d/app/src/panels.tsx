import { FormEvent, useState } from 'react'
import { Btn, Card, Drawer } from './kit'

export function Actions() {
  const [tally, setTally] = useState(0)
  const [liked, setLiked] = useState(false)
  return (
    <>
      <Card title="Solid and outline buttons">
        <Btn onClick={() => setTally(tally + 1)}>Add one</Btn>
        <Btn outline disabled={tally === 0} onClick={() => setTally(0)}>Start over</Btn>
        <p>Tally: {tally}</p>
      </Card>
      <Card title="On/off button">
        <Btn outline={!liked} onClick={() => setLiked(!liked)}>{liked ? 'Unlike' : 'Like'}</Btn>
        <p>{liked ? 'You like this.' : 'No likes yet.'}</p>
      </Card>
    </>
  )
}

const blank = { name: '', email: '', topic: 'Question' }

export function FillIns() {
  const [form, setForm] = useState(blank)
  const [gaps, setGaps] = useState<string[]>([])
  const [sent, setSent] = useState<typeof blank | null>(null)
  const box = 'mb-3 block w-full rounded border border-navy bg-white p-2'
  function send(e: FormEvent) {
    e.preventDefault()
    const found: string[] = []
    if (!form.name.trim()) found.push('Please give your name.')
    if (!/^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(form.email.trim())) found.push('Please give a valid email address.')
    setGaps(found)
    setSent(found.length ? null : form)
    if (!found.length) setForm(blank)
  }
  return (
    <>
      <Card title="Get-in-touch form">
        <form onSubmit={send} noValidate>
          <label>Your name *<input className={box} value={form.name} onChange={e => setForm({ ...form, name: e.target.value })} /></label>
          <label>Email *<input className={box} type="email" value={form.email} onChange={e => setForm({ ...form, email: e.target.value })} /></label>
          <label>About
            <select className={box} value={form.topic} onChange={e => setForm({ ...form, topic: e.target.value })}>
              <option>Question</option><option>Idea</option><option>Problem</option>
            </select>
          </label>
          {gaps.map(g => <p key={g} className="mb-2 text-red-700">{g}</p>)}
          <Btn>Send</Btn>
        </form>
      </Card>
      <Card title="What you sent">
        <p>{sent ? `Thanks, ${sent.name}. Your ${sent.topic.toLowerCase()} is noted under ${sent.email}.` : 'Nothing sent yet.'}</p>
      </Card>
    </>
  )
}

const folders: Record<string, string> = { Inbox: 'Three unread notes.', Drafts: 'One unfinished note.', Archive: 'Twelve older notes.' }
const tips = ['Keep labels short.', 'Use one solid button per card.', 'Say where the reader is.']

export function GettingAround() {
  const [folder, setFolder] = useState('Inbox')
  const [tip, setTip] = useState(0)
  return (
    <>
      <Card title="Folder menu">
        {Object.keys(folders).map(f => <Btn key={f} outline={f !== folder} onClick={() => setFolder(f)}>{f}</Btn>)}
        <p>{folder}: {folders[folder]}</p>
      </Card>
      <Card title="Pager">
        <Btn outline disabled={tip === 0} onClick={() => setTip(tip - 1)}>Back</Btn>
        <Btn outline disabled={tip === tips.length - 1} onClick={() => setTip(tip + 1)}>Next</Btn>
        <p>Tip {tip + 1} of {tips.length}: {tips[tip]}</p>
      </Card>
    </>
  )
}

export function Extras() {
  const [out, setOut] = useState(false)
  return (
    <>
      <Card title="Fold-outs">
        <details className="py-1"><summary>Which colours?</summary><p>Baby blue behind, navy in front.</p></details>
        <details className="py-1"><summary>Which lettering?</summary><p>One sans-serif family in three sizes.</p></details>
      </Card>
      <Card title="Side panel">
        <Btn onClick={() => setOut(true)}>Open side panel</Btn>
      </Card>
      {out && (
        <Drawer title="House style" onShut={() => setOut(false)}>
          <p className="bg-baby p-3">Baby blue #89CFF0</p>
          <p className="bg-navy p-3 text-white">Navy #000080</p>
          <p>Cards sit 16 px apart and stack on small screens.</p>
        </Drawer>
      )}
    </>
  )
}
