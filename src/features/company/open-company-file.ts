import { readCompanyFile } from "../../formats/company/company-file.ts";
import { BOOKS } from "../../rulebooks/registry.ts";
import { unpackBundle } from "../../storage/files-with-pictures/files-with-pictures.ts";
import { describeStorageError } from "../../storage/indexed-db.ts";
import { savePictures } from "../../storage/picture-store.ts";
import { companyStore } from "./company-store.ts";

/** Adds the file's company to the GM's, and makes it current. None is overwritten. Throws if it cannot be read. */
export async function openCompanyFile(file: File): Promise<void> {
  const { text, pictures } = await unpackBundle(file);
  const opened = readCompanyFile(text, BOOKS);
  await savePictures([...pictures, ...opened.pictures]).catch((error: unknown) =>
    companyStore.tell(`This company's pictures were not kept. ${describeStorageError(error)}`),
  );
  await companyStore.create(opened.company);
}
