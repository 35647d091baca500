// Unpacks the maps, tilesets and images of a zip file.
import { BlobReader, BlobWriter, type FileEntry, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { Allowance, isImage, limits, megabytes } from "../files/game";

/** Every limit is checked against the zip's list, before anything is unpacked. zip.js holds each file to its listed size. */
async function usefulEntries(reader: ZipReader<Blob>): Promise<Map<string, FileEntry>> {
  const allowance = new Allowance();
  const entries = new Map<string, FileEntry>();
  let bytes = 0;
  for await (const entry of reader.getEntriesGenerator()) {
    const path = entry.filename.replaceAll("\\", "/").replace(/^(\.?\/)+/, "");
    if (!allowance.count(path) || entry.directory) continue;
    if (entry.uncompressedSize > limits.fileBytes) {
      // The command line passes over these too, unless a map needs them.
      if (isImage(path) || /\.(json|xml)$/i.test(path)) continue;
      throw new Error(`${path} is over the limit of ${megabytes(limits.fileBytes)}.`);
    }
    bytes += entry.uncompressedSize;
    if (bytes > limits.unpackedBytes)
      throw new Error(
        `Its maps, tilesets and images are over the limit of ${megabytes(limits.unpackedBytes)} together.`,
      );
    entries.set(path, entry);
  }
  return entries;
}

export async function unzip(zip: Blob): Promise<Map<string, Blob>> {
  if (zip.size > limits.zipBytes) throw new Error(`It is over the limit of ${megabytes(limits.zipBytes)}.`);
  const reader = new ZipReader(new BlobReader(zip), { useWebWorkers: false, checkSignature: true });
  const files = new Map<string, Blob>();
  for (const [path, entry] of await usefulEntries(reader)) files.set(path, await entry.getData(new BlobWriter()));
  return files;
}
