export default function ServicesPane({ requests, onRequest }) {
  const handleSubmit = (e) => {
    e.preventDefault();
    const request = Object.fromEntries(new FormData(e.target));
    if (!request.resident.trim() || !request.address.trim() || !request.date) return alert('Please enter your name, address and a date.');
    onRequest(request);
    alert(`${request.service} booked for ${request.resident} on ${request.date}.`);
    e.target.reset();
  };
  return (
    <>
      <form className="card" onSubmit={handleSubmit}>
        <label>Convenience service<select name="service"><option>Bulky waste collection</option><option>Water meter check</option><option>Senior meal delivery</option></select></label>
        <label>Your name<input name="resident" /></label>
        <label>Address<input name="address" /></label>
        <label>Date<input name="date" type="date" /></label>
        <button>Book service</button>
      </form>
      <div className="cards">
        {requests.map((r, i) => <article key={i} className="card"><span className="tag">Booked</span><h3>{r.service}</h3><p>{r.resident}, {r.address}, {r.date}</p></article>)}
      </div>
    </>
  );
}
