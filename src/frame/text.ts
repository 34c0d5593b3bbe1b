// All but the English is model-made, and no native speaker has checked it.
export const en = {
  minesweeper: 'Minesweeper',
  mahjongg: 'Mahjongg',
  unknownParameter: '{element} has no option {name}.',
  notWebAddress: '{name} must be an address that starts with https:// or http://, not {value}.',
  notColour: 'accent must be a colour such as teal or 0b6e4f, not {value}.',
  noLanguage: 'There is no language file for {value}.',
  noScript: '{file} could not be loaded. It belongs beside frame.html.',
};

/** The names of the games come with the language files. */
type FrameText = Omit<typeof en, 'minesweeper' | 'mahjongg'>;

export const FRAME_TEXTS: Record<string, FrameText> = {
  en,
  es: {
    unknownParameter: '{element} no tiene la opción {name}.',
    notWebAddress: '{name} debe ser una dirección que empiece por https:// o http://, no {value}.',
    notColour: 'accent debe ser un color como teal o 0b6e4f, no {value}.',
    noLanguage: 'No hay archivo de idioma para {value}.',
    noScript: 'No se pudo cargar {file}. Debe estar junto a frame.html.',
  },
  fr: {
    unknownParameter: '{element} n’a pas d’option {name}.',
    notWebAddress: '{name} doit être une adresse en https:// ou http://, et non {value}.',
    notColour: 'accent doit être une couleur comme teal ou 0b6e4f, et non {value}.',
    noLanguage: 'Il n’y a pas de fichier de langue pour {value}.',
    noScript: 'Impossible de charger {file}. Il doit se trouver à côté de frame.html.',
  },
  de: {
    unknownParameter: '{element} hat keine Option {name}.',
    notWebAddress: '{name} muss eine Adresse mit https:// oder http:// sein, nicht {value}.',
    notColour: 'accent muss eine Farbe wie teal oder 0b6e4f sein, nicht {value}.',
    noLanguage: 'Für {value} gibt es keine Sprachdatei.',
    noScript: '{file} konnte nicht geladen werden. Die Datei gehört neben frame.html.',
  },
  pt: {
    unknownParameter: '{element} não tem a opção {name}.',
    notWebAddress: '{name} deve ser um endereço que comece com https:// ou http://, não {value}.',
    notColour: 'accent deve ser uma cor como teal ou 0b6e4f, não {value}.',
    noLanguage: 'Não há arquivo de idioma para {value}.',
    noScript: 'Não foi possível carregar {file}. Ele deve ficar ao lado de frame.html.',
  },
  ja: {
    unknownParameter: '{element} に {name} というオプションはありません。',
    notWebAddress:
      '{name} には {value} ではなく、https:// か http:// で始まるアドレスを指定してください。',
    notColour: 'accent には {value} ではなく、teal や 0b6e4f のような色を指定してください。',
    noLanguage: '{value} の言語ファイルはありません。',
    noScript: '{file} を読み込めませんでした。frame.html と同じ場所に置いてください。',
  },
  zh: {
    unknownParameter: '{element} 没有 {name} 选项。',
    notWebAddress: '{name} 必须是以 https:// 或 http:// 开头的网址，不能是 {value}。',
    notColour: 'accent 必须是 teal 或 0b6e4f 这样的颜色，不能是 {value}。',
    noLanguage: '没有 {value} 的语言文件。',
    noScript: '无法加载 {file}。它应与 frame.html 放在一起。',
  },
  ar: {
    unknownParameter: 'لا يوجد في {element} خيار باسم {name}.',
    notWebAddress: 'يجب أن يكون {name} عنوانًا يبدأ بـ https أو http، وليس {value}.',
    notColour: 'يجب أن يكون accent لونًا مثل teal أو 0b6e4f، وليس {value}.',
    noLanguage: 'لا يوجد ملف لغة لـ {value}.',
    noScript: 'تعذّر تحميل {file}. يجب أن يكون بجانب frame.html.',
  },
};
