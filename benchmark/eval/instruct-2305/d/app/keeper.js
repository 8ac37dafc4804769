$(function () {
  const state = JSON.parse(localStorage.getItem('mirrorKeeper')) || {
    activeId: 1,
    nextId: 4,
    since: '2026-03-10T08:30:00Z',
    mirrors: [
      { id: 1, title: 'Main Index', link: 'https://index.example.org', kind: 'Public', notes: 'The default package index' },
      { id: 2, title: 'Harbor Cloud', link: 'https://harbor.example.com/composer', kind: 'Public', notes: 'Fast in the Asia region' },
      { id: 3, title: 'Office Satis', link: 'https://satis.example.net', kind: 'Private', notes: 'In-house packages' }
    ]
  };
  let editing = null;

  function open(pane, text) {
    $('.pane').hide().filter('#' + pane).show();
    $('.nav-link').removeClass('active').filter(`[data-pane=${pane === 'active' ? pane : 'mirrors'}]`).addClass('active');
    $('#message').text(text || '').toggle(Boolean(text));
  }

  function commit(text) {
    localStorage.setItem('mirrorKeeper', JSON.stringify(state));
    $('#grid').empty().append(state.mirrors.map(buildCard));
    const now = state.mirrors.find(m => m.id === state.activeId);
    $('#summary').text(`Now using ${now.title} (${now.link})`);
    $('#a-name').text(now.title);
    $('#a-url').text(now.link);
    $('#a-kind').text(now.kind);
    $('#a-notes').text(now.notes || '—');
    $('#a-state').text(`In use since ${new Date(state.since).toLocaleString('en-US')} · ${/^https/i.test(now.link) ? 'Encrypted' : 'Unencrypted'} connection`);
    $('#a-cmd').text('composer config -g repo.packagist composer ' + now.link);
    open('mirrors', text);
  }

  function buildCard(m) {
    const inUse = m.id === state.activeId;
    const $col = $(`<div class="col-md-6 col-lg-4"><div class="card h-100 shadow-sm">
      <div class="card-header d-flex justify-content-between align-items-center"><strong></strong>${inUse ? '<span class="badge">In use</span>' : ''}</div>
      <div class="card-body"><p class="link text-break mb-1"></p><small></small></div>
      <div class="card-footer">
        ${inUse ? '' : '<button class="btn btn-sm btn-choc use">Use this one</button>'}
        <button class="btn btn-sm btn-line modify">Modify</button>
        <button class="btn btn-sm btn-line remove">Remove</button>
      </div></div></div>`);
    $col.find('strong').text(m.title);
    $col.find('.link').text(m.link);
    $col.find('small').text(m.kind + (m.notes ? ' · ' + m.notes : ''));
    $col.find('.use').on('click', function () {
      state.activeId = m.id;
      state.since = new Date().toISOString();
      commit('Changed over to ' + m.title + '.');
    });
    $col.find('.modify').on('click', () => startForm(m));
    $col.find('.remove').on('click', function () {
      if (inUse) return open('mirrors', 'The mirror in use cannot be removed. Change to another one first.');
      state.mirrors = state.mirrors.filter(x => x !== m);
      commit('Mirror removed.');
    });
    return $col;
  }

  function startForm(m) {
    editing = m;
    $('#editor form')[0].reset();
    $('.is-invalid').removeClass('is-invalid');
    $('#editor .card-header').text(m ? 'Modify mirror' : 'New mirror');
    if (m) ['title', 'link', 'kind', 'notes'].forEach(k => $('#' + k).val(m[k]));
    open('editor');
  }

  function flag(id, text) {
    $(id).addClass('is-invalid').next().text(text);
  }

  $('#editor form').on('submit', function (e) {
    e.preventDefault();
    $('.is-invalid').removeClass('is-invalid');
    const entry = { title: $('#title').val().trim(), link: $('#link').val().trim(), kind: $('#kind').val(), notes: $('#notes').val().trim() };
    if (!entry.title) flag('#title', 'Give the mirror a title.');
    else if (state.mirrors.some(m => m !== editing && m.title.toLowerCase() === entry.title.toLowerCase())) flag('#title', 'That title is already taken.');
    if (!/^https?:\/\/(localhost|[\w-]+(\.[\w-]+)+)(:\d+)?([/?#]\S*)?$/i.test(entry.link)) flag('#link', 'Enter a full http:// or https:// link.');
    if ($('.is-invalid').length) return;
    if (editing) $.extend(editing, entry);
    else state.mirrors.push($.extend({ id: state.nextId++ }, entry));
    commit(editing ? 'Changes kept.' : 'Mirror created.');
  });

  $('.nav-link').on('click', function () { open($(this).data('pane')); });
  $('#create').on('click', () => startForm(null));
  $('#cancel').on('click', () => open('mirrors'));
  commit();
});
