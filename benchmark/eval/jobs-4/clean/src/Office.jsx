import { useNavigate } from 'react-router-dom';
import { FULL_WEEK, KINDS, STATUSES, nextId } from './data.js';
import { Field, useBoard, useFields } from './shared.jsx';

export function Candidates() {
  const { applications, vacancy, dispatch } = useBoard();

  return (
    <>
      <h1>Candidates</h1>
      <table>
        <thead><tr><th>Candidate</th><th>Job</th><th>Experience</th><th>Status</th></tr></thead>
        <tbody>
          {applications.map((a) => (
            <tr key={a.id}>
              <td><b>{a.name}</b><div className="hint">{a.email}</div></td>
              <td>{vacancy(a.vacancyId).title}</td>
              <td>{a.years} years<div className="hint">{a.statement}</div></td>
              <td>
                <select value={a.status} onChange={(e) => dispatch({ type: 'status', id: a.id, status: e.target.value })}>
                  {STATUSES.map((s) => <option key={s}>{s}</option>)}
                </select>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

export function Advertise() {
  const { vacancies, dispatch } = useBoard();
  const navigate = useNavigate();
  const { values, bind, check } = useFields({ title: '', school: '', kind: KINDS[0], salary: '', hours: FULL_WEEK, closes: '', about: '' });

  function submit(e) {
    e.preventDefault();
    const salary = Number(values.salary);
    const hours = Number(values.hours);
    const valid = check({
      title: !values.title.trim() && 'Enter a job title',
      school: !values.school.trim() && 'Enter the school',
      salary: salary <= 0 && 'Enter a salary above zero',
      hours: (hours <= 0 || hours > FULL_WEEK) && `Enter up to ${FULL_WEEK} hours`,
      closes: values.closes < new Date().toISOString().slice(0, 10) && 'Choose today or a later date',
    });
    if (!valid) return;
    dispatch({ type: 'publish', vacancy: { ...values, salary, hours, id: nextId(vacancies) } });
    navigate('/');
  }

  return (
    <form onSubmit={submit} noValidate>
      <h1>Post a vacancy</h1>
      <Field label="Job title" {...bind('title')} />
      <Field label="School" {...bind('school')} />
      <Field label="Kind of work" as="select" {...bind('kind')}>{KINDS.map((k) => <option key={k}>{k}</option>)}</Field>
      <Field label="Full-time salary (£)" type="number" {...bind('salary')} />
      <Field label="Hours a week" type="number" {...bind('hours')} />
      <Field label="Closing date" type="date" {...bind('closes')} />
      <Field label="About the job (optional)" as="textarea" {...bind('about')} />
      <button type="submit">Publish</button>
    </form>
  );
}
