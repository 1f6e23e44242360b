/** Unlike `Blob.text`, a FileReader honours the byte order mark with which Windows saves UTF-16. */
export async function decodeText(content: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve(typeof reader.result === 'string' ? reader.result : ''));
    reader.addEventListener('error', () => reject(reader.error));
    reader.readAsText(content);
  });
}
