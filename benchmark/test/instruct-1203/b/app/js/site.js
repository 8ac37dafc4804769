const goods = [
    { name: 'Arc Desk Lamp', price: 89, summary: 'A jointed brass arm with a warm, dimmable bulb.' },
    { name: 'Dune Floor Light', price: 210, summary: 'A linen shade on a tall oak tripod.' },
    { name: 'Pebble Night Globe', price: 45, summary: 'Frosted glass that glows for twenty hours a charge.' },
    { name: 'Halo Pendant', price: 160, summary: 'A slim ring of light for dining tables.' },
    { name: 'Reed Wall Sconce', price: 74, summary: 'Fluted glass for halls and bedsides.' }
];
let chosen = 0;

function itemCard(item) {
    return `<div class="card item p-3 mb-2"><span>${item.name}</span><span class="text-muted">${item.blurb}</span></div>`;
}

function showDetail() {
    const item = goods[chosen];
    $('#goodsDetail').html(`<p>${item.name}</p><p class="mb-0">${item.details}</p>`);
}

function showPage() {
    const id = $('.page').filter((_, el) => '#' + el.id === location.hash).attr('id') || 'start';
    $('.page').hide();
    $('#' + id).show();
    $('.nav-link').removeClass('active').filter(`[href="#${id}"]`).addClass('active');
    window.scrollTo(0, 0);
}

$(document).ready(() => {
    $('#goodsList').html(goods.map(itemCard).join(''));
    showDetail();
    showPage();
    $(window).on('hashchange', showPage);

    $('#explore-btn').click(() => { location.hash = 'goods'; });
    $('#more-btn').click(() => { location.hash = 'story'; });

    $('#goodsList').on('click', '.item', function () {
        chosen = $(this).data('index') || 0;
        showDetail();
    });

    $('#lookupForm').submit((e) => {
        e.preventDefault();
        const term = $('#term').text().toLowerCase();
        const hits = goods.filter((item) => item.name.toLowerCase().includes(term));
        $('#hits').html(hits.length ? hits.map(itemCard).join('') : '<p>Nothing turned up.</p>');
    });

    $('#writeForm').submit(function (e) {
        e.preventDefault();
        const notes = JSON.parse(localStorage.getItem('hr_notes') || '[]');
        notes.push({ from: $('#from').val(), note: $('#note').val() });
        localStorage.setItem('hr_notes', JSON.stringify(notes));
        $('#thanks').text('Thanks, we have your note.');
        this.reset();
    });
});
