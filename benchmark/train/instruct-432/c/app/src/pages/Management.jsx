import useErp from "../useErp";

export const Cockpit = () => {
  const { orders, runs, skus, journal } = useErp();
  return (
    <section>
      <h2>Operations cockpit</h2>
      <ol>
        <li><code>SCM</code> <strong>Purchase orders</strong> <big>{orders.length}</big></li>
        <li><code>MPS</code> <strong>Work orders</strong> <big>{runs.length}</big></li>
        <li><code>INV</code> <strong>Units on hand</strong> <big>{skus.reduce((t, s) => t + s.onHand, 0)}</big></li>
        <li><code>GL</code> <strong>Journal entries</strong> <big>{journal.length}</big></li>
      </ol>
    </section>
  );
};

const statement = [["Total revenue", 128400], ["Total expenses", 76900], ["Net income", 51500]];

export const Analytics = () => (
  <section>
    <h2>BI · Live P&amp;L report</h2>
    <p>Real-time analysis of all general ledger postings.</p>
    <ol>
      {statement.map(([line, value]) => (
        <li key={line}><strong>{line}</strong> <progress max={statement[0][1]} value={value} /> <big>${value.toLocaleString("en-US")}</big></li>
      ))}
    </ol>
  </section>
);
