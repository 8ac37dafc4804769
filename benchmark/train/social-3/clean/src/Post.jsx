import { useState } from 'react';
import * as Menu from '@radix-ui/react-dropdown-menu';
import { Heart, MessageCircle, MoreHorizontal, Send } from 'lucide-react';
import { toast } from 'sonner';
import { useStore } from './store.js';
import { Avatar, Button, card, field } from './ui.jsx';

const day = (date) => new Date(date).toLocaleDateString('en-GB', { day: 'numeric', month: 'long', timeZone: 'UTC' });

export default function Post({ post, onMember }) {
  const { members, me, toggleLike, addComment, deletePost } = useStore();
  const [open, setOpen] = useState(false);
  const [reply, setReply] = useState('');
  const nameOf = (id) => members.find((m) => m.id === id).name;
  const author = nameOf(post.author);

  function send(e) {
    e.preventDefault();
    if (!reply.trim()) return toast.error('Your comment is empty');
    addComment(post.id, reply.trim());
    setReply('');
  }

  function remove() {
    deletePost(post.id);
    toast('Post deleted');
  }

  return (
    <article className={card}>
      <div className="flex items-center gap-3">
        <Avatar name={author} />
        <div className="flex-1">
          <button className="font-semibold hover:underline" onClick={() => onMember(post.author)}>{author}</button>
          <div className="text-xs text-stone-500">{day(post.date)} · {post.topic}</div>
        </div>
        {post.author === me && (
          <Menu.Root>
            <Menu.Trigger className="rounded p-2 hover:bg-stone-100"><MoreHorizontal size={18} /></Menu.Trigger>
            <Menu.Portal>
              <Menu.Content align="end" className="rounded-md border bg-white p-1 shadow-md">
                <Menu.Item onSelect={remove} className="cursor-pointer rounded px-3 py-1.5 text-sm text-red-600 outline-none focus:bg-red-50">Delete post</Menu.Item>
              </Menu.Content>
            </Menu.Portal>
          </Menu.Root>
        )}
      </div>
      <p className="my-3 whitespace-pre-wrap">{post.text}</p>
      <div className="flex gap-1">
        <Button variant="ghost" onClick={() => toggleLike(post.id)}>
          <Heart size={16} className={post.likes.includes(me) ? 'fill-rose-500 text-rose-500' : ''} /> {post.likes.length}
        </Button>
        <Button variant="ghost" onClick={() => setOpen(!open)}><MessageCircle size={16} /> {post.comments.length}</Button>
      </div>
      {open && (
        <div className="mt-3 space-y-2 border-t pt-3">
          {post.comments.map((c) => (
            <div key={c.id} className="rounded-lg bg-stone-100 px-3 py-2 text-sm"><b>{nameOf(c.author)}</b> {c.text}</div>
          ))}
          <form onSubmit={send} className="flex gap-2">
            <input className={field} placeholder="Write a comment" value={reply} onChange={(e) => setReply(e.target.value)} />
            <Button><Send size={16} /></Button>
          </form>
        </div>
      )}
    </article>
  );
}
