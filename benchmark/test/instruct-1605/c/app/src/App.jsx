import { useState } from 'react';
import Account from './Account.jsx';

const CATEGORIES = ['General', 'Cardiac', 'Orthopedic', 'Neurosurgery'];
const LIBRARY = [
    { id: 1, title: 'Laparoscopic Cholecystectomy', category: 'General', owner: 'dr.lane', length: '12:40' },
    { id: 2, title: 'Mitral Valve Repair', category: 'Cardiac', owner: 'dr.osei', length: '24:05' },
    { id: 3, title: 'Total Knee Replacement', category: 'Orthopedic', owner: 'dr.lane', length: '18:22' },
    { id: 4, title: 'Awake Craniotomy', category: 'Neurosurgery', owner: 'dr.imai', length: '31:10' },
    { id: 5, title: 'Coronary Bypass Graft', category: 'Cardiac', owner: 'dr.lane', length: '27:48' }
];

const Player = ({ video, onClose }) => {
    const [playing, setPlaying] = useState(false);
    const [position] = useState(0);
    return (
        <div className="player">
            <div className="screen"><span>🩺</span><h2>{video.title}</h2></div>
            <div className="controls">
                <button className="solid" onClick={() => setPlaying(!playing)}>{playing ? 'Pause' : 'Play'}</button>
                <progress value={position} max="100" />
                <span>0:{String(position).padStart(2, '0')} / {video.length}</span>
                <button onClick={onClose}>Close</button>
            </div>
        </div>
    );
};

const VideoRow = ({ video, children }) => (
    <li>
        <span className="thumb">🩺</span>
        <div><h3>{video.title}</h3><span className="pill">{video.category}</span> <small>{video.owner} · {video.length}</small></div>
        {children}
    </li>
);

const App = () => {
    const [tab, setTab] = useState('Browse videos');
    const [members, setMembers] = useState([{ name: 'dr.lane', password: 'suture1' }]);
    const [user, setUser] = useState(null);
    const [videos, setVideos] = useState(LIBRARY);
    const [search, setSearch] = useState('');
    const [category, setCategory] = useState('All');
    const [watching, setWatching] = useState(null);
    const [upload, setUpload] = useState({ title: '', category: CATEGORIES[0] });

    const handleUpload = event => {
        event.preventDefault();
        setVideos([{ id: Math.max(0, ...videos.map(v => v.id)) + 1, title: upload.name || 'Untitled video', category: upload.type || 'General', owner: user, length: '10:00' }, ...videos]);
        setUpload({ title: '', category: CATEGORIES[0] });
        alert('Video uploaded!');
        setTab('Manage videos');
    };

    const handleCategorize = video => {
        const answer = prompt(`New category (${CATEGORIES.join(', ')})`, video.category);
        if (!answer) return;
        setVideos(videos.map(v => (v.id === video ? { ...v, category: answer } : v)));
        alert('Category changed.');
    };

    const handleDelete = video => {
        if (!confirm(`Delete "${video.title}"?`)) return;
        setVideos(videos.filter(v => v.id !== video.id));
        setWatching(null);
    };

    const results = videos.filter(v => v.title.toLowerCase().includes(search.trim().toLowerCase()));
    const mine = videos.filter(v => v.owner === user);
    const tabs = ['Browse videos', 'Upload video', 'Manage videos', ...(user ? [] : ['Log in / Register'])];

    return (
        <div className="shell">
            <header>
                <div><h1>SurgiView</h1><p>Surgical operation videos, showcased and shared</p></div>
                {user && <div>Logged in as <b>{user}</b> <button onClick={() => { setUser(null); setTab('Log in / Register'); }}>Log out</button></div>}
            </header>
            <div className="tabs">{tabs.map(t => <button key={t} className={t === tab ? 'selected' : ''} onClick={() => setTab(t)}>{t}</button>)}</div>
            <main>
                {tab === 'Browse videos' && <>
                    {watching && <Player key={watching.id} video={watching} onClose={() => setWatching(null)} />}
                    <div className="filters">
                        <input placeholder="Search videos" value={search} onChange={e => setSearch(e.target.value)} />
                        {['All', ...CATEGORIES].map(c => <button key={c} className={c === category ? 'solid' : ''} onClick={() => setCategory(c)}>{c}</button>)}
                    </div>
                    <ul>{results.map(v => <VideoRow key={v.id} video={v}><button className="solid" onClick={() => setWatching(v)}>Watch</button></VideoRow>)}</ul>
                    {results.length === 0 && <p>No videos match your search.</p>}
                </>}
                {tab !== 'Browse videos' && !user && (
                    <Account members={members} onRegister={m => setMembers([...members, m])}
                        onLogin={name => { setUser(name); if (tab === 'Log in / Register') setTab('Browse videos'); }} />
                )}
                {tab === 'Upload video' && user && (
                    <form onSubmit={handleUpload}>
                        <h2>Upload a video</h2>
                        <label>Title *<input name="title" value={upload.title} onChange={e => setUpload({ ...upload, title: e.target.value })} /></label>
                        <label>Category *
                            <select value={upload.category} onChange={e => setUpload({ ...upload, category: e.target.value })}>{CATEGORIES.map(c => <option key={c}>{c}</option>)}</select>
                        </label>
                        <label>Video file *<input type="file" accept="video/*" /></label>
                        <button className="solid">Upload</button>
                    </form>
                )}
                {tab === 'Manage videos' && user && <>
                    <h2>My videos</h2>
                    <ul>{mine.map(v => (
                        <VideoRow key={v.id} video={v}>
                            <button onClick={() => handleCategorize(v)}>Categorize</button>
                            <button onClick={() => handleDelete(v)}>Delete</button>
                        </VideoRow>
                    ))}</ul>
                    {mine.length === 0 && <p>You have not uploaded any videos.</p>}
                </>}
            </main>
        </div>
    );
};

export default App;
