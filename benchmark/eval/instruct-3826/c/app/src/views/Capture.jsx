import { useState } from 'react';
import { schema, violation } from '../state/schema';
import { usePayloads } from '../state/usePayloads';
import { Payloads } from './Tables';

const pristine = { name: '', email: '', phone: '', org: '' };

export function Capture() {
  const commit = usePayloads((s) => s.commit);
  const [values, setValues] = useState(pristine);
  const [errors, setErrors] = useState({});
  const [outcome, setOutcome] = useState(null);

  const handleChange = ({ target }) => {
    setValues((prev) => ({ ...prev, [target.name]: target.value }));
    setOutcome(null);
  };

  const handleBlur = ({ target }) => {
    const message = violation(target.name, target.value);
    if (message) setErrors((prev) => ({ ...prev, [target.name]: message }));
  };

  const handleSubmit = (event) => {
    event.preventDefault();
    const found = Object.fromEntries(Object.keys(schema).map((key) => [key, violation(key, values[key])]));
    setErrors(found);
    if (Object.values(found).some(Boolean)) {
      setOutcome({ ok: false, text: 'Payload rejected. Resolve the violations above.' });
      return;
    }
    commit(values);
    setOutcome({ ok: true, text: `Payload accepted for ${values.name}.` });
    setValues(pristine);
  };

  return (
    <>
      <form className="panel" onSubmit={handleSubmit} noValidate>
        <h1>Lead capture</h1>
        <p>Each input is validated as you leave it.</p>
        <div className="grid">
          {Object.entries(schema).map(([key, field]) => (
            <div key={key} className={errors[key] ? 'control invalid' : 'control'}>
              <label htmlFor={key}>{field.label}{!field.optional && ' *'}</label>
              <input id={key} name={key} placeholder={field.sample} value={values[key]} onChange={handleChange} onBlur={handleBlur} />
              <small>{errors[key]}</small>
            </div>
          ))}
        </div>
        <button type="submit">Submit payload</button>
        {outcome && <span className={outcome.ok ? 'outcome' : 'outcome bad'}>{outcome.text}</span>}
      </form>
      <Payloads />
    </>
  );
}
