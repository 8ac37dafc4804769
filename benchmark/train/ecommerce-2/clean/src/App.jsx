import { useState } from 'react';
import { BrowserRouter, Link, NavLink, Route, Routes, useLocation, useNavigate, useParams } from 'react-router-dom';
import { PRODUCTS, ShopProvider, find, usd, useShop } from './shop.jsx';

function Header() {
  const count = useShop().lines.reduce((n, l) => n + l.qty, 0);
  return (
    <header>
      <Link to="/" className="brand">Wagbox</Link>
      <NavLink to="/">Shop</NavLink>
      <NavLink to="/orders">My orders</NavLink>
      <NavLink to="/cart">Cart ({count})</NavLink>
    </header>
  );
}

function AddButton({ id }) {
  const { add } = useShop();
  const [added, setAdded] = useState(false);
  const click = () => {
    add(id);
    setAdded(true);
    setTimeout(() => setAdded(false), 900);
  };
  return <button onClick={click}>{added ? 'Added ✓' : 'Add to cart'}</button>;
}

function Catalogue() {
  const [kind, setKind] = useState('All');
  const [sort, setSort] = useState('0');
  const shown = PRODUCTS.filter((p) => kind === 'All' || p.kind === kind).sort((a, b) => sort * (a.price - b.price));
  return (
    <>
      <div className="hero"><h1>Good stuff for good dogs</h1><p>Free shipping from $50. Take 10% off with the code WOOF10.</p></div>
      <div className="row">
        {['All', 'Treats', 'Toys', 'Walking'].map((k) => <button key={k} className={k === kind ? '' : 'soft'} onClick={() => setKind(k)}>{k}</button>)}
        <select className="push" value={sort} onChange={(e) => setSort(e.target.value)}>
          <option value="0">Featured</option><option value="1">Price: low to high</option><option value="-1">Price: high to low</option>
        </select>
      </div>
      <div className="grid">
        {shown.map((p) => (
          <article className="box" key={p.id}>
            <Link to={`/product/${p.id}`}><div className="art">{p.art}</div><b>{p.name}</b></Link>
            <div className="row"><small>{p.kind}</small><span className="push">{usd(p.price)}</span></div>
            <AddButton id={p.id} />
          </article>
        ))}
      </div>
    </>
  );
}

function Product() {
  const product = find(useParams().id);
  if (!product) return <p>We could not find that product.</p>;
  return (
    <div className="split">
      <div className="art large">{product.art}</div>
      <div>
        <Link to="/">← Back to the shop</Link>
        <h1>{product.name}</h1><h2>{usd(product.price)}</h2><p>{product.about}</p>
        <AddButton id={product.id} />
      </div>
    </div>
  );
}

function Summary({ children }) {
  const { subtotal, discount, shipping, total } = useShop();
  return (
    <div className="box">
      <h3>Summary</h3>
      <div className="row">Subtotal<span className="push">{usd(subtotal)}</span></div>
      {discount > 0 && <div className="row">Discount (10%)<span className="push">-{usd(discount)}</span></div>}
      <div className="row">Shipping<span className="push">{usd(shipping)}</span></div>
      <div className="row total">Total<span className="push">{usd(total)}</span></div>
      {children}
    </div>
  );
}

const Empty = () => <div className="box"><h3>Your cart is empty</h3><Link to="/">Keep shopping →</Link></div>;

function Cart() {
  const { lines, setQty, patch } = useShop();
  const [code, setCode] = useState('');
  const [problem, setProblem] = useState('');
  const apply = (e) => {
    e.preventDefault();
    if (code.trim().toUpperCase() !== 'WOOF10') return setProblem('That code is not valid.');
    setProblem('');
    patch({ promo: true });
  };
  if (!lines.length) return <Empty />;
  return (
    <div className="split">
      <div className="box">
        <h3>Your cart</h3>
        {lines.map((l) => (
          <div className="row line" key={l.id}>
            <span>{l.art} {l.name}</span>
            <button className="soft push" onClick={() => setQty(l.id, l.qty - 1)}>−</button>
            <span>{l.qty}</span>
            <button className="soft" onClick={() => setQty(l.id, l.qty + 1)}>+</button>
            <b>{usd(l.price * l.qty)}</b>
            <button className="soft" onClick={() => setQty(l.id, 0)}>Remove</button>
          </div>
        ))}
      </div>
      <Summary>
        <form className="row" onSubmit={apply}>
          <input placeholder="Promo code" value={code} onChange={(e) => setCode(e.target.value)} /><button className="soft">Apply</button>
        </form>
        {problem && <p className="problem">{problem}</p>}
        <Link className="cta" to="/checkout">Checkout</Link>
      </Summary>
    </div>
  );
}

function Checkout() {
  const { lines, placeOrder } = useShop();
  const navigate = useNavigate();
  const [problem, setProblem] = useState('');
  const submit = (e) => {
    e.preventDefault();
    const customer = Object.fromEntries(new FormData(e.target));
    if (Object.values(customer).some((v) => !v.trim())) return setProblem('Please fill in every field.');
    if (!/^\S+@\S+\.\S+$/.test(customer.email)) return setProblem('Please check your email address.');
    const number = placeOrder(customer);
    navigate('/orders', { state: { placed: number } });
  };
  if (!lines.length) return <Empty />;
  return (
    <div className="split">
      <form className="box" onSubmit={submit}>
        <h3>Delivery details</h3>
        <label>Full name<input name="name" /></label>
        <label>Email<input name="email" /></label>
        <label>Street address<input name="street" /></label>
        <label>City<input name="city" /></label>
        <p>You pay on delivery.</p>
        {problem && <p className="problem">{problem}</p>}
        <button>Place order</button>
      </form>
      <Summary />
    </div>
  );
}

function Orders() {
  const { orders } = useShop();
  const placed = useLocation().state?.placed;
  return (
    <>
      {placed && <p className="thanks">Thank you! Order {placed} is confirmed.</p>}
      <h1>My orders</h1>
      {!orders.length && <p>You have not ordered anything yet.</p>}
      {orders.map((o) => (
        <div className="box order" key={o.number}>
          <div className="row"><h3>{o.number}</h3><span className="push">{o.date}</span></div>
          {o.lines.map((l) => <p key={l.id}>{l.qty} × {l.name}</p>)}
          <small>To {o.customer.name}, {o.customer.street}, {o.customer.city}</small>
          <div className="row total">Total with shipping<span className="push">{usd(o.total)}</span></div>
        </div>
      ))}
    </>
  );
}

export default function App() {
  return (
    <ShopProvider>
      <BrowserRouter>
        <Header />
        <main>
          <Routes>
            <Route path="/" element={<Catalogue />} />
            <Route path="/product/:id" element={<Product />} />
            <Route path="/cart" element={<Cart />} />
            <Route path="/checkout" element={<Checkout />} />
            <Route path="/orders" element={<Orders />} />
          </Routes>
        </main>
      </BrowserRouter>
    </ShopProvider>
  );
}
