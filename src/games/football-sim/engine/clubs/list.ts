// Sixteen invented clubs. Seeds draw from this list, so any change to it needs a new generator.
import type { Crest } from '../types.js';
import type { StyleName } from './styles.js';

/** The players are the eleven in the formation's order and then the bench. A star has an asterisk. */
type Entry = [
  name: string,
  rating: number,
  colors: string,
  crest: Crest,
  formation: string,
  style: StyleName,
  players: string,
];

// prettier-ignore
export const ENTRIES: Entry[] = [
  ['Aurelia Royal', 85, '#f4f1e6 #b8901c', 'crown', '4-3-3', 'possession',
    'Valcourt Brissac Montane Ferrand Oriol Castaing Delorme* Ansaldi Marivaux Solenne* Tessier Lavigne Corbel Aubanel Renaudin Gascoin Peyrac Duvanel'],
  ['Eisental Forge', 83, '#c8202f #1b1b22', 'hammer', '4-2-3-1', 'smother',
    'Rauscher Lindhorst Eberling* Kranich Vollmar Steinke Oberhof Wendler Falkner* Zeidler Hartung Brandis Kessler Tauber Nolting Achterberg Rehbein Dornfeld'],
  ['Porto Sereno', 81, '#1f56c9 #f4f4f4', 'anchor', '4-3-3', 'press',
    'Albuquer Teixoso Barroca Valadim Sequeira Loureiro Mourato Caldeira Pedrosa* Azinhal Tavira* Frazao Belmonte Rebordo Quintal Sampaio Gouveia Cardal'],
  ['Solmar Atlético', 79, '#f6c21c #17357a', 'sun', '3-4-3', 'storm',
    'Urrutia Ledesma Barrantes Olmedo Cifuentes Arriaga Zaldivar Montalvo Quiroga Escalante* Villalba* Paredo Nogales Irigoyen Salcedo Tejera Roldana Cabral'],
  ['Nordvik Polar', 77, '#9fd8f2 #12304f', 'star', '4-4-2', 'trap',
    'Halvorsen Brekke Stordal* Nygaard Ekeland Lysne Tangen Rognstad Sundby Aasheim* Kvamme Mellem Fosse Ulvestad Hovland Skaar Torvik Dahle'],
  ['Monteferro', 76, '#1b1b22 #2f9e6b', 'mountain', '3-5-2', 'caution',
    'Gualtieri* Benassi Torrisi* Lanzetta Corsaro Malvezzi Orsolino Fabbretti Zanella Ruggeri Santangeli Bellomo Pavan Cattaneo Morandi Tosatti Varesi Loddo'],
  ['Bến Sen', 74, '#12a37f #f6e7b4', 'lotus', '4-2-3-1', 'possession',
    'Khiêm Thịnh Bách Nghĩa Luân Triết Khang Vỹ Đăng* Nhật Phong* Kiệt Tín Lộc Hiển Toại Quân Bửu'],
  ['Kestrel Park', 73, '#ee7420 #1b1b22', 'bird', '4-3-3', 'counter',
    'Ashdown Pellow Garrick Thorne Maddox Oyelaran Whitlock Tranter Fairweather* Kinsella Adeyo Loxley Brandreth Hollis Merrick Stroud Catchpole Winslade'],
  ['Baobab Union', 72, '#1c7a34 #f6c21c', 'tree', '4-3-3', 'storm',
    'Ndiaga Obuya Tamale Kwarteng Sesay Mbewe Dankwa Okoro Laryea Chikore* Fofanah* Adongo Mutasa Bangoura Nyoni Sarpong Wekesa Tembo'],
  ['Wolfram Town', 70, '#7d8594 #f6c21c', 'bolt', '4-4-2', 'press',
    'Zielak Marek Drobny Halasz Novotny Sobczak Vrabel* Kalina Petrik Jelinek Oravec Tomsa Bielak Rusin Holub Kadlub Wrona Simko'],
  ['Hoshimura', 69, '#6a3fb5 #f4f4f4', 'moon', '4-2-3-1', 'smother',
    'Kurobe Shinoda Amagi Tachibana Hirose Nagumo Sakaki* Minase Yoshioka Kirishima Onodera Fujisaki Maruyama Iwase Takase Nomiya Asakura Kudo'],
  ['Castlereach', 67, '#7a1533 #9fd8f2', 'tower', '4-4-2', 'direct',
    'Mulcahy Rafferty Dunleavy Gilchrist Tiernan Lachlan Corrigan Baird Kinnear Strachey* Devane Moffat Hanlon Geddes Quill Rennick Tolan Cawley'],
  ['Zeewijk', 66, '#19b5c4 #12304f', 'wave', '4-3-3', 'trap',
    'Terpstra Hoekman Verlinde Dijkema Roelofs Stroeve Kuiper* Wagenaar Oosterhof Brinkman Zandstra Meulen Hiddema Sluiter Veenman Ruiter Lokhorst Baak'],
  ['Emberfield', 64, '#f08aa8 #1b1b22', 'flame', '4-2-3-1', 'counter',
    'Karaca Demirel Haddadi Nasrallah Ozkul Farouki Tekin Sahli Bayram Zerrouk* Aydemir Mansour Kilinc Rahmani Erkal Belaid Soylu Tahiri'],
  ['Millbrook Rovers', 62, '#8a5a2b #f6e7b4', 'wheel', '4-4-2', 'direct',
    'Tapsell Goodall Hubbard* Pickering Sallow Cobb Nettleton Yardley Finch Bulmer* Oakes Widdow Sprake Harker Lumley Dibble Rudge Pask'],
  ['Puffin Isle', 60, '#12304f #ee7420', 'fish', '5-4-1', 'caution',
    'Isbister* Flett Mouat Leask Tulloch Garriock Scollay Linklater Heddle Cursiter Rendall Foubister Corrigall Inkster Sclater Drever Groat Halcrow'],
];
