import { useState } from "react";
import { questions } from "../bank";

export default function Exam({ me, update }) {
  const [answers, setAnswers] = useState({});
  const [score, setScore] = useState(null);
  const finish = () => {
    const missed = questions.filter((q) => answers[q.id] !== q.answer).map((q) => q.id);
    const right = questions.length - missed.length;
    setScore(right);
    update({ xp: me.xp + right * 10, wrong: [...new Set([...me.wrong, ...missed])] });
  };
  return (
    <div className="space-y-2">
      <h2>Mock exam</h2>
      {questions.map((q) => (
        <fieldset key={q.id} className="card" disabled={score !== null}>
          <p className="font-bold">{q.stem}</p>
          {q.options.map((o, i) => (
            <label key={o} className="mr-5"><input type="radio" name={`q${q.id}`} checked={answers[q.id] === i} onChange={() => setAnswers({ ...answers, [q.id]: i })} /> {o}</label>
          ))}
          {score !== null && <p>{answers[q.id] === q.answer ? "✓ Correct" : `✗ Answer: ${q.options[q.answer]}`}</p>}
        </fieldset>
      ))}
      {score === null ? <button className="btn" onClick={finish}>Finish</button> : (
        <h2>Score {score} / {questions.length} · +{score * 10} XP <button className="btn" onClick={() => { setAnswers({}); setScore(null); }}>Again</button></h2>
      )}
    </div>
  );
}
