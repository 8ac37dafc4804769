import { useEffect, useState } from 'react';
import {
  Alert, AppBar, Box, Button, Dialog, DialogActions, DialogContent, DialogTitle, List, ListItem, ListItemButton, ListItemText,
  Paper, Stack, Tab, Tabs, TextField, Toolbar, Typography,
} from '@mui/material';
import { ACCOUNT, ACTIVITIES, PRODUCTS } from './catalog';

const yuan = (n) => `¥${n.toFixed(2)}`;
const summary = (p) => `${p.channel} · Price ${yuan(p.price)} · Discount ${yuan(p.coupon)} · Discounted price ${yuan(p.price - p.coupon)}`;

function Split({ left, children }) {
  return (
    <Stack direction={{ xs: 'column', md: 'row' }} spacing={3} alignItems="flex-start">
      <Box flex={1} width="100%">{left}</Box>
      <Paper component="article" variant="outlined" sx={{ flex: 1, width: '100%', p: 3, borderColor: 'primary.main' }}>{children}</Paper>
    </Stack>
  );
}

export default function App() {
  const [account, setAccount] = useState(() => JSON.parse(localStorage.getItem('affiliateAccount')) || ACCOUNT);
  const [user, setUser] = useState(null);
  const [tab, setTab] = useState(0);
  const [query, setQuery] = useState('');
  const [product, setProduct] = useState(PRODUCTS[0]);
  const [activity, setActivity] = useState(ACTIVITIES[0]);
  const [orderNo, setOrderNo] = useState(7003);
  const [dialog, setDialog] = useState('');
  const [error, setError] = useState('');
  useEffect(() => localStorage.setItem('affiliateAccount', JSON.stringify(account)), [account]);

  const { orders, transactions } = account;
  const order = orders.find((o) => o.no === orderNo);
  const found = PRODUCTS.filter((p) => p.name.toLowerCase().includes(query.trim().toLowerCase()));
  const total = (type) => transactions.filter((t) => t.type === type).reduce((s, t) => s + t.amount, 0);
  const balance = Math.round((total('Commission') - total('Withdrawal')) * 100) / 100;
  const spending = orders.filter((o) => o.status !== 'Cancelled').reduce((s, o) => s + o.paid, 0);
  const show = (name) => { setDialog(name); setError(''); };
  const mark = (status) => setAccount({ ...account, orders: orders.map((o) => (o.no === orderNo ? { ...o, status } : o)) });

  const handleSubmit = (event) => {
    event.preventDefault();
    const values = Object.fromEntries(new FormData(event.currentTarget));
    if (dialog === 'Log in') {
      if (values.username !== 'promoter' || values.password !== 'tao123') return setError('Invalid username or password');
      setUser(values.name);
    } else if (dialog === 'Discounted purchase') {
      const qty = Number(values.qty);
      if (!Number.isInteger(qty) || qty < 1) return setError('Quantity must be at least 1');
      const no = orders[0].no + 1;
      setAccount({ ...account, orders: [{ no, name: product.name, qty, paid: product.price * qty, status: 'Awaiting receipt' }, ...orders] });
      setOrderNo(no);
      setTab(2);
    } else if (dialog === 'Withdraw') {
      const amount = Math.round(Number(values.amount) * 100) / 100;
      if (!(amount > 0) || amount > balance) return setError(`Enter an amount above zero and at most ${yuan(balance)}`);
      setAccount({ ...account, transactions: [{ type: 'Withdrawal', note: 'To Alipay', amount }, ...transactions] });
    }
    show('');
  };

  return (
    <>
      <AppBar position="static" elevation={0}>
        <Toolbar>
          <Typography variant="h6" flex={1}>Taobao Affiliate System</Typography>
          {user ? <Button color="inherit" onClick={() => setUser(null)}>{user} · Log out</Button> : <Button color="inherit" onClick={() => show('Log in')}>Log in</Button>}
        </Toolbar>
      </AppBar>
      <Tabs value={tab} onChange={(_, v) => setTab(v)} textColor="inherit" variant="scrollable">
        <Tab label="Products" /><Tab label="Activities" /><Tab label="Order management" /><Tab label="Financial management" />
      </Tabs>
      <Box component="main" p={3}>
        {tab === 0 && (
          <Split left={<>
            <TextField fullWidth size="small" name="search" label="Product search" value={query} onChange={(e) => setQuery(e.target.value)} />
            <List>{found.map((p) => <ListItemButton divider key={p.sku} selected={p === product} onClick={() => setProduct(p)}><ListItemText primary={p.name} secondary={summary(p)} /></ListItemButton>)}</List>
            {found.length === 0 && <Typography>No products found.</Typography>}
          </>}>
            {found.includes(product) ? <>
              <Typography variant="h5">{product.name}</Typography>
              <Typography my={2}>{summary(product)}<br />Commission {product.rate}%</Typography>
              <Button variant="contained" onClick={() => show('Product promotion')}>Promote</Button>{' '}
              <Button variant="contained" onClick={() => show('Discounted purchase')}>Discounted purchase</Button>
            </> : 'Select a product from the list.'}
          </Split>
        )}
        {tab === 1 && (
          <Split left={<List>{ACTIVITIES.map((a) => <ListItemButton divider key={a.title} selected={a === activity} onClick={() => setActivity(a)}><ListItemText primary={a.title} secondary={`Until ${a.ends}`} /></ListItemButton>)}</List>}>
            <Typography variant="h5">{activity.title}</Typography>
            <Typography mt={1}>{activity.offer}</Typography>
            <List>
              {PRODUCTS.filter((p) => activity.skus.includes(p.sku)).map((p) => (
                <ListItemButton divider key={p.sku} onClick={() => { setProduct(p); setQuery(''); setTab(0); }}><ListItemText primary={p.name} secondary={summary(p)} /></ListItemButton>
              ))}
            </List>
          </Split>
        )}
        {tab === 2 && (
          <Split left={<List>{orders.map((o) => <ListItemButton divider key={o.no} selected={o === order} onClick={() => setOrderNo(o.no)}><ListItemText primary={`#${o.no} ${o.name}`} secondary={`${yuan(o.paid)} · ${o.status}`} /></ListItemButton>)}</List>}>
            <Typography variant="h5">Order #{order.no}</Typography>
            <Typography my={2}>{order.name} × {order.qty}<br />Paid {yuan(order.paid)}<br />Status: {order.status}</Typography>
            {order.status === 'Awaiting receipt' && <>
              <Button variant="contained" onClick={() => mark('Completed')}>Confirm receipt</Button>{' '}
              <Button variant="contained" onClick={() => mark('Cancelled')}>Cancel order</Button>
            </>}
          </Split>
        )}
        {tab === 3 && (
          <Split left={<List>{transactions.map((t, i) => <ListItem divider key={i}><ListItemText primary={`${t.type} ${yuan(t.amount)}`} secondary={t.note} /></ListItem>)}</List>}>
            <Typography variant="h5">Balance {yuan(balance)}</Typography>
            <Typography my={2}>Earnings {yuan(total('Commission'))}<br />Withdrawn {yuan(total('Withdrawal'))}<br />Spending on orders (paid by card) {yuan(spending)}</Typography>
            <Button variant="contained" onClick={() => show('Withdraw')}>Withdraw</Button>
          </Split>
        )}
      </Box>
      {dialog && (
        <Dialog open fullWidth maxWidth="xs" onClose={() => show('')}>
          <form onSubmit={handleSubmit} noValidate>
            <DialogTitle>{dialog}</DialogTitle>
            <DialogContent>
              {dialog === 'Log in' && <>
                <Typography>Demo account: promoter / tao123</Typography>
                <TextField fullWidth margin="normal" name="username" label="Username" />
                <TextField fullWidth margin="normal" name="password" label="Password" type="password" />
              </>}
              {dialog === 'Product promotion' && <Typography>{product.name}, only {yuan(product.price - product.coupon)} on {product.channel}! Promotion link: https://s.taoke.example/{product.sku}?pid=8841</Typography>}
              {dialog === 'Discounted purchase' && <>
                <Typography>{product.name} at {yuan(product.price - product.coupon)} each</Typography>
                <TextField fullWidth margin="normal" name="qty" label="Quantity" type="number" defaultValue={1} />
              </>}
              {dialog === 'Withdraw' && <TextField fullWidth margin="normal" name="amount" label="Amount (¥)" type="number" />}
              {error && <Alert severity="error">{error}</Alert>}
            </DialogContent>
            <DialogActions>
              <Button onClick={() => show('')}>Close</Button>
              {dialog !== 'Product promotion' && <Button type="submit" variant="contained">{dialog === 'Discounted purchase' ? 'Place order' : dialog}</Button>}
            </DialogActions>
          </form>
        </Dialog>
      )}
    </>
  );
}
