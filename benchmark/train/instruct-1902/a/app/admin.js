$(function () {
  var records = JSON.parse(localStorage.getItem('copperleaf.records')) || [
    { id: 'p1', name: 'Smoky Lapsang', category: 'Tea', qty: 40, price: 8 },
    { id: 'p2', name: 'Highland Espresso', category: 'Coffee', qty: 20, price: 12 },
    { id: 'p3', name: 'Cast Iron Kettle', category: 'Teaware', qty: 4, price: 45 },
    { id: 'p4', name: 'Jasmine Pearls', category: 'Tea', qty: 10, price: 15 }
  ];
  var databases = {
    warehouse_north: [
      { id: 'n1', name: 'Roasted Oolong', category: 'Tea', qty: 25, price: 11 },
      { id: 'n2', name: 'Bamboo Whisk', category: 'Teaware', qty: 14, price: 9.5 }
    ],
    warehouse_harbour: [
      { id: 'h1', name: 'Dockside Decaf', category: 'Coffee', qty: 32, price: 10 },
      { id: 'h2', name: 'Glass Carafe', category: 'Teaware', qty: 6, price: 22 }
    ]
  };
  var lowLimit = Number(localStorage.getItem('copperleaf.low') || 8), chosenId, connected;

  function money(n) { return '$' + n.toFixed(2); }
  function worth(list) { return list.reduce(function (t, r) { return t + r.qty * r.price; }, 0); }
  function find(id) { return records.find(function (r) { return r.id === id; }); }
  function store() { localStorage.setItem('copperleaf.records', JSON.stringify(records)); }
  function note(text, bad) { $('#editorNote').text(text).attr('class', bad ? 'text-danger' : 'text-success'); }

  function recordCard(r) {
    var head = $('<div>').append($('<strong>').text(r.name));
    if (r.qty < lowLimit) head.append(' <span class="badge float-end">Low stock</span>');
    return $('<div class="card card-body mb-2">').append(head,
      $('<small>').text('Category: ' + r.category + ' · Quantity: ' + r.qty + ' · Price: ' + money(r.price)));
  }

  function draw() {
    var q = $('#search').val().trim().toLowerCase(), list = $('#records').empty();
    records.forEach(function (r) {
      if ((r.name + ' ' + r.category).toLowerCase().indexOf(q) < 0) return;
      recordCard(r).addClass('record').toggleClass('chosen', r.id === chosenId).on('click', function () { choose(r); }).appendTo(list);
    });
    if (!list.children().length) list.html('<p>No records to display.</p>');
    var total = worth(records);
    $('#stats').html([
      ['Records', records.length], ['Total quantity', records.reduce(function (t, r) { return t + r.qty; }, 0)],
      ['Stock value', money(total)], ['Low stock', records.filter(function (r) { return r.qty < lowLimit; }).length]
    ].map(function (s) {
      return '<div class="col-6 col-md-3"><div class="card stat p-3"><span>' + s[0] + '</span> <b class="fs-3">' + s[1] + '</b></div></div>';
    }).join(''));
    $('#bars').html(['Tea', 'Coffee', 'Teaware'].map(function (c) {
      var v = worth(records.filter(function (r) { return r.category === c; }));
      return '<div class="bar mb-3">' + c + ' <b class="float-end">' + money(v) + '</b><div class="progress"><div class="progress-bar" style="width:' + (total ? v / total * 100 : 0) + '%"></div></div></div>';
    }).join(''));
  }

  function choose(r) {
    chosenId = r ? r.id : null;
    $('#editorTitle').text(r ? 'Edit data: ' + r.name : 'New record');
    $('#name').val(r ? r.name : '');
    $('#category').val(r ? r.category : 'Tea');
    $('#qty').val(r ? r.qty : '');
    $('#price').val(r ? r.price : '');
    $('#deleteData').toggle(!!r);
    note('');
    draw();
  }

  function gate() {
    var inside = !!localStorage.getItem('copperleaf.user');
    $('#panel').toggle(inside);
    $('#loginForm').toggle(!inside);
  }

  $('#loginForm').on('submit', function (e) {
    e.preventDefault();
    if ($('#username').val().trim() !== 'admin' || $('#password').val() !== 'copper2026') {
      $('#loginError').text('Wrong username or password.');
      return;
    }
    localStorage.setItem('copperleaf.user', 'admin');
    $('#loginError').text('');
    this.reset();
    gate();
  });
  $('#logout').on('click', function () { localStorage.removeItem('copperleaf.user'); gate(); });
  $('.nav-link').on('click', function (e) {
    e.preventDefault();
    $(this).addClass('active').siblings().removeClass('active');
    $('#' + $(this).data('page')).show().siblings().hide();
  });
  $('#search').on('input', draw);
  $('#addData').on('click', function () { choose(null); $('#name').trigger('focus'); });

  $('#editor').on('submit', function (e) {
    e.preventDefault();
    var v = { name: $('#name').val().trim(), category: $('#category').val(), qty: parseFloat($('#qty').val()), price: parseFloat($('#price').val()) };
    if (!v.name) return note('Name is required.', true);
    if (!Number.isInteger(v.qty) || v.qty < 0) return note('Quantity must be a whole number, zero or more.', true);
    if (!(v.price >= 0)) return note('Price must be zero or more.', true);
    if (chosenId) $.extend(find(chosenId), v);
    else { v.id = 'u' + Math.random().toString(36).slice(2); records.push(v); }
    store();
    $('#search').val('');
    choose(find(chosenId) || v);
    note('Record saved.');
  });
  $('#deleteData').on('click', function () {
    if (!confirm('Delete ' + find(chosenId).name + '?')) return;
    records.splice(records.indexOf(find(chosenId)), 1);
    store();
    choose(null);
    note('Record deleted.');
  });

  $('#dbForm').on('submit', function (e) {
    e.preventDefault();
    connected = $('#dbUser').val().trim() ? $('#dbName').val() : null;
    $('#dbStatus').text(connected ? 'Connected to ' + connected : 'Enter a database user.');
    $('#retrieve').prop('disabled', !connected);
    $('#retrieved').empty();
  });
  $('#dbName').on('change', function () { $('#dbStatus').text('Offline'); $('#retrieve').prop('disabled', true); $('#retrieved').empty(); });
  $('#retrieve').on('click', function () {
    var rows = databases[connected];
    rows.forEach(function (r) { if (!find(r.id)) records.push($.extend({}, r)); });
    store();
    draw();
    $('#retrieved').empty().append($('<p>').text(rows.length + ' records retrieved from ' + connected + '. They are also in Data display.'),
      rows.map(function (r) { return recordCard(find(r.id)); }));
  });
  $('#lowLimit').val(lowLimit);
  $('#configForm').on('submit', function (e) {
    e.preventDefault();
    lowLimit = Number($('#lowLimit').val());
    localStorage.setItem('copperleaf.low', lowLimit);
    $('#configNote').text('Configuration saved.');
    draw();
  });

  choose(records[0]);
  gate();
});
