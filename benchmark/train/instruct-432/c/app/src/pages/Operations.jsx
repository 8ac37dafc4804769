import useErp from "../useErp";

const take = (event) => {
  event.preventDefault();
  const data = Object.fromEntries(new FormData(event.currentTarget));
  event.currentTarget.reset();
  return data;
};

export const Procurement = () => {
  const { orders, raiseOrder } = useErp();
  return (
    <section>
      <h2>Supply chain · Purchase orders</h2>
      <form onSubmit={(e) => raiseOrder(take(e))}>
        <input name="vendor" placeholder="Vendor *" />
        <input name="material" placeholder="Material *" />
        <input name="qty" type="number" placeholder="Order qty *" />
        <button>Raise PO</button>
      </form>
      <ol>{orders.map((o) => <li key={o.no}><code>{o.no}</code> <strong>{o.vendor}</strong> <span>{o.material} × {o.qty}</span></li>)}</ol>
    </section>
  );
};

export const Schedule = () => {
  const { runs, releaseRun } = useErp();
  return (
    <section>
      <h2>Master production schedule</h2>
      <form onSubmit={(e) => releaseRun(take(e))}>
        <input name="product" placeholder="Finished good *" />
        <input name="qty" type="number" placeholder="Lot size *" />
        <label>Due * <input name="due" type="date" /></label>
        <button>Release WO</button>
      </form>
      <ol>{runs.map((r) => <li key={r.no}><code>{r.no}</code> <strong>{r.product}</strong> <span>Lot {r.qty}, due {r.due}</span></li>)}</ol>
    </section>
  );
};

export const Stock = () => {
  const { skus, recount } = useErp();
  return (
    <section>
      <h2>Inventory · Cycle count</h2>
      <ol>
        {skus.map((s) => (
          <li key={s.sku}>
            <code>{s.sku}</code> <strong>{s.name}</strong> <span>On hand {s.onHand}</span>
            <form onSubmit={(e) => recount(s.sku, Number(take(e).counted))}>
              <input name="counted" type="number" placeholder="Counted qty" />
              <button>Post count</button>
            </form>
          </li>
        ))}
      </ol>
    </section>
  );
};

export const Ledger = () => {
  const { journal, postEntry } = useErp();
  return (
    <section>
      <h2>General ledger</h2>
      <form onSubmit={(e) => postEntry(take(e))}>
        <input name="memo" placeholder="Narration *" />
        <select name="side"><option>Revenue</option><option>Expense</option></select>
        <input name="amount" type="number" step="0.01" placeholder="Amount *" />
        <button>Post entry</button>
      </form>
      <ol>{journal.map((j) => <li key={j.no}><code>{j.no}</code> <strong>{j.memo}</strong> <span>{j.side} ${Number(j.amount).toLocaleString("en-US")}</span></li>)}</ol>
    </section>
  );
};
