import { useEffect, useState } from 'react';
import { Link, useParams } from 'react-router-dom';
import { Alert, Button, Card, Flex, Slider, Tag } from 'antd';
import { useSite, withFiles } from '../site';

const LENGTH = 57;

function Animation({ steps }) {
  const [time, setTime] = useState(0);
  const [wanted, setWanted] = useState(true);
  const playing = wanted && time < LENGTH;
  useEffect(() => {
    if (!playing) return;
    const timer = setInterval(() => setTime(t => Math.min(LENGTH, t + 1)), 1000);
    return () => clearInterval(timer);
  }, [playing]);
  const tip = 200 + (time % 20) * 12;
  return (
    <>
      <svg className="screen" viewBox="0 0 640 300">
        <ellipse cx="320" cy="140" rx="180" ry="90" fill="#d98c86" />
        <path d={`M200 140H${tip}`} stroke="#7b1e1e" strokeWidth="6" strokeDasharray="8 4" />
        <path d={`M${tip} 140l90-130`} stroke="#e4eaea" strokeWidth="7" strokeLinecap="round" />
        <text x="20" y="280" fill="#fff">{steps[Math.floor(time / 20)]}</text>
      </svg>
      <Flex gap={16} align="center">
        <Button type="primary" onClick={() => { if (time === LENGTH) setTime(0); setWanted(!playing); }}>{playing ? 'Pause' : 'Play'}</Button>
        <Slider style={{ flex: 1 }} max={LENGTH} value={time} onChange={setTime} />
        <time>0:{String(time).padStart(2, '0')} / 0:{LENGTH}</time>
      </Flex>
    </>
  );
}

function Recording({ id }) {
  const [src, setSrc] = useState();
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    withFiles(files => files.get(id)).then(blob => setSrc(URL.createObjectURL(blob))).catch(() => setFailed(true));
  }, [id]);
  if (failed) return <Alert type="warning" showIcon message="This browser cannot play the uploaded file." />;
  return <video className="screen" src={src} controls autoPlay muted onError={() => setFailed(true)} />;
}

export default function Watch() {
  const { id } = useParams();
  const video = useSite().videos.find(v => v.id === id);
  return (
    <Card title={video?.title ?? 'Video not found'} extra={<Link to="/videos">Back to videos</Link>}>
      {video && (
        <>
          {video.steps ? <Animation key={id} steps={video.steps} /> : <Recording key={id} id={id} />}
          <p><Tag color="green">{video.category}</Tag>by {video.owner}</p>
          <p>{video.description}</p>
        </>
      )}
    </Card>
  );
}
