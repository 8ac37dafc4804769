const PROPOSALS = [
  { title: 'Car-free Guild Square', text: 'Close the square to traffic at weekends.', support: 214 },
  { title: 'Barley Lane cycle path', text: 'A protected lane from the clinic to the centre.', support: 167 },
  { title: 'Community gardens', text: 'Turn the old depot yard into allotments.', support: 98 },
];

export default function ParticipationPane({ votes, onVote }) {
  return (
    <div className="cards">
      {PROPOSALS.map(({ title, text, support }) => {
        const voted = votes.includes(title);
        return (
          <article key={title} className="card">
            <h3>{title}</h3><p>{text}</p><p><b>{support + Number(voted)} votes</b></p>
            <button disabled={voted} onClick={() => onVote(title)}>{voted ? 'Your vote is recorded' : 'Vote'}</button>
          </article>
        );
      })}
    </div>
  );
}
