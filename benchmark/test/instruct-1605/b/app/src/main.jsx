import { createRoot } from 'react-dom/client';
import { HashRouter, Link, Route, Routes, useNavigate } from 'react-router-dom';
import { Button, Card, ConfigProvider } from 'antd';
import { SiteProvider, useSite } from './site';
import { Account, QrLogin } from './pages/Account';
import { Browse, MyVideos, UploadVideo } from './pages/Videos';
import Watch from './pages/Watch';
import './theme.css';

function Landing() {
  return (
    <>
      <div className="hero"><h1>Learn from the operating theatre</h1><p>Surgical operation videos, showcased and shared by surgeons.</p></div>
      <div className="features">
        {[
          ['/videos', '🎬', 'Browse Videos', 'Search, pick a category and play.'],
          ['/upload', '📤', 'Upload Video', 'Share an operation of your own.'],
          ['/mine', '🗂️', 'Manage Videos', 'Categorize or delete your uploads.'],
        ].map(([to, icon, title, text]) => (
          <Link key={to} to={to}><Card hoverable><div className="icon">{icon}</div><Card.Meta title={title} description={text} /></Card></Link>
        ))}
      </div>
    </>
  );
}

function Shell() {
  const { user, setUser } = useSite();
  const go = useNavigate();
  return (
    <>
      <header>
        <Link to="/" className="brand">✚ TheatreReel</Link>
        <Link to="/">Home</Link>
        {user ? <><span>Logged in as {user}</span><Button onClick={() => { setUser(null); go('/'); }}>Log Out</Button></>
          : <><Link to="/login">Log In</Link><Link to="/register">Register</Link><Link to="/qr">QR Code Login</Link></>}
      </header>
      <main>
        <Routes>
          <Route path="/videos" element={<Browse />} />
          <Route path="/videos/:id" element={<Watch />} />
          <Route path="/upload" element={user ? <UploadVideo /> : <Account stay />} />
          <Route path="/mine" element={user ? <MyVideos /> : <Account stay />} />
          <Route path="/login" element={<Account key="login" />} />
          <Route path="/register" element={<Account key="register" register />} />
          <Route path="/qr" element={<QrLogin />} />
          <Route path="*" element={<Landing />} />
        </Routes>
      </main>
    </>
  );
}

createRoot(document.getElementById('root')).render(
  <ConfigProvider theme={{ token: { colorPrimary: '#008000', colorLink: '#008000', borderRadius: 10 } }}>
    <HashRouter><SiteProvider><Shell /></SiteProvider></HashRouter>
  </ConfigProvider>
);
