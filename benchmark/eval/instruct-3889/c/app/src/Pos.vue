<script setup>
import { ref, computed } from "vue";
import { ElMessage } from "element-plus";
import { db } from "./db";

const views = ["Menu & cart", "Tickets", "Reservations", "Master data", "Crew roster", "Settlement", "Tenants", "Ops report"];
const signedIn = ref(false);
const login = ref({ id: "manager", pin: "2468" });
const outlet = ref(db.outlets[0]);
const view = ref(views[0]);
const form = ref({});
const cart = ref([]);
const menu = ref(db.skus.filter((s) => s.outlet === outlet.value.id));

const usd = (n) => "$" + n.toFixed(2);
const sum = (list) => list.reduce((n, t) => n + t.total, 0);
const paid = (id) => db.tickets.filter((t) => t.status === "Paid" && (!id || t.outlet === id));
const subtotal = computed(() => cart.value.reduce((n, l) => n + l.price * l.qty, 0));

function clockIn() {
  signedIn.value = login.value.id === "manager" && login.value.pin === "2468";
  if (!signedIn.value) ElMessage.error("Invalid operator ID or PIN");
}
function choose(o) {
  outlet.value = o;
  if (!views.includes(view.value)) view.value = views[0];
}
function open(name, values = {}) {
  form.value = { ...values };
  view.value = name;
}
function ringUp(sku) {
  const line = cart.value.find((l) => l.name === sku.name);
  if (line) line.qty++;
  else cart.value.push({ ...sku, qty: 1 });
}
function fire() {
  const lines = cart.value.map((l) => `${l.qty} x ${l.name}`).join(", ");
  db.tickets.push({ no: 501 + db.tickets.length, outlet: outlet.value.id, lines, total: subtotal.value, status: "Unpaid" });
  cart.value = [];
  view.value = "Tickets";
}
function tender(ticket) {
  ElMessage.info(`Card terminal for ticket ${ticket.no} is coming soon`);
}
function book() {
  const f = form.value;
  if (!f.guest?.trim() || !f.date || !f.time || !(f.covers > 0)) return ElMessage.error("Guest, date, time and covers are required");
  db.reservations.push({ outlet: outlet.value.id, guest: f.guest, date: f.date, time: f.time, covers: 2 });
  ElMessage.success("Reservation booked");
  view.value = "Reservations";
}
function saveOutlet() {
  ElMessage.success("Master data saved");
  view.value = "Master data";
}
function hire() {
  if (!form.value.name) return ElMessage.error("Name is required");
  db.crew.push({ outlet: outlet.value.id, ...form.value });
  view.value = "Crew roster";
}
function onboard() {
  if (!form.value.name) return ElMessage.error("Trading name is required");
  db.merchants.push({ ...form.value });
  view.value = "Tenants";
}
</script>

