import { useState } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { Button, Card, Form, Input, List, Popconfirm, Radio, Select, Tag, Upload, message } from 'antd';
import { CATEGORIES, useSite, withFiles } from '../site';

const choices = CATEGORIES.map(value => ({ value }));

function VideoList({ videos, actions = () => [] }) {
  const go = useNavigate();
  return (
    <List rowKey="id" dataSource={videos} locale={{ emptyText: 'No videos found' }} renderItem={v => (
      <List.Item actions={[...actions(v), <Button type="primary" onClick={() => go(`/videos/${v.id}`)}>Play</Button>]}>
        <List.Item.Meta avatar={<div className="thumb">✚</div>} title={<Link to={`/videos/${v.id}`}>{v.title}</Link>}
          description={<><Tag color="green">{v.category}</Tag>by {v.owner}{v.description && ` · ${v.description}`}</>} />
      </List.Item>
    )} />
  );
}

export function Browse() {
  const { videos } = useSite();
  const [word, setWord] = useState('');
  const [category, setCategory] = useState('All');
  const hits = videos.filter(v => (category === 'All' || v.category === category) && v.title.toLowerCase().includes(word.trim().toLowerCase()));
  return (
    <Card title="Surgical Videos" extra={<Input.Search allowClear placeholder="Search videos" onChange={e => setWord(e.target.value)} />}>
      <Radio.Group optionType="button" buttonStyle="solid" options={['All', ...CATEGORIES]} value={category} onChange={e => setCategory(e.target.value)} />
      <VideoList videos={hits} />
    </Card>
  );
}

export function MyVideos() {
  const { user, videos, setVideos } = useSite();
  const remove = id => {
    setVideos(videos.filter(v => v.id !== id));
    withFiles(files => files.delete(id));
  };
  return (
    <Card title="Manage Videos" extra={<Link to="/upload">Upload Video</Link>}>
      <VideoList videos={videos.filter(v => v.owner === user)} actions={v => [
        <Select aria-label="Category" style={{ width: 150 }} options={choices} value={v.category}
          onChange={category => setVideos(videos.map(x => (x.id === v.id ? { ...x, category } : x)))} />,
        <Popconfirm title="Delete this video?" okText="Yes" onConfirm={() => remove(v.id)}><Button danger>Delete</Button></Popconfirm>,
      ]} />
    </Card>
  );
}

export function UploadVideo() {
  const { user, setVideos } = useSite();
  const go = useNavigate();

  const isVideo = async (_, list) => {
    if (!list?.length) throw new Error('Please choose a video file');
    if (!list[0].type?.startsWith('video/') && !/\.(mp4|webm|mov|ogv|m4v)$/i.test(list[0].name)) throw new Error('That is not a video file');
  };
  const submit = ({ file, ...details }) => {
    const id = `u${Date.now()}${Math.floor(Math.random() * 1000)}`;
    withFiles(files => files.put(file[0].originFileObj, id)).catch(() => message.error('The browser could not store the video file.'));
    setVideos(list => [{ id, ...details, owner: user }, ...list]);
    go('/videos');
  };

  return (
    <Card className="slim" title="Upload Video">
      <Form layout="vertical" onFinish={submit}>
        <Form.Item name="file" label="Video file" required valuePropName="fileList" getValueFromEvent={e => e.fileList} rules={[{ validator: isVideo }]}>
          <Upload accept="video/*" maxCount={1} beforeUpload={() => false}><Button>Choose File</Button></Upload>
        </Form.Item>
        <Form.Item name="title" label="Title" rules={[{ required: true, whitespace: true, message: 'Please enter a title' }]}><Input /></Form.Item>
        <Form.Item name="category" label="Category" rules={[{ required: true, message: 'Please choose a category' }]}><Radio.Group options={CATEGORIES} /></Form.Item>
        <Form.Item name="description" label="Description"><Input.TextArea /></Form.Item>
        <Button block type="primary" htmlType="submit">Upload</Button>
      </Form>
    </Card>
  );
}
