import { useState, type FormEvent } from 'react';
import { useStored, withFiles } from './lib/storage';
import { CATEGORIES, SAMPLES, type Video } from './lib/videos';
import Account from './sections/Account';
import Player from './sections/Player';

const categoryOptions = CATEGORIES.map((c) => <option key={c}>{c}</option>);

export default function Page() {
  const [user, setUser] = useStored('reel.user', '');
  const [videos, setVideos] = useStored('reel.videos', SAMPLES);
  const [search, setSearch] = useState('');
  const [filter, setFilter] = useState('All');
  const [playing, setPlaying] = useState<Video | null>(null);
  const [status, setStatus] = useState('');
  const visible = videos.filter((v) => (filter === 'All' || v.category === filter) && v.title.toLowerCase().includes(search.trim().toLowerCase()));
  const mine = videos.filter((v) => v.owner === user);

  const upload = (e: FormEvent<HTMLFormElement>) => {
    e.preventDefault();
    const data = new FormData(e.currentTarget);
    const title = String(data.get('title')).trim();
    const file = data.get('file') as File;
    if (!title) return setStatus('Title required.');
    if (!file.type.startsWith('video/') && !/\.(mp4|webm|mov|mkv|avi)$/i.test(file.name)) return setStatus('Video file required.');
    const id = Math.max(Date.now(), ...videos.map((v) => v.id + 1));
    withFiles((store) => store.put(file, id));
    setVideos([...videos, { id, title, category: String(data.get('category')), owner: user, file: file.name }]);
    setStatus('Uploaded.');
    e.currentTarget.reset();
  };

  const recategorize = (id: string | number, category: string) => setVideos(videos.map((v) => (v.id === id ? { ...v, category } : v)));

  const remove = (video: Video) => {
    if (!confirm(`Delete "${video.title}"?`)) return;
    setVideos(videos.filter((v) => v.id !== video.id));
    withFiles((store) => store.delete(video.id));
    if (playing?.id === video.id) setPlaying(null);
  };

  return (
    <div className="mx-auto max-w-4xl p-4">
      <h1 className="mb-4 text-3xl font-bold text-green-900">Theatre Reel: surgical videos</h1>
      <Account user={user} setUser={setUser} />
      <section id="videos">
        <h2>Videos</h2>
        <input type="search" placeholder="Search" value={search} onChange={(e) => setSearch(e.target.value)} />
        <label>Category <select value={filter} onChange={(e) => setFilter(e.target.value)}><option>All</option>{categoryOptions}</select></label>
        <table className="mt-2 w-full">
          <thead><tr><th>Title</th><th>Category</th><th>By</th><th /></tr></thead>
          <tbody>
            {visible.map((v) => <tr key={v.id}><td>{v.title}</td><td>{v.category}</td><td>{v.owner}</td><td><button title="Play" onClick={() => setPlaying(v)}>▶</button></td></tr>)}
          </tbody>
        </table>
        {visible.length === 0 && <p>No matches.</p>}
      </section>
      {playing && <Player key={playing.id} video={playing} />}
      <section id="upload">
        <h2>Upload</h2>
        {user ? (
          <form onSubmit={upload}>
            <input name="title" placeholder="Title" />
            <select name="category">{categoryOptions}</select>
            <input name="file" type="file" accept="video/*" />
            <button>Upload</button>
            <p>{status}</p>
          </form>
        ) : <p>Log in first.</p>}
      </section>
      {user && (
        <section id="mine">
          <h2>Mine</h2>
          {mine.length === 0 && <p>None.</p>}
          <table className="w-full">
            <tbody>
              {mine.map((v) => (
                <tr key={v.id}>
                  <td>{v.title}</td>
                  <td><select title="Category" name={String(v.id)} value={v.category} onChange={(e) => recategorize(e.target.name, e.target.value)}>{categoryOptions}</select></td>
                  <td><button title="Delete" onClick={() => remove(v)}>🗑</button></td>
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      )}
    </div>
  );
}
