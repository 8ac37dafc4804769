import { useEffect, useState } from 'react';
import { COURSES } from './courses';
import Course from './Course';

function useStored(key, initial) {
  const [value, setValue] = useState(() => JSON.parse(localStorage.getItem(key)) ?? initial);
  useEffect(() => {
    localStorage.setItem(key, JSON.stringify(value));
  }, [key, value]);
  return [value, setValue];
}

function Catalogue({ enrolled, onOpen }) {
  const [text, setText] = useState('');
  const [level, setLevel] = useState('');
  const matches = COURSES.filter(
    (course) => (!level || course.level === level) && `${course.title} ${course.blurb}`.toLowerCase().includes(text.trim().toLowerCase()),
  );
  return (
    <>
      <h2>First aid for when help is hours away</h2>
      <div className="tools">
        <input type="search" placeholder="Search courses" value={text} onChange={(e) => setText(e.target.value)} />
        <select value={level} onChange={(e) => setLevel(e.target.value)}>
          <option value="">Every level</option>
          <option>Beginner</option>
          <option>Advanced</option>
        </select>
      </div>
      <div className="cards">
        {matches.map((course) => (
          <div className="sheet" key={course.id}>
            <div className="badge">{course.level} · {course.lessons.length} lessons{enrolled.includes(course.id) && ' · Enrolled'}</div>
            <h3>{course.title}</h3>
            <p>{course.blurb}</p>
            <button onClick={() => onOpen(course)}>View course</button>
          </div>
        ))}
      </div>
      {matches.length === 0 && <p>No course matches that.</p>}
    </>
  );
}

function MyLearning({ enrolled, done, scores, onOpen }) {
  return (
    <>
      <h2>My learning</h2>
      {enrolled.length === 0 && <p>Enrol in a course and it will appear here.</p>}
      {COURSES.filter((course) => enrolled.includes(course.id)).map((course) => {
        const finished = course.lessons.filter((lesson) => done.includes(lesson.id)).length;
        const percent = Math.round((finished / course.lessons.length) * 100);
        return (
          <div className="sheet" key={course.id}>
            <h3>{course.title}</h3>
            <div className="meter"><div style={{ width: `${percent}%` }} /></div>
            <p>{finished} of {course.lessons.length} lessons complete ({percent}%)</p>
            <p>Latest quiz score: {course.id in scores ? `${scores[course.id]}%` : 'not taken'}</p>
            <button onClick={() => onOpen(course)}>Continue</button>
          </div>
        );
      })}
    </>
  );
}

export default function App() {
  const [tab, setTab] = useState('Courses');
  const [course, setCourse] = useState(null);
  const [enrolled, setEnrolled] = useStored('faraid.enrolled', []);
  const [done, setDone] = useStored('faraid.done', []);
  const [scores, setScores] = useStored('faraid.scores', {});
  const [notes, setNotes] = useStored('faraid.notes', []);

  return (
    <>
      <div className="top">
        <h1>FarAid Academy</h1>
        {['Courses', 'My learning'].map((name) => (
          <button key={name} className={tab === name ? '' : 'outline'} onClick={() => { setTab(name); setCourse(null); }}>{name}</button>
        ))}
      </div>
      <div className="page">
        {course && (
          <Course
            course={course}
            isEnrolled={enrolled.includes(course.id)}
            done={done}
            notes={notes}
            setNotes={setNotes}
            onEnrol={() => setEnrolled([...enrolled, course.id])}
            onComplete={(id) => setDone([...done, id])}
            onScore={(score) => setScores({ ...scores, [course.id]: score })}
          />
        )}
        {!course && tab === 'Courses' && <Catalogue enrolled={enrolled} onOpen={setCourse} />}
        {!course && tab === 'My learning' && <MyLearning enrolled={enrolled} done={done} scores={scores} onOpen={setCourse} />}
      </div>
    </>
  );
}
