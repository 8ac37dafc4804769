import { useState } from 'react'
import * as Menu from '@radix-ui/react-dropdown-menu'
import { Ellipsis, Heart, MessageCircle, Send } from 'lucide-react'
import { toast } from 'sonner'
import { ME, useStore } from './store'
import { Avatar, Button, Modal, field } from './ui'

function ago(time) {
  const hours = Math.floor((Date.now() - time) / 3600000)
  return hours < 1 ? 'just now' : hours < 24 ? `${hours}h ago` : `${Math.floor(hours / 24)}d ago`
}

export default function Post({ post }) {
  const { people, like, comment, removePost } = useStore()
  const [open, setOpen] = useState(false)
  const [asking, setAsking] = useState(false)
  const [reply, setReply] = useState('')
  const author = people[post.author]

  function send(event) {
    event.preventDefault()
    if (!reply.trim()) return toast.error('Write a comment first')
    comment(post.id, reply.trim())
    setReply('')
  }

  function remove() {
    removePost(post.id)
    toast.success('Post deleted')
  }

  return (
    <article className="rounded-xl border bg-white p-4">
      <div className="flex items-center gap-3">
        <Avatar name={author.name} />
        <div className="flex-1">
          <h3 className="font-semibold">{author.name}</h3>
          <p className="text-xs text-stone-500">{author.street} · {ago(post.at)}</p>
        </div>
        <span className="rounded-full bg-stone-100 px-3 py-1 text-xs">{post.topic}</span>
        {post.author === ME && (
          <Menu.Root modal={false}>
            <Menu.Trigger className="rounded p-1 hover:bg-stone-100"><Ellipsis size={18} /></Menu.Trigger>
            <Menu.Portal>
              <Menu.Content align="end" className="rounded-md border bg-white p-1 text-sm shadow-md">
                <Menu.Item className="cursor-pointer rounded px-3 py-1.5 text-red-600 outline-none focus:bg-stone-100" onSelect={() => setAsking(true)}>Delete post</Menu.Item>
              </Menu.Content>
            </Menu.Portal>
          </Menu.Root>
        )}
      </div>
      <p className="my-3 whitespace-pre-wrap break-words">{post.text}</p>
      <div className="flex gap-5 text-sm text-stone-600">
        <button className="flex items-center gap-1" onClick={() => like(post.id)}>
          <Heart size={18} className={post.likes.includes(ME) ? 'fill-red-500 text-red-500' : ''} /> {post.likes.length}
        </button>
        <button className="flex items-center gap-1" onClick={() => setOpen(!open)}><MessageCircle size={18} /> {post.comments.length}</button>
      </div>
      {open && (
        <div className="mt-3 border-t pt-3">
          <ul className="space-y-2">
            {post.comments.map((c, i) => (
              <li key={i} className="rounded-lg bg-stone-50 px-3 py-2 text-sm"><b>{people[c.author].name}</b> {c.text}</li>
            ))}
          </ul>
          <form onSubmit={send} className="mt-2 flex gap-2">
            <input className={field} placeholder="Write a comment…" value={reply} onChange={(e) => setReply(e.target.value)} />
            <Button><Send size={16} /></Button>
          </form>
        </div>
      )}
      {asking && (
        <Modal title="Delete this post?" onClose={() => setAsking(false)}>
          <p className="mb-4 text-sm text-stone-600">Its likes and comments will go too.</p>
          <div className="flex justify-end gap-2">
            <Button outline onClick={() => setAsking(false)}>Keep it</Button>
            <Button onClick={remove}>Delete</Button>
          </div>
        </Modal>
      )}
    </article>
  )
}
