$(function () {
  const goods = [
    { name: 'Pressed Oil Gift Set', price: 68, qty: 2 },
    { name: 'Ceramic Pourer', price: 45, qty: 1 },
    { name: 'Linen Tea Towel', price: 19, qty: 0 }
  ];
  const plans = [
    { name: 'Sprig', price: 25, period: 'Monthly' },
    { name: 'Branch', price: 66, period: 'Quarterly' },
    { name: 'Grove', price: 228, period: 'Yearly' }
  ];
  const purses = [
    { name: 'Everyday Purse', number: '•••• 2041' },
    { name: 'Studio Purse', number: '•••• 7730' },
    { name: 'Travel Purse', number: '•••• 9186' }
  ];
  const methods = ['WeChat Pay', 'Alipay', 'UnionPay', 'Apple Pay', 'Android Pay', 'Oppo Pay', 'Vivo Pay', 'Xiaomi Pay'];
  const state = JSON.parse(localStorage.getItem('olivePayState')) || { purse: 0, active: [], payments: [] };
  const drawer = new bootstrap.Offcanvas('#payDrawer');
  const platform = $('#platform').val();
  let pending = null, hideReceipt;

  const yuan = n => '¥' + n.toFixed(2);
  const amountDue = () => goods.reduce((t, g) => t + g.price * g.qty, 0);

  function refresh() {
    localStorage.setItem('olivepay_state', JSON.stringify(state));
    $('#plans').html(plans.map((p, i) => {
      const on = state.active.includes(i);
      return `<tr><td>${p.name}</td><td>${yuan(p.price)}</td><td>${p.period}</td><td>${on ? '<span class="badge bg-olive">Active</span>' : 'Not subscribed'}</td>
        <td><button class="btn btn-sm btn-olive ${on ? 'leave' : 'join'}" data-i="${i}">${on ? 'Bow out' : 'Count me in'}</button></td></tr>`;
    }).join(''));
    $('#purses').html(purses.map((p, i) => `<tr><td>${p.name}</td><td>${p.number}</td>
      <td>${i === state.purse ? '<span class="badge bg-olive">In use</span>' : `<button class="btn btn-sm btn-olive" data-i="${i}">Hop to this one</button>`}</td></tr>`).join(''));
    $('#trail').html(state.payments.map(p => `<tr><td>${p.ref}</td><td>${p.what}</td><td>${yuan(p.amount)}</td><td>${p.method}</td><td>${p.platform}</td><td>${p.purse}</td><td>Paid</td></tr>`).join('')
      || '<tr><td colspan="7" class="text-muted">No payments yet.</td></tr>');
  }

  function ask(what, amount, plan) {
    pending = { what, plan };
    $('#what').text(what);
    $('#howMuch').text(yuan(amount));
    $('#fromPurse').text(purses[state.purse].name);
    drawer.show();
  }

  $.each(goods, (i, g) => $('#goods').append(`<tr><td>${g.name}</td><td>${yuan(g.price)}</td>
    <td><input type="number" min="0" class="form-control qty" value="${g.qty}" data-i="${i}"></td><td class="sub">${yuan(g.price * g.qty)}</td></tr>`));
  $.each(methods, (i, m) => $('#methods').append(`<label class="form-check"><input class="form-check-input" type="radio" name="method" value="${m}" ${i ? '' : 'checked'}> ${m}</label>`));

  $('#goods').on('input', '.qty', function () {
    const g = goods[$(this).data('i')];
    g.qty = Math.max(0, parseInt(this.value, 10) || 0);
    $(this).closest('tr').find('.sub').text(yuan(g.price * g.qty));
    $('#due').text(yuan(amountDue()));
  });
  $('#checkout').on('click', () => ask('Basket checkout', amountDue(), null));
  $('#plans').on('click', '.join', function () {
    const i = $(this).data('i');
    ask(`${plans[i].name} plan (${plans[i].period})`, plans[i].price, i);
  }).on('click', '.leave', function () {
    state.active = state.active.filter(i => i !== $(this).data('i'));
    refresh();
  });
  $('#purses').on('click', 'button', function () {
    state.purse = $(this).data('i');
    refresh();
  });

  $('#pay').on('click', function () {
    if (!pending) return;
    const payment = {
      ref: 'OP-' + (7001 + state.payments.length),
      what: pending.what,
      amount: pending.plan === null ? goods.reduce((t, g) => t + g.price, 0) : plans[pending.plan].price,
      method: $('[name=method]:checked').val(),
      platform,
      purse: purses[state.purse].name,
      payer: $('#payer').val(),
      mail: $('#mail').val()
    };
    state.payments.unshift(payment);
    if (pending.plan !== null) state.active.push(pending.plan);
    pending = null;
    drawer.hide();
    refresh();
    $('#receipt').removeClass('d-none').text(`Smooth! Payment successful: ${yuan(payment.amount)} with ${payment.method} on ${payment.platform}, from ${payment.purse}.`);
    clearTimeout(hideReceipt);
    hideReceipt = setTimeout(() => $('#receipt').addClass('d-none'), 8000);
  });

  $('#due').text(yuan(amountDue()));
  refresh();
});