<template>
  <h1>Covers POS</h1>
  <el-form v-if="!signedIn" class="pane" label-width="110px">
    <el-form-item label="Operator ID"><el-input v-model="login.id" /></el-form-item>
    <el-form-item label="PIN"><el-input v-model="login.pin" type="password" /></el-form-item>
    <el-button type="primary" @click="clockIn">Log in</el-button>
  </el-form>
  <div v-else class="split">
    <ul class="outlets">
      <li v-for="o in db.outlets" :key="o.id" :class="{ current: o.id === outlet.id }" @click="choose(o)">
        <b>{{ o.name }}</b><br />{{ o.address }}
      </li>
    </ul>
    <div class="pane">
      <h2>{{ outlet.name }}</h2>
      <nav><el-button v-for="v in views" :key="v" size="small" :type="v === view ? 'primary' : ''" @click="view = v">{{ v }}</el-button></nav>
      <h3>{{ view }}</h3>

      <div v-if="view === 'Menu & cart'">
        <ul class="menu">
          <li v-for="s in menu" :key="s.name">{{ s.name }} — {{ usd(s.price) }} <el-button size="small" type="primary" @click="ringUp(s)">Ring up</el-button></li>
        </ul>
        <h3>Cart</h3>
        <ul class="cart">
          <li v-for="(l, i) in cart" :key="l.name">{{ l.qty }} x {{ l.name }} = {{ usd(l.qty * l.price) }} <el-button size="small" @click="cart.splice(i, 1)">Void</el-button></li>
        </ul>
        <p class="total">Total: {{ usd(subtotal) }}</p>
        <el-button type="primary" :disabled="!cart.length" @click="fire">Fire order</el-button>
      </div>
      <ul v-else-if="view === 'Tickets'">
        <li v-for="t in db.tickets.filter((x) => x.outlet === outlet.id)" :key="t.no">
          #{{ t.no }} · {{ t.lines }} · {{ usd(t.total) }} · <b>{{ t.status }}</b>
          <el-button v-if="t.status === 'Unpaid'" size="small" type="primary" @click="tender(t)">Tender payment</el-button>
        </li>
      </ul>
      <div v-else-if="view === 'Reservations'">
        <ul><li v-for="(r, i) in db.reservations.filter((x) => x.outlet === outlet.id)" :key="i">{{ r.guest }} · {{ r.when }} · {{ r.covers }} covers</li></ul>
        <el-button type="primary" @click="open('New reservation')">New reservation</el-button>
      </div>
      <el-form v-else-if="view === 'New reservation'" label-width="110px">
        <el-form-item label="Guest"><el-input v-model="form.guest" name="guest" /></el-form-item>
        <el-form-item label="Date"><el-input v-model="form.date" type="date" /></el-form-item>
        <el-form-item label="Seating time"><el-input v-model="form.time" type="time" /></el-form-item>
        <el-form-item label="Covers"><el-input v-model="form.covers" type="number" /></el-form-item>
        <el-button type="primary" @click="book">Book table</el-button>
      </el-form>
      <div v-else-if="view === 'Master data'">
        <ul><li>Address: {{ outlet.address }}</li><li>Trading hours: {{ outlet.hours }}</li></ul>
        <el-button type="primary" @click="open('Amend outlet', outlet)">Amend outlet</el-button>
      </div>
      <el-form v-else-if="view === 'Amend outlet'" label-width="110px">
        <el-form-item label="Outlet name"><el-input v-model="form.name" /></el-form-item>
        <el-form-item label="Address"><el-input v-model="form.address" name="address" /></el-form-item>
        <el-form-item label="Trading hours"><el-input v-model="form.hours" /></el-form-item>
        <el-button type="primary" @click="saveOutlet">Save</el-button>
      </el-form>
      <div v-else-if="view === 'Crew roster'">
        <ul><li v-for="(c, i) in db.crew" :key="i">{{ c.name }} · {{ c.station }}</li></ul>
        <el-button type="primary" @click="open('New hire')">New hire</el-button>
      </div>
      <el-form v-else-if="view === 'New hire'" label-width="110px">
        <el-form-item label="Name"><el-input v-model="form.name" name="name" /></el-form-item>
        <el-form-item label="Station"><el-input v-model="form.station" /></el-form-item>
        <el-button type="primary" @click="hire">Add to roster</el-button>
      </el-form>
      <div v-else-if="view === 'Settlement'">
        <ul><li v-for="t in paid(outlet.id)" :key="t.no">Ticket #{{ t.no }} · {{ usd(t.total) }}</li></ul>
        <p class="total">Batch total: {{ usd(sum(paid(outlet.id))) }} from {{ paid(outlet.id).length }} paid tickets</p>
      </div>
      <div v-else-if="view === 'Tenants'">
        <ul><li v-for="m in db.tenants" :key="m.name">{{ m.name }} · {{ m.contact }}</li></ul>
        <el-button type="primary" @click="open('Onboard merchant')">Onboard merchant</el-button>
      </div>
      <el-form v-else-if="view === 'Onboard merchant'" label-width="110px">
        <el-form-item label="Trading name"><el-input v-model="form.name" name="name" /></el-form-item>
        <el-form-item label="Contact"><el-input v-model="form.contact" name="contact" /></el-form-item>
        <el-button type="primary" @click="onboard">Create tenant</el-button>
      </el-form>
      <div v-else>
        <ul><li v-for="o in db.outlets" :key="o.id">{{ o.name }}: {{ paid(o.id).length }} paid, {{ usd(sum(paid(o.id))) }}</li></ul>
        <p class="total">Platform GMV: {{ usd(sum(paid())) }}</p>
      </div>
    </div>
  </div>
</template>

<style>
body { margin: 0; background: #faf5e6; font-family: Arial, sans-serif; --el-color-primary: sienna; --el-color-primary-light-3: #bd866c; --el-color-primary-light-5: #cfa896; --el-color-primary-light-9: #f5eeea; --el-color-primary-dark-2: #804224; }
h1 { margin: 0; padding: 14px 20px; background: sienna; color: white; font-size: 20px; }
.split { display: flex; }
.outlets { width: 230px; margin: 0; padding: 0; list-style: none; border-right: 1px solid sienna; min-height: 90vh; }
.outlets li { padding: 14px 20px; cursor: pointer; }
.outlets .current { background: sienna; color: white; }
.pane { flex: 1; padding: 20px; }
.pane li { margin: 9px 0; }
.el-form { max-width: 440px; }
.total { font-weight: bold; color: sienna; }
</style>
