import { useState } from 'react';

function Notes({ courseId, notes, setNotes }) {
  const [text, setText] = useState('');
  const [error, setError] = useState('');

  function add(event) {
    event.preventDefault();
    if (!text.trim()) return setError('A note cannot be blank.');
    setNotes([...notes, { id: crypto.getRandomValues(new Uint32Array(1))[0], courseId, text: text.trim() }]);
    setText('');
    setError('');
  }

  return (
    <div className="sheet">
      <h3>Study notes</h3>
      {notes.filter((note) => note.courseId === courseId).map((note) => (
        <div className="note" key={note.id}>
          <span>{note.text}</span>
          <button className="outline" onClick={() => setNotes(notes.filter((other) => other.id !== note.id))}>×</button>
        </div>
      ))}
      <form className="tools" onSubmit={add}>
        <input placeholder="Something to remember" value={text} onChange={(e) => setText(e.target.value)} />
        <button>Keep note</button>
      </form>
      {error && <p className="alert">{error}</p>}
    </div>
  );
}

function Quiz({ questions, onScore, onBack }) {
  const [answers, setAnswers] = useState({});
  const [correct, setCorrect] = useState(null);
  const [error, setError] = useState('');
  const marked = correct !== null;
  const percent = (count) => Math.round((count / questions.length) * 100);

  function submit() {
    if (Object.keys(answers).length < questions.length) return setError('Answer every question first.');
    const count = questions.filter((question, i) => answers[i] === question.answer).length;
    setError('');
    setCorrect(count);
    onScore(percent(count));
  }

  return (
    <div className="sheet">
      <h3>Course quiz</h3>
      {questions.map((question, i) => (
        <fieldset key={question.ask} disabled={marked}>
          <legend>{question.ask}</legend>
          {question.options.map((option, j) => (
            <label key={option}>
              <input type="radio" name={`q${i}`} checked={answers[i] === j} onChange={() => setAnswers({ ...answers, [i]: j })} /> {option}
            </label>
          ))}
          {marked && <b>{answers[i] === question.answer ? 'Correct' : `Not quite. The answer is: ${question.options[question.answer]}`}</b>}
        </fieldset>
      ))}
      {error && <p className="alert">{error}</p>}
      {marked && <p className="result">You got {correct} of {questions.length} right. Score: {percent(correct)}%</p>}
      <div className="tools">
        {!marked && <button onClick={submit}>Hand in answers</button>}
        <button className="outline" onClick={onBack}>Back to course</button>
      </div>
    </div>
  );
}

export default function Course({ course, isEnrolled, done, notes, setNotes, onEnrol, onComplete, onScore }) {
  const [lesson, setLesson] = useState(null);
  const [testing, setTesting] = useState(false);

  if (testing) return <Quiz questions={course.quiz} onScore={onScore} onBack={() => setTesting(false)} />;

  if (lesson) {
    const finished = done.includes(lesson.id);
    return (
      <div className="sheet">
        <div className="badge">{course.title}</div>
        <h2>{lesson.title}</h2>
        <p>{lesson.body}</p>
        <div className="tools">
          {isEnrolled
            ? <button disabled={finished} onClick={() => onComplete(lesson.id)}>{finished ? 'Completed ✓' : 'Mark as complete'}</button>
            : <button onClick={onEnrol}>Enrol to track progress</button>}
          <button className="outline" onClick={() => setLesson(null)}>Back to course</button>
        </div>
      </div>
    );
  }

  return (
    <>
      <div className="sheet">
        <div className="badge">{course.level}{isEnrolled && ' · You are enrolled'}</div>
        <h2>{course.title}</h2>
        <p>{course.blurb}</p>
        {course.lessons.map((item, i) => (
          <div className="lesson" key={item.id} onClick={() => setLesson(item)}>
            <span>{i + 1}. {item.title}</span>
            <span className="badge">{done.includes(item.id) ? 'Done ✓' : 'Read ›'}</span>
          </div>
        ))}
        <div className="tools">
          {isEnrolled ? <button onClick={() => setTesting(true)}>Take the quiz</button> : <button onClick={onEnrol}>Enrol for free</button>}
        </div>
      </div>
      <Notes courseId={course.id} notes={notes} setNotes={setNotes} />
    </>
  );
}
