import { useEffect, useState } from 'react';
import { Button, Card, Input, Progress, Select, Space, Tag, Upload, message } from 'antd';
import { CloseOutlined, DeleteOutlined, DownloadOutlined, PauseOutlined, PlayCircleOutlined, PlusOutlined, UploadOutlined } from '@ant-design/icons';

const EFFECTS = {
  audio: ['Echo', 'Reverb', 'Bass boost', 'Denoise', 'Normalize'],
  video: ['Grayscale', 'Sepia', 'Blur', 'Invert'],
};
const FILTERS = { grayscale: 'grayscale(1)', sepia: 'sepia(1)', blur: 'blur(4px)', invert: 'invert(1)' };
const SAMPLES = [
  { id: 1, name: 'harbour-interview.wav', kind: 'audio', size: 2480, effects: [] },
  { id: 2, name: 'piano-sketch.mp3', kind: 'audio', size: 1120, effects: [] },
  { id: 3, name: 'meadow-pan.mp4', kind: 'video', size: 8930, effects: [] },
];

export default function Engine() {
  const [clips, setClips] = useState(() => JSON.parse(localStorage.getItem('prismdeck_clips')) ?? SAMPLES);
  const [sources, setSources] = useState({});
  const [currentId, setCurrentId] = useState(1);
  const [playing, setPlaying] = useState(false);
  const [position, setPosition] = useState(0);
  const [quality, setQuality] = useState('High');
  const [pluginName, setPluginName] = useState('');
  const current = clips.find((c) => c.id === currentId);

  useEffect(() => { localStorage.setItem('prismdeck_clips', JSON.stringify(clips)); }, [clips]);

  const open = (id) => { setCurrentId(id); setPlaying(false); setPosition(0); };
  const setEffects = (effects) => setClips(clips.map((c) => (c.id === currentId ? { ...c, effects } : c)));

  const receive = (file) => {
    const isSound = file.type.startsWith('audio') || /\.(mp3|wav|flac|aac|m4a)$/i.test(file.name);
    const clip = { id: Date.now() + Math.random(), name: file.name, kind: isSound ? 'sound' : 'video', size: Math.ceil(file.size / 1024), effects: [] };
    setSources((s) => ({ ...s, [clip.id]: URL.createObjectURL(file) }));
    setClips((list) => [...list, clip]);
    return false;
  };

  const apply = (name) => { if (!current.effects.includes(name)) setEffects([...current.effects, name]); };
  const drop = (effect) => setEffects(current.effects.filter((e) => e !== effect));

  const install = () => {
    if (!pluginName.trim()) return message.warning('Name required');
    message.info('Plug-in loading is coming soon');
    setPluginName('');
  };

  const shelf = (kind) => (
    <div className="shelf">
      {clips.filter((c) => c.kind === kind).map((c) => (
        <Card key={c.id} size="small" hoverable className={c.id === currentId ? 'clip current' : 'clip'} onClick={() => open(c.id)}>
          <b>{c.name}</b>
          <div>
            {c.size} KB <Tag color="green">Ready</Tag>
            <Button type="text" icon={<DeleteOutlined />} onClick={(e) => { e.stopPropagation(); setClips(clips.filter((x) => x.id !== c.id)); }} />
          </div>
        </Card>
      ))}
    </div>
  );

  const filter = current?.effects.map((e) => FILTERS[e]).join(' ').trim() || 'none';

  return (
    <div className="page">
      <header><h1>PrismDeck</h1>Audio and video post-processing engine</header>
      <Card id="files" title="Files" extra={<Upload showUploadList={false} beforeUpload={receive}><Button icon={<UploadOutlined />}>Upload</Button></Upload>}>
        <h4>Audio</h4>{shelf('audio')}
        <h4>Video</h4>{shelf('video')}
      </Card>
      <Card id="effects" title={current ? `Effects · ${current.name}` : 'Effects'}>
        {current ? (
          <>
            <Space wrap>
              {EFFECTS[current.kind].map((name) => (
                <Button key={name} type={current.effects.includes(name) ? 'primary' : 'default'} onClick={() => apply(name)}>{name}</Button>
              ))}
            </Space>
            <div className="chain">
              Applied: {current.effects.length === 0 && 'none'}
              {current.effects.map((name, i) => <Tag key={name}>{name} <CloseOutlined onClick={() => drop(i)} /></Tag>)}
            </div>
          </>
        ) : 'Pick a file.'}
      </Card>
      <Card id="preview" title="Preview">
        {current?.kind === 'video' && (sources[current.id]
          ? <video className="screen" controls src={sources[current.id]} style={{ filter }} />
          : <div className="screen" style={{ filter }} />)}
        <Space>
          <Button type="primary" disabled={!current} icon={playing ? <PauseOutlined /> : <PlayCircleOutlined />} onClick={() => setPlaying(!playing)}>{playing ? 'Pause' : 'Play'}</Button>
          <time>0:{String(position).padStart(2, '0')}</time>
        </Space>
        <Progress percent={position} showInfo={false} strokeColor="tan" />
      </Card>
      <Card id="output" title="Output">
        <Space>
          Quality
          <Select value={quality} onChange={setQuality} style={{ width: 120 }} options={['Draft', 'High', 'Master'].map((value) => ({ value }))} />
          <Button type="primary" disabled={!current} icon={<DownloadOutlined />} onClick={() => message.success(`Exported at ${quality} quality`, 5)}>Export</Button>
        </Space>
      </Card>
      <Card id="plugins" title="Plug-ins">
        <p>Extend the engine for live streams, short video and meetings. None installed.</p>
        <Space>
          <Input placeholder="Plug-in name" value={pluginName} onChange={(e) => setPluginName(e.target.value)} />
          <Button type="primary" icon={<PlusOutlined />} onClick={install}>Add</Button>
        </Space>
      </Card>
    </div>
  );
}
