import { useEffect, useState } from "react";
import { Link, useParams } from "react-router-dom";
import { Lock, Pause, Play } from "lucide-react";
import { courses } from "../bank";
import { Drawer, Split } from "../ui";

const LENGTH = 90;
const clock = (s) => `${Math.floor(s / 60)}:${String(s % 60).padStart(2, "0")}`;

function Player({ course, onStart }) {
  const [time, setTime] = useState(0);
  const [playing, setPlaying] = useState(false);
  const ended = !course.live && time >= LENGTH;
  const running = playing && !ended;
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => setTime((t) => t + 1), 1000);
    return () => clearInterval(timer);
  }, [running]);
  const toggle = () => {
    if (ended) setTime(0);
    if (!running) onStart();
    setPlaying(!running);
  };
  return (
    <>
      <div className="grid h-64 place-content-center gap-4 bg-black text-center">
        <span className="text-7xl transition" style={{ transform: `scale(${1 + (time % 2) * 0.15})` }}>{course.icon}</span>
        {course.slides[Math.floor(time / 30) % 3]}
      </div>
      <div className="flex items-center gap-3">
        <button className="btn" title={running ? "Pause" : "Play"} onClick={toggle}>{running ? <Pause size={18} /> : <Play size={18} />}</button>
        {course.live ? <b>● LIVE</b> : <progress className="flex-1" max={LENGTH} value={time} />}
        <time>{clock(time)}{!course.live && ` / ${clock(LENGTH)}`}</time>
      </div>
    </>
  );
}

export default function Videos({ me, update }) {
  const { id } = useParams();
  const [paying, setPaying] = useState(false);
  const course = courses.find((c) => c.id === Number(id));
  const locked = (c) => c.price > 0 && !me.owned.includes(c.id);
  const record = () => {
    const others = me.history.filter((h) => h.id !== course.id);
    update({ history: [{ id: course.id, at: new Date().toLocaleString() }, ...others], xp: me.xp + (others.length === me.history.length ? 5 : 0) });
  };
  return (
    <Split list={courses.map((c) => (
      <Link key={c.id} className="card" to={`/videos/${c.id}`}>
        <b className="flex justify-between">{c.title}{locked(c) && <Lock size={18} />}</b>
        {c.live ? "Live" : "On demand"} · {locked(c) ? `$${c.price}` : c.price ? "Unlocked" : "Free"}
      </Link>
    ))}>
      {course ? <h2>{course.title} · {course.teacher}</h2> : <p>Pick a video.</p>}
      {course && (locked(course) ? <button className="btn" onClick={() => setPaying(true)}>Unlock ${course.price}</button> : <Player key={course.id} course={course} onStart={record} />)}
      {course && paying && (
        <Drawer title="Payment" onClose={() => setPaying(false)}>
          <p>{course.title}: ${course.price}</p>
          <label className="block">Method<select className="field"><option>WeChat Pay</option><option>Alipay</option></select></label>
          <button className="btn" onClick={() => { update({ owned: [...me.owned, course.id] }); setPaying(false); }}>Pay</button>
        </Drawer>
      )}
    </Split>
  );
}
