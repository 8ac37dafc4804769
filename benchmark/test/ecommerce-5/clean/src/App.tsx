import { useState } from 'react';
import { MoonStar, ShoppingCart } from 'lucide-react';
import { Toaster, toast } from 'sonner';
import { Cart } from './components/Cart';
import { Catalog } from './components/Catalog';
import { Card, Tabs, TabsContent, TabsList, TabsTrigger } from './components/ui';
import { product, usd, type Line, type Order, type Product } from './lib/shop';
import { useLocalStorage } from './lib/utils';

export default function App() {
  const [tab, setTab] = useState('shop');
  const [lines, setLines] = useLocalStorage<Line[]>('darksky-cart', []);
  const [orders, setOrders] = useLocalStorage<Order[]>('darksky-orders', []);
  const count = lines.reduce((sum, line) => sum + line.quantity, 0);

  function add(item: Product) {
    const present = lines.some((line) => line.id === item.id);
    setLines(present ? lines.map((line) => (line.id === item.id ? { ...line, quantity: line.quantity + 1 } : line)) : [...lines, { id: item.id, quantity: 1 }]);
    toast.success(`${item.name} added to your cart`);
  }

  function placeOrder(details: Omit<Order, 'number'>) {
    const number = `DS-${5001 + orders.length}`;
    setOrders([{ ...details, number }, ...orders]);
    setLines([]);
    setTab('orders');
    toast.success(`Thank you! Order ${number} is confirmed.`);
  }

  return (
    <Tabs value={tab} onValueChange={setTab}>
      <p className="bg-primary py-2 text-center text-sm text-white">Use code ORION10 for 10% off. Shipping is $9, or free from $200.</p>
      <div className="mx-auto max-w-5xl p-6">
        <header className="mb-8 flex items-center justify-between">
          <h1 className="flex items-center gap-2 text-2xl font-bold text-primary"><MoonStar /> Dark Sky Supply</h1>
          <TabsList>
            <TabsTrigger value="shop">Shop</TabsTrigger>
            <TabsTrigger value="orders">Orders</TabsTrigger>
            <TabsTrigger value="cart"><ShoppingCart size={16} /> Cart ({count})</TabsTrigger>
          </TabsList>
        </header>
        <TabsContent value="shop"><Catalog onAdd={add} /></TabsContent>
        <TabsContent value="cart"><Cart lines={lines} setLines={setLines} onOrder={placeOrder} /></TabsContent>
        <TabsContent value="orders" className="space-y-4">
          {orders.length === 0 && <Card className="text-center text-zinc-500">No orders yet.</Card>}
          {orders.map((order) => (
            <Card key={order.number}>
              <h3 className="flex justify-between font-semibold"><span>Order {order.number}</span> {usd(order.total)}</h3>
              <p className="mb-2 text-sm text-zinc-500">To {order.name}, {order.address}</p>
              {order.lines.map((line) => <p key={line.id}>{line.quantity} × {product(line.id).name}</p>)}
            </Card>
          ))}
        </TabsContent>
      </div>
      <Toaster richColors />
    </Tabs>
  );
}
