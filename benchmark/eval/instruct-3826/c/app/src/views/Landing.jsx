import { Link } from 'react-router-dom';

export const Landing = () => (
  <>
    <section className="hero">
      <span>Client-side data hygiene</span>
      <h1>Clean leads, validated inline.</h1>
      <p>Every input is linted against its constraint before the payload leaves the browser.</p>
    </section>
    <section className="tiles">
      <Link to="/capture"><i>✎</i><h2>Lead capture</h2><p>Populate the form and get field-level feedback.</p></Link>
      <Link to="/constraints"><i>§</i><h2>Constraint schema</h2><p>The rule and a conforming sample for each input.</p></Link>
      <Link to="/payloads"><i>☰</i><h2>Payload log</h2><p>Records that cleared validation.</p></Link>
    </section>
  </>
);
