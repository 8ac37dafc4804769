const STAFF = ['佐伯 亮', '森川 葵', '大野 健'];
const state = JSON.parse(localStorage.getItem('sagyo')) || {
  me: STAFF[0],
  here: '東京駅',
  orders: [
    { no: 'W-101', task: '給湯器の点検', area: '新宿区西新宿', street: '2-4-1', due: '2026-03-16', staff: '佐伯 亮', status: '受領済み' },
    { no: 'W-102', task: 'エアコン修理', area: '台東区浅草', street: '3-8-5', due: '2026-03-17', staff: '佐伯 亮', status: '受領待ち' },
    { no: 'W-103', task: '光回線の開通', area: '世田谷区三軒茶屋', street: '1-6-9', due: '2026-03-19', staff: '森川 葵', status: '受領待ち' },
    { no: 'W-104', task: 'メーター交換', area: '江東区豊洲', street: '5-1-2', due: '2026-03-20', staff: '', status: '未割り当て' }
  ],
  notices: [{ to: '佐伯 亮', kind: '新規作業指示', text: 'W-102 エアコン修理 が割り当てられました' }]
};
let destination = null;

const el = q => document.querySelector(q);
const safe = t => t.replace(/&/g, '&amp;').replace(/</g, '&lt;');
const address = o => '東京都' + o.area + safe(o.street);
const options = (list, blank) => (blank ? `<option value="">${blank}</option>` : '') + list.map(v => `<option>${v}</option>`).join('');

function say(text, ng) {
  el('#message').textContent = text;
  el('#message').className = ng ? 'ng' : '';
}

function actions(o) {
  let html = '';
  if (o.status === '受領待ち' && o.staff === state.me) html += '<button data-do="receive">受領</button>';
  if (o.staff) html += `<select>${options(STAFF.filter(s => s !== o.staff), '転送先を選択')}</select><button data-do="transfer">転送</button>`;
  else html += `<select>${options(STAFF, '担当者を選択')}</select><button data-do="assign">割り当て</button>`;
  return html + '<button data-do="navi">ナビ開始</button>';
}

function render() {
  localStorage.setItem('sagyo', JSON.stringify(state));
  el('#orders tbody').innerHTML = state.orders.map(o =>
    `<tr data-no="${o.no}"><td>${o.no}</td><td>${safe(o.task)}</td><td>${address(o)}</td><td>${o.due}</td><td class="staff">${o.staff || 'なし'}</td><td>${o.status}</td><td>${actions(o)}</td></tr>`).join('');
  el('#assign tbody').innerHTML = state.orders.filter(o => !o.staff).map(o =>
    `<tr data-no="${o.no}"><td>${o.no}</td><td>${safe(o.task)}</td><td>${address(o)}</td><td>${actions(o)}</td></tr>`).join('') || '<tr><td colspan="4">ありません</td></tr>';
  el('#navi tbody').innerHTML = state.orders.map(o =>
    `<tr data-no="${o.no}"><td>${o.no}</td><td>${safe(o.task)}</td><td>${address(o)}</td><td>${measure(state.here, o.area).km} km</td><td><button data-do="navi">ナビ開始</button></td></tr>`).join('');

  const reminders = state.orders.filter(o => o.staff && new Date(o.due) - Date.now() < 2 * 864e5)
    .map(o => ({ to: o.staff, kind: '期限リマインダー', text: `${o.no} ${o.task} の期限は ${o.due} です` }));
  const all = state.notices.concat(reminders);
  el('#notices tbody').innerHTML = all.map(n => `<tr><td>${n.to}</td><td>${n.kind}</td><td>${safe(n.text)}</td></tr>`).join('');
  el('#noticeCount').textContent = `チーム全体 ${all.length} 件（自分宛て ${all.filter(n => n.to === state.me).length} 件）`;

  el('#route').hidden = !destination;
  if (destination) {
    const m = measure(state.here, destination.area);
    el('#route').innerHTML = `<h2>ナビ案内中：${destination.no}</h2><p>目的地：${address(destination)}（直線距離 ${m.km} km）</p>
      <ol><li>${state.here}を出発</li><li>${m.north > 0 ? '北' : '南'}へ ${Math.abs(m.north).toFixed(1)} km 進む</li>
      <li>${m.east > 0 ? '東' : '西'}へ ${Math.abs(m.east).toFixed(1)} km 進む</li><li>目的地に到着</li></ol>`;
  }
}

function handOver(order, person) {
  const before = order.staff;
  order.staff = person;
  order.status = '受領待ち';
  const text = `${order.no} ${order.task} が` + (before ? `${before}さんから転送されました` : '割り当てられました');
  state.notices.unshift({ to: person, kind: before ? '転送' : '新規作業指示', text });
  say(`${person}さんに通知しました：${text}`);
}

document.addEventListener('click', e => {
  const what = e.target.dataset.do;
  if (!what) return;
  const row = e.target.closest('tr');
  const order = state.orders.find(o => o.no === row.dataset.no);
  if (what === 'navi') {
    destination = order;
    location.hash = 'navi';
  } else if (what === 'receive') {
    order.status = '受領済み';
    say(`${state.me}さんが ${order.no} を受領しました`);
  } else {
    const person = row.querySelector('select').value;
    if (!person) return say('担当するスタッフを選択してください', true);
    handOver(order, person);
  }
  render();
});

el('#create').addEventListener('submit', e => {
  e.preventDefault();
  const f = e.target;
  if (![f.task, f.area, f.street, f.due, f.staff].every(x => x.value.trim())) return say('作業内容・顧客住所・番地・期限・担当者をすべて入力してください', true);
  const order = { no: 'W-' + (101 + state.orders.length), task: f.task.value.trim(), area: f.area.value, street: f.street.value.trim(), due: f.due.value };
  state.orders.push(order);
  handOver(order, f.staff.value);
  f.reset();
  render();
});

function showPage() {
  const id = location.hash.slice(1) || 'home';
  document.querySelectorAll('section').forEach(s => { s.hidden = s.id !== id; });
  say('');
}

el('[name=area]').innerHTML = options(Object.keys(AREAS), '地区を選択');
el('[name=staff]').innerHTML = options(STAFF, '担当者を選択');
for (const [key, list] of [['me', STAFF], ['here', Object.keys(SPOTS)]]) {
  const box = el('#' + key);
  box.innerHTML = options(list);
  box.value = state[key];
  box.onchange = () => { state[key] = box.value; render(); };
}
window.addEventListener('hashchange', showPage);
showPage();
render();
